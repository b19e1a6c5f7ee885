import type { Bytes } from '../bytes.ts';
import type { Settings } from '../runtime/settings.ts';
import { EMPTY_SIZE, HEADER_SIZE, type Listpack } from '../structures/listpack.ts';
import { nodeLimits } from '../structures/quicklist.ts';
import { type ByteMarks, byteMarks } from './byte-marks.ts';
import { bytesThatFit } from './dimensions.ts';
import { type Gauge, gauge } from './gauges.ts';
import { clip, type Look, type Mark, openWindow, type Windowed } from './window.ts';

export type Role = 'field' | 'value' | 'expiry' | 'member' | 'score' | 'element' | 'id' | 'entry';

export interface ListpackEntry {
  offset: number;
  role: Role;
  value: Bytes;
  isString: boolean;
  tag: number[];
  /** Only the first bytes of long data. */
  data: number[];
  dataSize: number;
  backlen: number[];
  mark?: Mark;
}

/** The entries that make one element: a field and its value, say. */
export interface ListpackGroup {
  index: number;
  entries: ListpackEntry[];
  removedBefore: number;
}

export interface ListpackPicture {
  kind: 'listpack';
  size: number;
  count: number;
  header: number[];
  groups: Windowed<ListpackGroup>;
  removedAtEnd: number;
  gauges: Gauge[];
  entriesRead: number;
  /** The offset of the entry that was read or written last. */
  latest?: number;
  shifted?: ByteMarks['shifted'];
  isHeaderWritten: boolean;
}

export type ListpackOwner = 'hash' | 'hash-with-expiry' | 'zset' | 'set' | 'list';

const ROLES: Record<ListpackOwner, Role[]> = {
  hash: ['field', 'value'],
  'hash-with-expiry': ['field', 'value', 'expiry'],
  zset: ['member', 'score'],
  set: ['member'],
  list: ['element'],
};

const DATA_BYTES_SHOWN = 24;
/** A listpack this small is worth seeing whole, even if that takes scrolling. */
const NEVER_FOLDED_BYTES = 64;

function describeEntry(
  listpack: Listpack,
  offset: number,
  role: Role,
  marks: ByteMarks,
): ListpackEntry {
  const dataStart = offset + listpack.tagSize(offset);
  const dataEnd = offset + listpack.bodySize(offset);
  const bytes = (start: number, end: number) => [...listpack.bytes.subarray(start, end)];
  return {
    offset,
    role,
    value: clip(listpack.get(offset)),
    isString: listpack.isString(offset),
    tag: bytes(offset, dataStart),
    data: bytes(dataStart, Math.min(dataEnd, dataStart + DATA_BYTES_SHOWN)),
    dataSize: dataEnd - dataStart,
    backlen: bytes(dataEnd, listpack.next(offset)),
    mark: marks.markAt(offset),
  };
}

function gaugesFor(listpack: Listpack, owner: ListpackOwner, settings: Settings): Gauge[] {
  if (owner === 'list') {
    const setting = 'list-max-listpack-size';
    const limits = nodeLimits(settings[setting]);
    const bytes: Gauge = { measures: 'bytes', setting, limit: limits.bytes, actual: listpack.size };
    return limits.count === Infinity
      ? [bytes]
      : [{ measures: 'entries', setting, limit: limits.count, actual: listpack.count }, bytes];
  }

  const roles = ROLES[owner];
  const type = owner === 'hash-with-expiry' ? 'hash' : owner;
  const limited = listpack
    .toArray()
    .filter((_, index) => !['score', 'expiry'].includes(roles[index % roles.length]));
  const longest = limited.reduce((length, element) => Math.max(length, element.length), 0);
  return [
    gauge(
      settings,
      `${type}-max-listpack-entries`,
      'entries',
      Math.floor(listpack.count / roles.length),
    ),
    gauge(settings, `${type}-max-listpack-value`, 'length', longest),
  ];
}

export const strideOf = (owner: ListpackOwner): number => ROLES[owner].length;

export function offsetsOf(listpack: Listpack): number[] {
  const offsets: number[] = [];
  for (let offset = listpack.first; offset < listpack.end; offset = listpack.next(offset))
    offsets.push(offset);
  return offsets;
}

export function inspectListpack(
  listpack: Listpack,
  owner: ListpackOwner,
  settings: Settings,
  look: Look,
): ListpackPicture {
  const roles = ROLES[owner];
  const marks = byteMarks(listpack, look.trace);
  const offsets = offsetsOf(listpack);

  // Halfway through a command, a field may still be waiting for its value.
  const total = Math.ceil(offsets.length / roles.length);
  const groupOf = (entryIndex: number) => Math.floor(entryIndex / roles.length);
  const latest = groupOf(
    offsets.findLastIndex((offset) => offset <= (marks.latest ?? listpack.first)),
  );
  const written = offsets.flatMap((offset, index) =>
    marks.markAt(offset) === 'written' ? [groupOf(index)] : [],
  );
  const groupBytes = Math.min((listpack.size - EMPTY_SIZE) / total + 1, DATA_BYTES_SHOWN + 8);
  const fitting = Math.max(2, bytesThatFit(look) / groupBytes);
  const capacity = listpack.size <= NEVER_FOLDED_BYTES ? Math.max(total, fitting) : fitting;

  const groups = openWindow(
    {
      total,
      capacity,
      foldCost: 0.3,
      anchor: look.anchor,
      wanted: [latest, 0, total - 1, ...written],
    },
    (group) => {
      const entries = offsets
        .slice(group * roles.length, (group + 1) * roles.length)
        .map((offset, index) => describeEntry(listpack, offset, roles[index], marks));
      if (group === look.found) entries[0].mark = 'found';
      return { index: group, entries, removedBefore: marks.removedAt(entries[0].offset) };
    },
  );

  return {
    kind: 'listpack',
    size: listpack.size,
    count: offsets.length,
    header: [...listpack.bytes.subarray(0, HEADER_SIZE)],
    groups,
    removedAtEnd: marks.removedAt(listpack.end),
    gauges: gaugesFor(listpack, owner, settings),
    entriesRead: look.trace?.count(listpack, 'bytes.read') ?? 0,
    latest: marks.latest,
    shifted: marks.shifted,
    isHeaderWritten: marks.isHeaderWritten,
  };
}
