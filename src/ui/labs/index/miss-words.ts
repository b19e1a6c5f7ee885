/** Why a condition finds no row. */
import type { Miss } from '../../../labs/index/no-rows.ts';
import { count } from '../../format.ts';
import { bilingual } from '../../text/bilingual.ts';

const listed = ({ existing, count: total }: Miss & { kind: 'noSuchValue' }): string =>
  existing.join(', ') + (total > existing.length ? ', …' : '');

function inEnglish(miss: Miss): string {
  const { column } = miss;
  switch (miss.kind) {
    case 'reversed':
      return `BETWEEN takes the lower end first: ${column} BETWEEN ${miss.high} AND ${miss.low}.`;
    case 'otherCase':
      return `No ${column} matches “${miss.value}”, because capitals count. There is “${miss.existing}”.`;
    case 'noSuchValue':
      return `No ${column} matches “${miss.value}”. Its values, nearest first: ${listed(miss)}`;
    case 'outOfRange':
      return `No ${column} is in that range. Its values run from ${count(miss.least)} to ${count(miss.most)}.`;
  }
}

function inKorean(miss: Miss): string {
  const { column } = miss;
  switch (miss.kind) {
    case 'reversed':
      return `BETWEEN에는 작은 값을 먼저 씁니다: ${column} BETWEEN ${miss.high} AND ${miss.low}`;
    case 'otherCase':
      return `대소문자를 구분하므로 ${column} 열에는 “${miss.value}”에 맞는 값이 없습니다. “${miss.existing}” 값은 있습니다.`;
    case 'noSuchValue':
      return `${column} 열에는 “${miss.value}”에 맞는 값이 없습니다. 있는 값(비슷한 순): ${listed(miss)}`;
    case 'outOfRange':
      return `${column} 열에는 그 범위의 값이 없습니다. 값은 ${count(miss.least)}부터 ${count(miss.most)}까지입니다.`;
  }
}

export const MISS_WORDS = bilingual(
  {
    miss: inEnglish,
    noRows: (total: number) => `None of the ${count(total)} rows meets this condition.`,
  },
  { miss: inKorean, noRows: (total) => `${count(total)}행 중 이 조건에 맞는 행이 없습니다.` },
);
