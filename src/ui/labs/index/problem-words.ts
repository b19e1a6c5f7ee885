/** Why a condition can't be read, a way doesn't apply, or a file is refused. */
import type { Obstacle } from '../../../labs/index/compile.ts';
import type { Cell, SheetProblem } from '../../../labs/index/csv/sheet.ts';
import type { ConditionProblem } from '../../../labs/index/tokens.ts';
import { count } from '../../format.ts';
import { bilingual } from '../../text/bilingual.ts';

type Sentences<Problem extends { kind: string }> = {
  [Kind in Problem['kind']]: (problem: Problem & { kind: Kind }) => string;
};

const saying =
  <Problem extends { kind: string }>(sentences: Sentences<Problem>) =>
  (problem: Problem): string =>
    sentences[problem.kind as Problem['kind']](problem);

const OPERATORS = '=, !=, <, <=, >, >=, BETWEEN, IN, STARTS WITH, WITHIN';
const NEAR = 'WITHIN 5 km OF (127.03, 37.5)';

const WANTED = bilingual(
  {
    column: 'a column’s name',
    operator: `one of ${OPERATORS}`,
    value: 'a value',
    number: 'a number',
    unit: 'm or km',
    joiner: 'AND, OR or the end',
  },
  {
    column: '열 이름이',
    operator: `${OPERATORS} 중 하나가`,
    value: '값이',
    number: '숫자가',
    unit: 'm 또는 km가',
    joiner: 'AND나 OR가',
  },
);

const NEEDED = bilingual(
  {
    equals: 'a filter or exact',
    numbers: 'a range',
    texts: 'a lex',
    prefix: 'a lex',
    near: 'a geo',
    contains: '',
  },
  {
    equals: '필터나 일치',
    numbers: '범위',
    texts: '사전순',
    prefix: '사전순',
    near: '지리',
    contains: '',
  },
);

const butFound = (found: string) =>
  found ? `, but found “${found}”.` : ', but the condition ends.';
const instead = (found: string) => (found ? `“${found}” 자리에` : '조건 끝에');
const cellIn = ({ row, column, text }: Cell) => `Row ${row}, column ${column}: “${text}”`;
const cellInKorean = ({ row, column, text }: Cell) => `${row}행 ${column} 열의 “${text}”:`;

export const PROBLEM_WORDS = bilingual(
  {
    condition: saying<ConditionProblem>({
      expected: ({ wanted, found }) =>
        `Expected ${WANTED.en[wanted]}${butFound(found)}${wanted === 'joiner' ? ' Put a value with spaces in quotes, and write numbers without commas.' : ''}`,
      missing: ({ word, found }) => `Expected “${word}”${butFound(found)}`,
      unknownColumn: ({ name, columns }) =>
        `There is no column “${name}”. The columns are ${columns.join(', ')}.`,
      unclosedQuote: () => 'A quote is not closed.',
      controlCharacter: () => 'A condition can’t hold a control character.',
      offTheMap: () =>
        'Longitude comes first, from −180 to 180, and then latitude, from −85 to 85.',
      negativeRadius: () => 'A radius can’t be negative.',
      notAPlace: ({ name }) => `WITHIN needs a column with a geo index, and ${name} has none.`,
      onlyWithin: ({ name }) => `${name} is a place. Test it as in: ${name} ${NEAR}.`,
      tooLarge: ({ limit }) => `A condition may have ${limit} tests, NOTs and brackets at most.`,
      likePattern: () => 'LIKE takes a prefix, as in abc%, or a part, as in %abc%.',
    }),
    obstacle: ({ reason, column, test }: Obstacle): string =>
      ({
        fullText: `Hand-made indexes can’t find a word inside ${column}: they hold whole values, in order from the first letter. Full text needs a search engine with an inverted index, such as the Redis Query Engine (RediSearch), Elasticsearch or OpenSearch.`,
        noIndex: `No index serves this test of ${column}, so only a full scan applies. It would take ${NEEDED.en[test]} index.`,
        exact: `STORE does not apply: the exact index on ${column} is a hash, and the server can only combine sets and sorted sets.`,
        lex: `STORE does not apply: each member of the lex index on ${column} starts with the value, so it never equals the row’s key in another index.`,
      })[reason],
    sheet: saying<SheetProblem>({
      notUtf8: () => 'This file is not UTF-8 text. In the spreadsheet, save it as “CSV UTF-8”.',
      noRows: () => 'This file needs a row of column names, and at least one row of data under it.',
      tooManyRows: ({ limit }) => `The lab takes ${count(limit)} rows at most.`,
      badQuote: ({ row }) =>
        `Row ${row} has a quote that is not closed, or text after a closing quote.`,
      extraCells: ({ row }) =>
        `Row ${row} has more cells than the header. Put quotes around a value that holds the separator.`,
      notANumber: ({ cell }) =>
        `${cellIn(cell)} is not a number like the others. Mend it, or choose a filter, exact or lex index.`,
      ambiguous: ({ cell }) =>
        `${cellIn(cell)} could have a decimal mark or a thousands separator. Choose how numbers are written.`,
      ambiguousDate: ({ cell }) =>
        `${cellIn(cell)} could start with the day or the month. Save dates as 2026-01-31, or choose a filter index.`,
      repeated: ({ cell }) =>
        `${cellIn(cell)} is in an earlier row too. An exact index holds one row for a value; choose a filter index.`,
      offTheMap: ({ cell }) =>
        `${cellIn(cell)} is off Redis’s map, whose longitudes reach ±180 and latitudes ±85.05.`,
    }),
  },
  {
    condition: saying<ConditionProblem>({
      expected: ({ wanted, found }) =>
        `${instead(found)} ${WANTED.ko[wanted]} 와야 합니다.${wanted === 'joiner' ? ' 공백이 있는 값은 따옴표로 감싸고, 숫자는 쉼표 없이 쓰세요.' : ''}`,
      missing: ({ word, found }) => `${instead(found)} 다음이 와야 합니다: “${word}”`,
      unknownColumn: ({ name, columns }) =>
        `“${name}” 열은 없습니다. 있는 열: ${columns.join(', ')}`,
      unclosedQuote: () => '따옴표가 닫히지 않았습니다.',
      controlCharacter: () => '조건에는 제어 문자를 쓸 수 없습니다.',
      offTheMap: () => '경도(−180~180)를 먼저, 위도(−85~85)를 다음에 씁니다.',
      negativeRadius: () => '반경은 음수일 수 없습니다.',
      notAPlace: ({ name }) => `WITHIN에는 지리 인덱스가 필요한데 ${name} 열에는 없습니다.`,
      onlyWithin: ({ name }) => `${name} 열은 위치입니다. 이렇게 쓰세요: ${name} ${NEAR}`,
      tooLarge: ({ limit }) => `조건 하나에 검사, NOT, 괄호를 합쳐 ${limit}개까지 쓸 수 있습니다.`,
      likePattern: () => 'LIKE에는 abc% 같은 접두어나 %abc% 같은 부분 문자열을 씁니다.',
    }),
    obstacle: ({ reason, column, test }) =>
      ({
        fullText: `직접 만든 인덱스는 값 전체를 첫 글자부터 정렬해 둘 뿐이라 ${column} 안의 단어를 찾지 못합니다. 전문 검색에는 Redis Query Engine(RediSearch), Elasticsearch, OpenSearch처럼 역색인을 갖춘 검색 엔진이 필요합니다.`,
        noIndex: `${column} 열의 이 검사에 맞는 인덱스가 없어 전체 스캔만 가능합니다. ${NEEDED.ko[test]} 인덱스가 있어야 합니다.`,
        exact: `STORE는 쓸 수 없습니다. ${column} 열의 일치 인덱스는 해시인데, 서버는 셋과 정렬 셋만 조합합니다.`,
        lex: `STORE는 쓸 수 없습니다. ${column} 열의 사전순 인덱스는 멤버가 값으로 시작해서, 다른 인덱스에 든 행의 키와 같을 수 없습니다.`,
      })[reason],
    sheet: saying<SheetProblem>({
      notUtf8: () => 'UTF-8 텍스트 파일이 아닙니다. 스프레드시트에서 “CSV UTF-8”로 저장하세요.',
      noRows: () => '열 이름이 적힌 행과 그 아래 데이터 행이 하나 이상 있어야 합니다.',
      tooManyRows: ({ limit }) => `${count(limit)}행까지만 불러올 수 있습니다.`,
      badQuote: ({ row }) =>
        `${row}행의 따옴표가 닫히지 않았거나, 닫는 따옴표 뒤에 글자가 있습니다.`,
      extraCells: ({ row }) =>
        `${row}행의 칸이 머리글보다 많습니다. 구분 기호가 든 값은 따옴표로 감싸세요.`,
      notANumber: ({ cell }) =>
        `${cellInKorean(cell)} 숫자로 읽을 수 없습니다. 값을 고치거나 필터, 일치, 사전순 인덱스를 고르세요.`,
      ambiguous: ({ cell }) =>
        `${cellInKorean(cell)} 소수점인지 천 단위 구분인지 알 수 없습니다. 숫자 표기를 고르세요.`,
      ambiguousDate: ({ cell }) =>
        `${cellInKorean(cell)} 일과 월 중 어느 것이 먼저인지 알 수 없습니다. 2026-01-31 형식으로 저장하거나 필터 인덱스를 고르세요.`,
      repeated: ({ cell }) =>
        `${cellInKorean(cell)} 앞의 행에도 있는 값입니다. 일치 인덱스는 값 하나에 행 하나만 담으니 필터 인덱스를 고르세요.`,
      offTheMap: ({ cell }) =>
        `${cellInKorean(cell)} Redis가 다루는 범위(경도 ±180, 위도 ±85.05)를 벗어납니다.`,
    }),
  },
);
