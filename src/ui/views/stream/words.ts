import type { GroupSummary, Holding } from '../../../engine/inspect/stream-groups.ts';
import type { Freed } from '../../../engine/inspect/stream-marks.ts';
import type { PackedEntry, PackedNode, StreamPicture } from '../../../engine/inspect/stream.ts';
import { count, duration, size } from '../../format.ts';
import { bilingual } from '../../text/bilingual.ts';
import { some } from '../../text/en/grammar.ts';
import { brief } from '../../text/naming.ts';

export const entries = (number: number): string => some(number, 'entry', 'entries');

const bodyOf = ({ body, sharesFields }: PackedEntry): string =>
  body
    .slice(sharesFields ? 0 : 1)
    .map(brief)
    .join(', ');

/** How often an entry was delivered, and how long ago. A released one has no such time. */
function history({ consumer, delivery }: Holding): string {
  const times = `×${delivery!.count > 999 ? '999+' : delivery!.count}`;
  return consumer === undefined ? times : `${times} · ${duration(delivery!.idle).split(' ')[0]}`;
}

const limitsOf = ({ limits }: StreamPicture, name: (count: number) => string): string[] => [
  ...(limits.entries > 0 ? [name(limits.entries)] : []),
  ...(limits.bytes > 0 ? [size(limits.bytes)] : []),
];

const sentencesOf = (...parts: (string | false)[]): string => parts.filter(Boolean).join(' ');

export const WORDS = bilingual(
  {
    name: 'Stream',
    caption(picture: StreamPicture) {
      const { nodeCount, tombstones, groups, hiddenGroups } = picture;
      const limits = limitsOf(picture, entries).join(' or ');
      return sentencesOf(
        nodeCount === 0
          ? 'A stream stays when it is empty, and remembers its last ID.'
          : `${some(nodeCount, 'listpack')}${limits && ` of up to ${limits}`}. The shaded row is a node’s master entry; the others store only how they differ from it. In flags, 2 means “the master’s fields” and 1 “deleted”; parts counts an entry’s cells, for reading backward.`,
        tombstones > 0 && `${some(tombstones, 'tombstone')} still in place.`,
        groups.length > 0 && 'A group has read down to its line; a name marks a pending entry.',
        hiddenGroups > 0 && `${some(hiddenGroups, 'more group')} not shown.`,
      );
    },
    tree: 'radix tree',
    columns: {
      master: [
        ['live', 'How many entries the node holds'],
        ['dead', 'How many tombstones the node holds'],
        ['fields', 'How many field names follow'],
        ['field names', 'The field names of the node’s first entry'],
        ['end', 'A 0 ends the master entry'],
      ],
      entry: [
        ['flags', '2 if it has the master’s fields, plus 1 if it is deleted'],
        ['Δms', 'Its time, less the master ID’s'],
        ['Δseq', 'Its sequence number, less the master ID’s'],
        ['values', 'Its values, and its own fields if they are not the master’s'],
        ['parts', 'How many cells come before this one, so that it can be read backward'],
      ],
    },
    node: ({ index, masterId, liveCount, deletedCount, bytes }: PackedNode) =>
      `Node ${count(index + 1)}, from ${masterId}: ${entries(liveCount)}, ${some(deletedCount, 'tombstone')}, ${size(bytes)}`,
    entry: (entry: PackedEntry) =>
      `${entry.isDeleted ? 'Tombstone' : 'Entry'} ${entry.id}: ${bodyOf(entry)}, in ${size(entry.bytes)}`,
    foldedEntries: (number: number) => `${count(number)} more in this node`,
    foldedNodes: (nodes: number, number: number) => `${entries(number)} in ${some(nodes, 'node')}`,
    freed: (freed: Omit<Freed, 'id'>) =>
      `${some(freed.nodes, 'node')} freed: ${entries(freed.entries)}, ${size(freed.bytes)}`,
    next: (id: string) => `The next ID must be greater than ${id}`,
    empty: (id: string) => `No entries. The last ID is ${id}`,
    group: ({ name, lastId, pendingCount }: GroupSummary) =>
      `Group ${brief(name)} has read up to ${lastId}, with ${count(pendingCount)} pending`,
    progress: ({ lastId, lag, pendingCount, hiddenConsumers }: GroupSummary) =>
      [
        `${count(pendingCount)} pending`,
        lag === undefined ? 'lag unknown' : `${count(lag)} unread`,
        `at ${lastId}`,
        ...(hiddenConsumers > 0 ? [some(hiddenConsumers, 'more consumer')] : []),
      ].join(' · '),
    nobody: 'nobody',
    holdsNothing: 'holds nothing',
    state: (holding: Holding) => (holding.delivery ? history(holding) : 'settled'),
    holding: (name: string, { id, consumer, delivery, isGone }: Holding) =>
      delivery
        ? `${id} is pending for ${name}, delivered ${some(Number(delivery.count), 'time')}${consumer === undefined ? '' : `, idle for ${duration(delivery.idle)}`}${isGone ? ', and has left the stream' : ''}`
        : `${id} is no longer pending for ${name}`,
  },
  {
    name: '스트림',
    caption(picture) {
      const { nodeCount, tombstones, groups, hiddenGroups } = picture;
      const limits = limitsOf(picture, (number) => `항목 ${count(number)}개`).join(' 또는 ');
      return sentencesOf(
        nodeCount === 0
          ? '스트림은 비어도 남아 있고, 마지막 ID를 기억합니다.'
          : `리스트팩 ${count(nodeCount)}개${limits && `(최대 ${limits})`}. 음영이 있는 줄은 노드의 마스터 항목이고, 나머지는 그것과의 차이만 저장합니다. 플래그의 2는 ‘마스터와 같은 필드’, 1은 ‘삭제됨’이고, 칸 수는 항목을 거꾸로 읽을 때 씁니다.`,
        tombstones > 0 && `삭제 표시된 항목 ${count(tombstones)}개가 남아 있습니다.`,
        groups.length > 0 && '그룹은 선까지 읽었고, 이름이 붙은 것은 미확인 항목입니다.',
        hiddenGroups > 0 && `그룹 ${count(hiddenGroups)}개는 생략했습니다.`,
      );
    },
    tree: '래딕스 트리',
    columns: {
      master: [
        ['유효', '이 노드에 있는 항목 수'],
        ['삭제', '이 노드에서 삭제 표시된 항목 수'],
        ['필드', '뒤에 오는 필드 이름의 수'],
        ['필드 이름', '노드의 첫 항목이 가진 필드 이름'],
        ['끝', '마스터 항목은 0으로 끝납니다'],
      ],
      entry: [
        ['플래그', '필드가 마스터와 같으면 2, 삭제되었으면 1을 더한 값'],
        ['Δms', '마스터 ID와의 시각 차이'],
        ['Δseq', '마스터 ID와의 순번 차이'],
        ['값', '항목의 값. 필드가 마스터와 다르면 필드도 함께 적습니다'],
        ['칸 수', '앞에 있는 칸의 수. 거꾸로 읽을 때 씁니다'],
      ],
    },
    node: ({ index, masterId, liveCount, deletedCount, bytes }) =>
      `${count(index + 1)}번 노드, ${masterId}부터: 항목 ${count(liveCount)}개, 삭제 표시 ${count(deletedCount)}개, ${size(bytes)}`,
    entry: (entry) =>
      `${entry.isDeleted ? '삭제 표시된 항목' : '항목'} ${entry.id}: ${bodyOf(entry)}, ${size(entry.bytes)}`,
    foldedEntries: (number) => `이 노드에 ${count(number)}개 더`,
    foldedNodes: (nodes, number) => `노드 ${count(nodes)}개에 항목 ${count(number)}개`,
    freed: (freed) =>
      `노드 ${count(freed.nodes)}개 해제: 항목 ${count(freed.entries)}개, ${size(freed.bytes)}`,
    next: (id) => `다음 ID는 ${id}보다 커야 합니다`,
    empty: (id) => `항목이 없습니다. 마지막 ID: ${id}`,
    group: ({ name, lastId, pendingCount }) =>
      `${brief(name)} 그룹: ${lastId}까지 읽음, 미확인 ${count(pendingCount)}개`,
    progress: ({ lastId, lag, pendingCount, hiddenConsumers }) =>
      [
        `미확인 ${count(pendingCount)}개`,
        lag === undefined ? '밀린 수 모름' : `안 읽음 ${count(lag)}개`,
        `위치 ${lastId}`,
        ...(hiddenConsumers > 0 ? [`컨슈머 ${count(hiddenConsumers)}개 더`] : []),
      ].join(' · '),
    nobody: '주인 없음',
    holdsNothing: '맡은 항목 없음',
    state: (holding) => (holding.delivery ? history(holding) : '해소'),
    holding: (name, { id, consumer, delivery, isGone }) =>
      delivery
        ? `${name}의 미확인 항목 ${id}: ${delivery.count}번 전달${consumer === undefined ? '' : `, ${duration(delivery.idle)} 지남`}${isGone ? ', 스트림에서는 지워짐' : ''}`
        : `${name}의 미확인 목록에서 빠진 항목 ${id}`,
  },
);
