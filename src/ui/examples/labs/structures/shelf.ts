import { bilingual } from '../../../text/bilingual.ts';
import type { LabShelf } from '../../lab-menu.tsx';
import bigSkiplist from './big-skiplist.redis?raw';
import blocked from './blocked.redis?raw';
import emptyPage from './empty-page.redis?raw';
import meridian from './meridian.redis?raw';
import millionBits from './million-bits.redis?raw';
import promotion from './promotion.redis?raw';
import quicklist from './quicklist.redis?raw';
import rehash from './rehash.redis?raw';
import repeat from './repeat.redis?raw';
import streamGroups from './stream-groups.redis?raw';
import streamTrim from './stream-trim.redis?raw';
import strings from './strings.redis?raw';
import visitors from './visitors.redis?raw';
import visitorsDense from './visitors-dense.redis?raw';
import widening from './widening.redis?raw';

export default {
  order: 0,
  title: bilingual('Structures', '자료 구조'),
  scenarios: [
    { title: bilingual('A skip list of 10,000', '멤버 10,000개의 스킵 리스트'), text: bigSkiplist },
    { title: bilingual('The 129th member', '129번째 멤버'), text: promotion },
    { title: bilingual('An intset widens', '인트셋이 넓어질 때'), text: widening },
    { title: bilingual('A rehash, a bucket at a time', '버킷 하나씩 옮기는 리해시'), text: rehash },
    { title: bilingual('SCAN gives an empty page', 'SCAN이 빈 페이지를 줄 때'), text: emptyPage },
    { title: bilingual('SSCAN repeats a member', 'SSCAN이 멤버를 또 줄 때'), text: repeat },
    { title: bilingual('A long list, node by node', '노드로 나뉜 긴 리스트'), text: quicklist },
    {
      title: bilingual('Clients blocked on a list', '리스트를 기다리는 클라이언트'),
      text: blocked,
    },
    { title: bilingual('int, embstr and raw', 'int, embstr, raw'), text: strings },
    {
      title: bilingual('A bitmap of a million users', '사용자 백만 명의 비트맵'),
      text: millionBits,
    },
    {
      title: bilingual('A HyperLogLog takes a visitor', 'HyperLogLog에 방문자 넣기'),
      text: visitors,
    },
    {
      title: bilingual('A HyperLogLog turns dense', 'HyperLogLog가 밀집형이 될 때'),
      text: visitorsDense,
    },
    { title: bilingual('A stream and its two groups', '스트림과 두 그룹'), text: streamGroups },
    { title: bilingual('Trimming a stream', '스트림 잘라 내기'), text: streamTrim },
    { title: bilingual('Near places, distant scores', '가까운 장소, 먼 점수'), text: meridian },
  ],
} satisfies LabShelf;
