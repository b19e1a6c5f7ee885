import { bilingual } from '../../../text/bilingual.ts';
import type { LabShelf } from '../../lab-menu.tsx';
import crossSlot from './cross-slot.redis?raw';
import hashTag from './hash-tag.redis?raw';
import script from './script.redis?raw';
import skew from './skew.redis?raw';

export default {
  order: 4,
  title: bilingual('Cluster slots', '클러스터 슬롯'),
  scenarios: [
    {
      title: bilingual('Two keys, two slots: CROSSSLOT', '키 둘, 슬롯 둘: CROSSSLOT'),
      text: crossSlot,
    },
    { title: bilingual('A hash tag keeps keys together', '해시 태그로 키 모으기'), text: hashTag },
    { title: bilingual('One shared tag crowds a node', '태그 하나에 노드가 쏠린다'), text: skew },
    { title: bilingual('A script strays from its slot', '슬롯을 벗어나는 스크립트'), text: script },
  ],
} satisfies LabShelf;
