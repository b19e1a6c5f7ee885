/** A stream's live entries by their position, which the stream itself never needs. */
import type { Bytes } from '../bytes.ts';
import { formatId } from '../structures/stream-id.ts';
import { isDeleted } from '../structures/stream-node.ts';
import type { StreamValue } from '../values/stream.ts';

/** Visits the rows from `first` on, until `visit` returns false. */
export function eachStreamRow(
  { log }: StreamValue,
  first: number,
  visit: (cells: Bytes[]) => boolean,
): void {
  let index = 0;
  for (const node of log.nodes.ascending()) {
    if (index + node.liveCount <= first) {
      index += node.liveCount;
      continue;
    }
    for (const slot of node.slots()) {
      if (isDeleted(slot) || index++ < first) continue;
      if (!visit([formatId(slot.id), node.pairsAt(slot).join(' ')])) return;
    }
  }
}
