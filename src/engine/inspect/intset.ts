import type { Settings } from '../runtime/settings.ts';
import { HEADER_SIZE, type Intset } from '../structures/intset.ts';
import { type ByteMarks, byteMarks } from './byte-marks.ts';
import { bytesThatFit } from './dimensions.ts';
import { type Gauge, gauge } from './gauges.ts';
import { type Look, type Mark, openWindow, type Windowed } from './window.ts';

export interface IntsetItem {
  index: number;
  offset: number;
  value: string;
  bytes: number[];
  mark?: Mark;
  /** Which of the binary search's looks fell on it, counted from 1. */
  turn?: number;
  removedBefore: number;
}

export interface IntsetPicture {
  kind: 'intset';
  size: number;
  width: number;
  count: number;
  header: number[];
  items: Windowed<IntsetItem>;
  removedAtEnd: number;
  gauges: Gauge[];
  valuesRead: number;
  latest?: number;
  shifted?: ByteMarks['shifted'];
  isHeaderWritten: boolean;
  /** The width before the last command, if that widened the set. */
  widenedFrom?: number;
}

/** A command that reads more values than this did something other than one binary search. */
const LONGEST_SEARCH = 12;

export function inspectIntset(intset: Intset, settings: Settings, look: Look): IntsetPicture {
  const { width } = intset;
  // The header is the last thing that a command updates, so its count may lag behind.
  const count = (intset.size - HEADER_SIZE) / width;
  const indexAt = (offset: number) => (offset - HEADER_SIZE) / width;
  const marks = byteMarks(intset, look.trace);
  const looks = marks.reads.length <= LONGEST_SEARCH ? marks.reads.map(indexAt) : [];
  const latest = indexAt(marks.latest ?? HEADER_SIZE);

  const items = openWindow(
    {
      total: count,
      capacity: Math.max(4, bytesThatFit(look) / (width + 0.6)),
      anchor: look.anchor,
      wanted: [latest, ...looks.toReversed(), 0, count - 1],
    },
    (index): IntsetItem => {
      const offset = intset.offsetOf(index);
      return {
        index,
        offset,
        value: String(intset.at(index)),
        bytes: [...intset.bytes.subarray(offset, offset + width)],
        mark: index === look.found ? 'found' : marks.markAt(offset),
        turn: looks.indexOf(index) + 1 || undefined,
        removedBefore: marks.removedAt(offset),
      };
    },
  );

  return {
    kind: 'intset',
    size: intset.size,
    width,
    count,
    header: [...intset.bytes.subarray(0, HEADER_SIZE)],
    items,
    removedAtEnd: marks.removedAt(intset.size),
    gauges: [gauge(settings, 'set-max-intset-entries', 'entries', count)],
    valuesRead: look.trace?.count(intset, 'bytes.read') ?? 0,
    latest: marks.latest,
    shifted: marks.shifted,
    isHeaderWritten: marks.isHeaderWritten,
    widenedFrom: look.trace?.stepsBy(intset).find((step) => step.kind === 'intset.widen')?.from,
  };
}
