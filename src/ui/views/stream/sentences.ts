import type { ToldOf } from '../../../engine/inspect/narration.ts';
import type { StreamStep } from '../../../engine/runtime/stream-steps.ts';
import { formatId, sequenceOf, timeOf } from '../../../engine/structures/stream-id.ts';
import { count, duration } from '../../format.ts';
import { bilingual } from '../../text/bilingual.ts';
import { some } from '../../text/en/grammar.ts';
import { brief } from '../../text/naming.ts';
import type { Sentences } from '../../text/telling.ts';
import { entries } from './words.ts';

const differences = ({ id, master }: ToldOf<'stream.append'>): string =>
  `Δms ${timeOf(id) - timeOf(master)}, Δseq ${sequenceOf(id) - sequenceOf(master)}`;

export const sentences = bilingual<Sentences<StreamStep['kind']>>(
  {
    'stream.seek': ({ id, sought }) =>
      sought === undefined
        ? `The radix tree leads to the node at that end, which starts at ${formatId(id)}.`
        : `To find ${formatId(sought)}, the radix tree leads to the node that starts at ${formatId(id)}.`,
    'stream.open': ({ id, full }) =>
      `${full ? `The last node is full, as ${full.setting} is ${count(full.limit)}` : 'There is no node yet'}. A new one starts at ${formatId(id)}, with this entry’s field names in its master entry.`,
    'stream.append': (told) =>
      `Append ${formatId(told.id)} in ${some(told.bytes, 'byte')}. Its ID is stored as ${differences(told)}. ${told.sharesFields ? 'Its fields are the master’s, so only the values are written.' : 'Its fields are not the master’s, so their names are written too.'}`,
    'stream.read': ({ id }) =>
      `Add the next entry’s differences to the master ID: it is ${formatId(id)}. Read its values.`,
    'stream.pass': ({ id, isDeleted }) =>
      `${formatId(id)} is ${isDeleted ? 'a tombstone' : 'not wanted'}, so step over it.`,
    'stream.bury': ({ id, bytes }) =>
      `Set the deleted flag of ${formatId(id)}. Its ${some(bytes, 'byte')} stay in the node as a tombstone.`,
    'stream.free': ({ id, entries: held, bytes }) =>
      `Nothing in the node that starts at ${formatId(id)} is to stay, so it is freed whole: ${entries(held)}, ${some(bytes, 'byte')}.`,
    'stream.spare': ({ id }) =>
      `Part of the node that starts at ${formatId(id)} must stay. With ~, trimming stops here.`,
    'stream.keep': ({ id }) =>
      `A group has yet to read or acknowledge ${formatId(id)}, so with ACKED it stays.`,
    'stream.duplicate': ({ id }) =>
      `This producer sent the same token before, and it became ${formatId(id)}. Nothing is added.`,
    'stream.wake': ({ reader }) =>
      reader
        ? `Wake ${brief(reader.consumer)}, of the group ${brief(reader.group)}, who was blocked here. The next steps are that consumer’s read.`
        : 'Wake a client that was blocked here in XREAD. The next steps are its read.',
    'stream.group': ({ group, id }) =>
      `The new group ${brief(group)} stands at ${formatId(id)}, and will be given what comes after.`,
    'stream.move': ({ group, id }) => `The position of ${brief(group)} moves to ${formatId(id)}.`,
    'stream.deliver': ({ id, consumer, from, deliveries }) =>
      `${formatId(id)} ${from === undefined ? 'goes' : `passes from ${brief(from)}`} to ${brief(consumer)}, and is pending until it is acknowledged. Its count of deliveries is ${deliveries}.`,
    'stream.busy': ({ id, idle, least }) =>
      `${formatId(id)} has been idle for ${duration(idle)}, which is less than ${duration(least)}, so it stays with its consumer.`,
    'stream.release': ({ id }) =>
      `${formatId(id)} is still pending, but for nobody. Any consumer may claim it at once.`,
    'stream.settle': ({ id, group, cause }) =>
      `${formatId(id)} ${{ acknowledged: 'is acknowledged', deleted: 'is deleted', abandoned: 'loses its consumer' }[cause]}, so it is no longer pending in ${brief(group)}.`,
  },
  {
    'stream.seek': ({ id, sought }) =>
      sought === undefined
        ? `래딕스 트리를 따라 그쪽 끝의 노드로 갑니다. ${formatId(id)}에서 시작하는 노드입니다.`
        : `${formatId(sought)} 자리를 찾으려고 래딕스 트리를 따라 ${formatId(id)}에서 시작하는 노드로 갑니다.`,
    'stream.open': ({ id, full }) =>
      `${full ? `마지막 노드가 한도(${full.setting} ${count(full.limit)})에 닿았습니다` : '아직 노드가 없습니다'}. ${formatId(id)}에서 새 노드를 시작하고, 이 항목의 필드 이름을 마스터 항목에 적습니다.`,
    'stream.append': (told) =>
      `${formatId(told.id)} 항목을 ${count(told.bytes)}바이트로 덧붙입니다. ID는 차이(${differences(told)})만 저장합니다. ${told.sharesFields ? '필드가 마스터와 같아서 값만 씁니다.' : '필드가 마스터와 달라서 이름도 함께 씁니다.'}`,
    'stream.read': ({ id }) =>
      `다음 항목의 차이를 마스터 ID에 더하면 ${formatId(id)}입니다. 값을 읽습니다.`,
    'stream.pass': ({ id, isDeleted }) =>
      `${formatId(id)} 항목은 ${isDeleted ? '삭제 표시가 있어' : '찾는 것이 아니어서'} 건너뜁니다.`,
    'stream.bury': ({ id, bytes }) =>
      `${formatId(id)} 항목에 삭제 표시를 합니다. ${count(bytes)}바이트는 노드에 그대로 남습니다.`,
    'stream.free': ({ id, entries: held, bytes }) =>
      `${formatId(id)}에서 시작하는 노드에는 남길 것이 없어 통째로 해제합니다. 항목 ${count(held)}개, ${count(bytes)}바이트입니다.`,
    'stream.spare': ({ id }) =>
      `${formatId(id)}에서 시작하는 노드는 일부를 남겨야 합니다. ~를 썼으므로 여기서 멈춥니다.`,
    'stream.keep': ({ id }) =>
      `${formatId(id)} 항목을 아직 읽지 않았거나 확인하지 않은 그룹이 있습니다. ACKED이므로 남겨 둡니다.`,
    'stream.duplicate': ({ id }) =>
      `이 프로듀서가 전에 보낸 토큰이고, 그때 ${formatId(id)} 항목이 되었습니다. 아무것도 추가하지 않습니다.`,
    'stream.wake': ({ reader }) =>
      reader
        ? `기다리던 ${brief(reader.group)} 그룹의 ${brief(reader.consumer)} 컨슈머를 깨웁니다. 다음 단계부터는 이 컨슈머의 읽기입니다.`
        : 'XREAD로 기다리던 클라이언트를 깨웁니다. 다음 단계부터는 이 클라이언트의 읽기입니다.',
    'stream.group': ({ group, id }) =>
      `새 그룹 ${brief(group)}의 위치는 ${formatId(id)}입니다. 그 뒤의 항목부터 받습니다.`,
    'stream.move': ({ group, id }) => `${brief(group)} 그룹의 위치는 이제 ${formatId(id)}입니다.`,
    'stream.deliver': ({ id, consumer, from, deliveries }) =>
      `${formatId(id)} 항목이 ${from === undefined ? '' : `${brief(from)}에게서 `}${brief(consumer)}에게 갑니다. 확인을 받을 때까지 미확인으로 남습니다. 전달 횟수는 ${deliveries}번입니다.`,
    'stream.busy': ({ id, idle, least }) =>
      `${formatId(id)} 항목은 전달된 지 ${duration(idle)} 지났습니다. ${duration(least)}에 못 미치므로 그대로 둡니다.`,
    'stream.release': ({ id }) =>
      `${formatId(id)} 항목은 주인 없는 미확인 항목이 됩니다. 어느 컨슈머든 바로 넘겨받을 수 있습니다.`,
    'stream.settle': ({ id, group, cause }) =>
      `${formatId(id)} 항목이 ${{ acknowledged: '확인되어', deleted: '삭제되어', abandoned: '컨슈머를 잃어' }[cause]} ${brief(group)} 그룹의 미확인 목록에서 빠집니다.`,
  },
);
