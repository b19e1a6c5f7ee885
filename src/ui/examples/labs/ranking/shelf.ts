import { rebind } from '../../../../scenario/editing.ts';
import { bilingual } from '../../../text/bilingual.ts';
import type { LabShelf } from '../../lab-menu.tsx';
import text from './popular-today.redis?raw';

export default {
  order: 6,
  title: bilingual('Ranking', '랭킹'),
  scenarios: [
    { title: bilingual('Today’s popular products', '오늘의 인기 상품'), text },
    {
      title: bilingual('Without log1p, price decides', 'log1p가 없으면 가격이 순위를 정한다'),
      text: rebind({ text, position: {} }, 'log1p', '0').text,
    },
    {
      title: bilingual('Daily keys, and the oldest about to expire', '일별 키와 곧 만료될 키'),
      text: `${text}@wait 62h\n`,
    },
  ],
} satisfies LabShelf;
