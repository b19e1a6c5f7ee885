import { MISTAKES } from '../../classroom/file.ts';
import { GRADEBOOK_WORDS } from '../../classroom/gradebook-csv.ts';
import { describeProblem } from '../../scenario/problems.ts';
import { WORDS as STUDY } from '../study/words.ts';
import { bilingual } from '../text/bilingual.ts';
import { problems } from '../text/ko/problems.ts';

const { fault, noAnswer } = STUDY.ko;

const WANTED: Record<string, string> = {
  'a list': '목록',
  'a set of fields': '필드 묶음',
  text: '텍스트',
  'a number': '숫자',
  'a int': '정수',
  'a boolean': 'true | false',
  'something else': '다른 값',
};
const wantedInKorean = (wanted: string): string =>
  wanted
    .split(' | ')
    .map((each) => WANTED[each] ?? each.replace(' or more', ' 이상').replace(' or less', ' 이하'))
    .join(' | ');

export const MISTAKE_WORDS = bilingual(MISTAKES, {
  yaml: (cause) => `올바른 YAML이 아닙니다: ${cause}`,
  notOurs: () => 'Keyglass 과제 파일이 아닙니다. 과제 파일은 "keyglass: 1"로 시작합니다',
  newer: () => '더 새로운 Keyglass에서 만든 파일입니다',
  tooLarge: () => '파일이 10 MB를 넘습니다',
  notText: () => 'UTF-8 텍스트가 아닙니다. UTF-8로 저장한 뒤 다시 열어 주세요',
  missing: (field) => `"${field}" 필드가 없습니다`,
  unknown: (field) => `"${field}" 필드는 쓸 수 없는 이름입니다`,
  unknownCheck: (kinds) => `검사는 다음 중 하나여야 합니다: ${kinds}`,
  badValue: (field, wanted) => `"${field}" 필드에 올 수 있는 값: ${wantedInKorean(wanted)}`,
  repeatedId: (id) => `두 문제의 id가 "${id}"로 같습니다`,
  badLines: (field, halt) =>
    `${field} 부분을 실행할 수 없습니다: ${halt.kind === 'line' ? describeProblem(halt.problem, problems) : fault(halt)}`,
  solutionFails: (cause) => `풀이가 자신의 검사를 통과하지 못합니다: ${fault(cause)}`,
  emptyPasses: () => '아무것도 하지 않아도 이 검사를 통과합니다',
  rightFails: (cause) => `정답으로 적은 답이 통과하지 못합니다: ${fault(cause)}`,
  wrongPasses: () => '오답으로 적은 답이 통과합니다',
  nothingRandom: () =>
    '모든 시드에서 결과가 같아, 결과를 그대로 붙여 넣어도 통과합니다. 준비의 @repeat 줄에 ${rand(1,99)}를 쓰고, @seed는 빼세요',
  neverEnds: () => '이 파일에 실행이 끝나지 않는 부분이 있습니다',
  falseClaim: (claimed, found) =>
    `본문에는 "${claimed}"라고 되어 있지만 실행 결과는 "${found}"입니다`,
  noRightChoice: (found) => `보기 중 정확히 하나가 실제 응답("${found}")이어야 합니다`,
});

export const MARK_WORDS = bilingual(GRADEBOOK_WORDS, {
  columns: {
    name: '이름',
    total: '합계',
    note: '비고',
    failures: '실패 내용',
    source: '출처',
    madeAt: '작성 시각(학생 기기 기준)',
  },
  notes: {
    damaged: () => '손상됨: 중간에 잘렸거나 바뀌었습니다.',
    newer: () => '더 새로운 Keyglass에서 만들었습니다.',
    tooLarge: () => '너무 큼: 압축을 풀면 한도인 10 MB를 넘습니다.',
    notHandIn: () => '제출물도, 제출 링크도 들어 있지 않습니다.',
    notText: () => 'UTF-8 텍스트가 아니어서 제출물을 읽을 수 없습니다.',
    noName: () => '이름이 없습니다. 출처를 확인하세요.',
    otherAssignment: (id) => `다른 과제(“${id}”)의 제출물입니다.`,
    duplicate: (source) => `중복: ${source}의 사본입니다.`,
    sameName: (source) => `이름은 같고 답은 다른 제출물이 있습니다: ${source}`,
    endless: (ids) => `끝나지 않아 중단함: ${ids}.`,
    unknownExercises: (ids) => `이 과제에 없는 문제의 답이 있습니다: ${ids}.`,
  },
  flaw: (flaw) => (flaw.kind === 'stopped' ? noAnswer : fault(flaw)),
});
