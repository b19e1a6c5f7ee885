import { catalogueScenario } from '../../../../labs/index/catalogue.ts';
import { bilingual } from '../../../text/bilingual.ts';
import type { LabShelf } from '../../lab-menu.tsx';
import drift from './drift.redis?raw';

export default {
  order: 2,
  title: bilingual('Indexes', '인덱스'),
  scenarios: [
    {
      title: bilingual('One condition, four ways', '조건 하나, 방법 넷'),
      text: catalogueScenario(
        'category = electronics AND price BETWEEN 1000000 AND 3000000 AND NOT color = blue',
      ),
    },
    {
      title: bilingual('Within a radius', '반경 안에서 찾기'),
      text: catalogueScenario(
        'location WITHIN 5 km OF (127.03, 37.5) AND (color = red OR color = blue)',
      ),
    },
    {
      title: bilingual('A prefix, or an exact match', '접두어와 정확히 일치'),
      text: catalogueScenario("name STARTS WITH 'Sol L' OR sku = SKU-100042"),
    },
    {
      title: bilingual('Full text: where indexes end', '전문 검색: 인덱스의 한계'),
      text: catalogueScenario('name CONTAINS Laptop'),
    },
    {
      title: bilingual('When hash and index disagree', '해시와 인덱스가 어긋날 때'),
      text: catalogueScenario('category = electronics AND price < 500000', 100) + drift,
    },
  ],
} satisfies LabShelf;
