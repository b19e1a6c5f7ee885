import type { Source } from '../../../labs/ranking/keys.ts';
import { count } from '../../format.ts';
import { bilingual } from '../../text/bilingual.ts';
import { some } from '../../text/en/grammar.ts';

export const points = (score: number): string =>
  score.toLocaleString('en', {
    minimumFractionDigits: Math.abs(score) < 10_000 ? 1 : 0,
    maximumFractionDigits: Math.abs(score) < 10_000 ? 1 : 0,
  });

export const WORDS = bilingual(
  {
    figure: 'Scores by source',
    policy: 'Weights',
    sources: { view: 'Views', like: 'Likes', order: 'Orders' },
    log1p: 'An order counts as ln(1 + price × amount), and not as price × amount',
    days: 'Daily keys',
    noTtl: 'no TTL',
    play: 'Play the stream',
    pause: 'Pause the stream',
    next: 'Next batch',
    ended: 'No more batches',
    empty:
      'There is no sorted set named ranking:all:yyyyMMdd. None has been written yet, or all have expired.',
    leader: (
      rank: number,
      name: string,
      score: number,
      parts: Record<Source, number>,
      rise: number,
    ) =>
      `${rank}. ${name}, ${points(score)}: views ${points(parts.view)}, likes ${points(parts.like)}, orders ${points(parts.order)}` +
      (rise === 0 ? '' : `; ${rise > 0 ? 'up' : 'down'} ${Math.abs(rise)}`),
    results: 'A page of results',
    columns: ['Rank', 'Product', 'Score'],
    page: (page: number, pages: number) => `Page ${count(page)} of ${count(pages)}`,
    previousPage: 'Previous page',
    nextPage: 'Next page',
    commands: 'The commands behind the page',
    fromZero: 'Redis counts ranks from 0, so the page adds 1.',
    batch: (line: number, commands: number, trips: number) =>
      `Line ${line} sent ${some(commands, 'command')} in ${some(trips, 'round trip')}, among them:`,
  },
  {
    figure: '출처별 점수',
    policy: '가중치',
    sources: { view: '조회', like: '좋아요', order: '주문' },
    log1p: '주문을 가격 × 수량이 아니라 ln(1 + 가격 × 수량)으로 셉니다',
    days: '일별 키',
    noTtl: 'TTL 없음',
    play: '스트림 재생',
    pause: '스트림 멈춤',
    next: '다음 배치',
    ended: '남은 배치 없음',
    empty:
      'ranking:all:yyyyMMdd라는 정렬된 집합이 없습니다. 아직 쓰지 않았거나 모두 만료되었습니다.',
    leader: (rank, name, score, parts, rise) =>
      `${rank}위 ${name}, ${points(score)}점: 조회 ${points(parts.view)}, 좋아요 ${points(parts.like)}, 주문 ${points(parts.order)}` +
      (rise === 0 ? '' : `, ${Math.abs(rise)}계단 ${rise > 0 ? '상승' : '하락'}`),
    results: '결과 페이지',
    columns: ['순위', '상품', '점수'],
    page: (page, pages) => `${count(page)} / ${count(pages)} 페이지`,
    previousPage: '이전 페이지',
    nextPage: '다음 페이지',
    commands: '이 페이지를 만든 명령',
    fromZero: 'Redis는 순위를 0부터 세므로 페이지에서는 1을 더합니다.',
    batch: (line, commands, trips) =>
      `${line}번째 줄은 왕복 ${count(trips)}번에 명령 ${count(commands)}개를 보냈습니다. 그중 일부:`,
  },
);
