import { rebind } from '../../../../scenario/editing.ts';
import { bilingual } from '../../../text/bilingual.ts';
import type { LabShelf } from '../../lab-menu.tsx';
import full from './full.redis?raw';
import policies from './policies.redis?raw';
import victim from './victim.redis?raw';

const withPattern = (pattern: string): string =>
  rebind({ text: policies, position: {} }, 'pattern', pattern).text;

export default {
  order: 7,
  title: bilingual('Eviction', '축출'),
  scenarios: [
    { title: bilingual('The sample and the victim', '표본과 내보낼 키'), text: victim },
    { title: bilingual('Nothing left to evict', '더 내보낼 키가 없을 때'), text: full },
    { title: bilingual('Hit rate by policy', '정책별 적중률'), text: policies },
    { title: bilingual('A scan washes LRU out', '훑기에 밀려나는 LRU'), text: withPattern('scan') },
    { title: bilingual('LFU is slow to forget', '잊는 데 느린 LFU'), text: withPattern('shift') },
  ],
} satisfies LabShelf;
