import { bilingual } from '../../../text/bilingual.ts';
import type { LabShelf } from '../../lab-menu.tsx';
import batching from './batching.redis?raw';
import hashOrKeys from './hash-or-keys.redis?raw';
import invalidation from './invalidation.redis?raw';
import oneField from './one-field.redis?raw';

export default {
  order: 5,
  title: bilingual('Cost', '비용'),
  scenarios: [
    {
      title: bilingual('KEYS, SCAN or an explicit DEL', 'KEYS, SCAN, 이름을 적은 DEL'),
      text: invalidation,
    },
    { title: bilingual('HGETALL against HGET', 'HGETALL과 HGET'), text: oneField },
    { title: bilingual('One hash against many keys', '해시 하나와 키 여러 개'), text: hashOrKeys },
    {
      title: bilingual(
        'Single commands, a pipeline, or summed first',
        '하나씩, 파이프라인, 미리 합산',
      ),
      text: batching,
    },
  ],
} satisfies LabShelf;
