import { bilingual } from '../../../text/bilingual.ts';
import type { LabShelf } from '../../lab-menu.tsx';
import count from './count.redis?raw';
import differenceProbe from './difference-probe.redis?raw';
import differenceSubtract from './difference-subtract.redis?raw';
import filteredPrices from './filtered-prices.redis?raw';
import intersection from './intersection.redis?raw';
import lexRange from './lex-range.redis?raw';
import nearby from './nearby.redis?raw';
import rankRange from './rank-range.redis?raw';
import scoreRange from './score-range.redis?raw';
import union from './union.redis?raw';
import weightedUnion from './weighted-union.redis?raw';

export default {
  order: 1,
  title: bilingual('Query plans', '실행 계획'),
  scenarios: [
    {
      title: bilingual('SINTER: the smallest set drives', 'SINTER: 가장 작은 집합부터'),
      text: intersection,
    },
    {
      title: bilingual('SINTERCARD: stopping at a limit', 'SINTERCARD: 한도에서 멈추기'),
      text: count,
    },
    { title: bilingual('SUNION: everything is read', 'SUNION: 전부 읽기'), text: union },
    { title: bilingual('SDIFF by probing', 'SDIFF: 조회 방식'), text: differenceProbe },
    { title: bilingual('SDIFF by subtracting', 'SDIFF: 빼기 방식'), text: differenceSubtract },
    {
      title: bilingual('ZINTER: a set as a filter', 'ZINTER: 집합으로 거르기'),
      text: filteredPrices,
    },
    { title: bilingual('ZUNION with weights', 'ZUNION과 가중치'), text: weightedUnion },
    { title: bilingual('A score range with LIMIT', '점수 범위와 LIMIT'), text: scoreRange },
    { title: bilingual('A prefix as a range of names', '접두사로 찾는 이름 범위'), text: lexRange },
    { title: bilingual('A page by rank', '순위로 읽는 한 페이지'), text: rankRange },
    {
      title: bilingual('GEOSEARCH: the nearest five', 'GEOSEARCH: 가장 가까운 다섯 곳'),
      text: nearby,
    },
  ],
} satisfies LabShelf;
