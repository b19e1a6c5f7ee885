/** Trimming works from the oldest node on. Freeing a whole node is cheap; part of one leaves tombstones. */
import { keyOf, type StreamId } from '../structures/stream-id.ts';
import type { StreamNode } from '../structures/stream-node.ts';
import type { DeletePolicy, StreamValue } from './stream.ts';

export interface Trim {
  goal: { maxLength: number } | { minId: StreamId };
  /** Whether to stop short of the goal, at a node that can't go whole. */
  isApproximate: boolean;
  /** The most entries to remove. */
  limit: number;
  policy: DeletePolicy;
}

function isWhollyUnwanted(stream: StreamValue, node: StreamNode, { goal }: Trim): boolean {
  return 'maxLength' in goal
    ? stream.size - node.liveCount >= goal.maxLength
    : node.slots(true).next().value!.id < goal.minId;
}

function buryUnwanted(stream: StreamValue, node: StreamNode, { goal, policy }: Trim): void {
  let slot = node.nextLive();
  while (slot && ('maxLength' in goal ? stream.size > goal.maxLength : slot.id < goal.minId)) {
    const shift = stream.letGo(slot.id, policy) ? stream.log.bury({ node, slot }) : 0;
    slot = node.nextLive(slot.end + shift);
  }
}

/** Tells whether to go on to the next node. */
function trimNode(stream: StreamValue, node: StreamNode, trim: Trim): boolean {
  const { log } = stream;
  const isUnwanted = isWhollyUnwanted(stream, node, trim);
  if (isUnwanted && trim.policy === 'keepref') {
    log.free(node);
  } else if (trim.isApproximate && trim.policy === 'keepref') {
    log.report({ kind: 'stream.spare', id: node.masterId });
  } else {
    buryUnwanted(stream, node, trim);
    if (isUnwanted && node.liveCount === 0) log.free(node);
  }
  return isUnwanted;
}

/** Tells how many entries it removed. */
export function trimStream(stream: StreamValue, trim: Trim): number {
  const { log, size: before } = stream;
  let node = log.nodes.first;
  while (node) {
    if ('maxLength' in trim.goal && stream.size <= trim.goal.maxLength) break;
    if (before - stream.size + node.liveCount > trim.limit) break;
    if (!trimNode(stream, node, trim)) break;
    node = log.nodes.after(keyOf(node.masterId));
  }
  if (stream.size < before) stream.findFirstId();
  return before - stream.size;
}
