/** A stream's entries by their position, which pictures need and the stream itself never does. */
import type { Bytes } from '../bytes.ts';
import { readId } from '../commands/streams/ids.ts';
import { formatId, type StreamId } from '../structures/stream-id.ts';
import { isDeleted, type Slot, type StreamNode } from '../structures/stream-node.ts';
import type { StreamValue } from '../values/stream.ts';

/** A node, and the positions of its entries. */
export interface Stretch {
  node: StreamNode;
  index: number;
  first: number;
  count: number;
}

export class Positions {
  readonly stretches: Stretch[] = [];
  readonly total: number = 0;

  constructor(
    { log }: StreamValue,
    private readonly countsTombstones: boolean,
  ) {
    for (const node of log.nodes.ascending()) {
      const count = node.liveCount + (countsTombstones ? node.deletedCount : 0);
      this.stretches.push({ node, index: this.stretches.length, first: this.total, count });
      this.total += count;
    }
  }

  slotsOf({ node }: Stretch): Slot[] {
    return [...node.slots()].filter((slot) => this.countsTombstones || !isDeleted(slot));
  }

  stretchAt(position: number): Stretch {
    return this.stretches.findLast(({ first }) => first <= position)!;
  }

  /** How many entries have this ID or a lesser one. */
  countUpTo(id: StreamId): number {
    const stretch = this.stretches.findLast(({ node }) => node.masterId <= id);
    if (!stretch) return 0;
    return stretch.first + this.slotsOf(stretch).filter((slot) => slot.id <= id).length;
  }
}

/** Visits the rows from `first` on, until `visit` returns false. */
export function eachStreamRow(
  stream: StreamValue,
  first: number,
  visit: (cells: Bytes[]) => boolean,
): void {
  const positions = new Positions(stream, false);
  for (const stretch of positions.stretches.slice(positions.stretchAt(first).index)) {
    for (const slot of positions.slotsOf(stretch).slice(Math.max(first - stretch.first, 0)))
      if (!visit([formatId(slot.id), stretch.node.pairsAt(slot).join(' ')])) return;
  }
}

export function locateEntry(
  stream: StreamValue,
  text: Bytes,
  countsTombstones: boolean,
): number | undefined {
  const id = readId(text);
  if (id === undefined || !stream.log.has(id)) return undefined;
  return new Positions(stream, countsTombstones).countUpTo(id) - 1;
}
