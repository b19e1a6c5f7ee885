/** A stream's groups as plain data: where each stands, and what each consumer holds. */
import type { Bytes } from '../bytes.ts';
import type { Int64 } from '../numbers/integer.ts';
import { formatId, type StreamId } from '../structures/stream-id.ts';
import type { Consumer, ConsumerGroup, Pending } from '../values/stream-group.ts';
import type { StreamValue } from '../values/stream.ts';
import type { GroupMarks, StreamMark, StreamMarks } from './stream-marks.ts';
import { clip } from './window.ts';

/** One ID in one group: pending, or just now settled. */
export interface Holding {
  id: Bytes;
  /** Absent for an entry that was released. */
  consumer?: Bytes;
  /** Absent once it is settled. */
  delivery?: { count: Int64; idle: number };
  /** Whether the entry itself has left the stream. */
  isGone: boolean;
  mark?: StreamMark;
}

export interface Holder {
  /** Absent for the entries that were released. */
  name?: Bytes;
  count: number;
  /** The first few, led by those that the command touched. */
  holdings: Holding[];
}

export interface GroupSummary {
  name: Bytes;
  lastId: Bytes;
  /** How many of the picture's entries lie at or before its position. */
  reach: number;
  hasMoved: boolean;
  lag?: number;
  pendingCount: number;
  holders: Holder[];
  hiddenConsumers: number;
}

const MOST_HOLDERS = 3;

function take<Item>(items: Iterable<Item>, count: number): Item[] {
  const taken: Item[] = [];
  for (const item of items) if (taken.push(item) >= count) break;
  return taken;
}

/** Those that the command touched go first, and then those with pending entries. The order is kept. */
function choose<Item extends ConsumerGroup | Consumer>(
  items: Item[],
  count: number,
  isTouched: (item: Item) => boolean,
): Item[] {
  const busy = items.filter(({ pending }) => pending.size > 0);
  const chosen = new Set(take(new Set([...items.filter(isTouched), ...busy, ...items]), count));
  return items.filter((item) => chosen.has(item));
}

export function chooseGroups(
  stream: StreamValue,
  marks: StreamMarks,
  argv: Bytes[],
  count: number,
): ConsumerGroup[] {
  const isWanted = ({ name }: ConsumerGroup) => marks.groups.has(name) || argv.includes(name);
  return choose(stream.allGroups(), count, isWanted);
}

export class GroupReading {
  private readonly marks: GroupMarks | undefined;

  constructor(
    private readonly stream: StreamValue,
    readonly group: ConsumerGroup,
    marks: StreamMarks,
  ) {
    this.marks = marks.groups.get(group.name);
  }

  holdingOf(id: StreamId): Holding | undefined {
    const { stream, marks } = this;
    const entry = this.group.find(id);
    if (!entry && !marks?.settled.has(id)) return undefined;
    const name = entry ? entry.consumer?.name : marks?.settled.get(id);
    return {
      id: formatId(id),
      consumer: name && clip(name),
      delivery: entry && { count: entry.deliveries, idle: stream.runtime.now - entry.deliveredAt },
      isGone: !stream.log.has(id),
      mark: entry ? marks?.pending.get(id) : 'removed',
    };
  }

  summarise(reach: number, room: number): GroupSummary {
    const { group, marks } = this;
    const { name, lastId, lag, pending } = group;
    const all = [...group.consumers.ascending()];
    const consumers = choose(all, MOST_HOLDERS, (each) => !!marks?.consumers.has(each.name));
    const holders = consumers.map((each) =>
      this.holder(each.name, each.pending.ascending(), each.pending.size, room),
    );
    const released = group.released();
    if (released.length > 0) holders.push(this.holder(undefined, released, released.length, room));
    return {
      name: clip(name),
      lastId: formatId(lastId),
      reach,
      hasMoved: marks?.hasMoved ?? false,
      lag: lag === undefined ? undefined : Number(lag),
      pendingCount: pending.size,
      holders,
      hiddenConsumers: all.length - consumers.length,
    };
  }

  private holder(name: Bytes | undefined, held: Iterable<Pending>, count: number, room: number) {
    const { group, marks } = this;
    const isHeld = (id: StreamId) => {
      const entry = group.find(id);
      return entry !== undefined && entry.consumer?.name === name;
    };
    const settled = [...(marks?.settled ?? [])].filter(([, holder]) => holder === name);
    const touched = [...(marks?.pending.keys() ?? [])].filter(isHeld);
    const candidates = new Set([
      ...[...settled.map(([id]) => id), ...touched].reverse(),
      ...take(held, room).map(({ id }) => id),
    ]);
    const ids = take(candidates, room).sort((a, b) => (a < b ? -1 : 1));
    return { name: name && clip(name), count, holdings: ids.map((id) => this.holdingOf(id)!) };
  }
}
