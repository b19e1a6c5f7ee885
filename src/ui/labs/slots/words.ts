import { count } from '../../format.ts';
import { bilingual } from '../../text/bilingual.ts';
import { some } from '../../text/en/grammar.ts';

export const percent = (share: number): string => `${Math.round(share * 100)}%`;

/** Nodes come counted from 0, and are named from 1. */
export const WORDS = bilingual(
  {
    routes: 'From key to node',
    map: 'Keys over slots and nodes',
    noCluster: 'This server is not a cluster.',
    start: 'Make it one of three nodes',
    tryName: 'Try a name',
    hash: 'Find its slot',
    nodes: 'Nodes',
    node: 'held by',
    hashedPart: 'key, hashed part marked',
    slot: (slot: number) => `slot ${slot}`,
    nodeName: (node: number) => `node ${node + 1}`,
    keys: (keys: number) => some(keys, 'key'),
    more: (keys: number) => `… and ${some(keys, 'more key')}`,
    route: (key: string, hashed: string, crc: number, slot: number, node: number) =>
      `${key}: the CRC16 of ${hashed} is ${crc}, so slot ${slot}, on node ${node + 1}`,
    load: (node: number, first: number, last: number, keys: number) =>
      `Node ${node + 1}, slots ${first} to ${last}: ${some(keys, 'key')}`,
    histogram: (keys: number, slots: number, tallest: number) =>
      `${some(keys, 'key')}; a bar is ${slots} slots, and the tallest has ${count(tallest)}`,
    together: (keys: number, slot: number) =>
      `may run: its ${count(keys)} keys share slot ${slot}.`,
    refused: (keys: number, slots: number) =>
      `was refused: the request has ${count(keys)} keys in ${count(slots)} slots.`,
    remedy: 'A shared {tag} would put them in one.',
    sameNode: 'One node holds them all today, but a slot can move at any time.',
    crowd: (keys: number, tag: string, slot: number) =>
      `${count(keys)} keys share the tag ${tag}, and so slot ${slot}.`,
    skew: (node: number, share: number, without: number) =>
      `Node ${node + 1} holds ${percent(share)} of all keys, against ${percent(without)} without tags. More nodes can’t split a slot.`,
    dashed: 'A dashed line is what a node would hold without tags.',
    model:
      'This models key placement only: one server holds every slot, so there are no MOVED replies, replicas or migrations.',
  },
  {
    routes: '키에서 노드까지',
    map: '슬롯과 노드에 놓인 키',
    noCluster: '이 서버는 클러스터가 아닙니다.',
    start: '노드 3개짜리 클러스터로 만들기',
    tryName: '키 이름',
    hash: '슬롯 찾기',
    nodes: '노드 수',
    node: '담당',
    hashedPart: '키와 그중 해시되는 부분',
    slot: (slot) => `슬롯 ${slot}`,
    nodeName: (node) => `노드 ${node + 1}`,
    keys: (keys) => `키 ${count(keys)}개`,
    more: (keys) => `… 외 ${count(keys)}개`,
    route: (key, hashed, crc, slot, node) =>
      `${key}: ${hashed}의 CRC16은 ${crc}, 슬롯 ${slot}, 노드 ${node + 1}`,
    load: (node, first, last, keys) =>
      `노드 ${node + 1}, 슬롯 ${first}~${last}: 키 ${count(keys)}개`,
    histogram: (keys, slots, tallest) =>
      `키 ${count(keys)}개 · 막대 하나는 슬롯 ${slots}개 · 최대 ${count(tallest)}개`,
    together: (keys, slot) =>
      `실행할 수 있습니다. 키 ${count(keys)}개가 모두 ${slot}번 슬롯에 있습니다.`,
    refused: (keys, slots) =>
      `거부되었습니다. 요청의 키 ${count(keys)}개가 슬롯 ${count(slots)}개에 흩어져 있습니다.`,
    remedy: '같은 {태그}를 붙이면 한 슬롯에 모입니다.',
    sameNode: '지금은 모두 한 노드에 있지만 슬롯은 언제든 옮겨질 수 있습니다.',
    crowd: (keys, tag, slot) =>
      `키 ${count(keys)}개가 ${tag} 태그를 함께 써서 ${slot}번 슬롯에 몰렸습니다.`,
    skew: (node, share, without) =>
      `${node + 1}번 노드가 전체 키의 ${percent(share)}를 맡습니다. 태그가 없다면 ${percent(without)}입니다. 노드를 늘려도 슬롯 하나는 쪼개지지 않습니다.`,
    dashed: '점선은 태그가 없을 때 각 노드가 맡을 양입니다.',
    model:
      '키의 배치만 모델링합니다. 서버 하나가 모든 슬롯을 가지므로 MOVED 응답, 복제본, 슬롯 이동은 없습니다.',
  },
);
