import type { Settings } from '../runtime/settings.ts';
import { HEADER_SIZE, type Intset } from '../structures/intset.ts';
import { byteMarks } from './byte-marks.ts';
import { type Gauge, gauge } from './gauges.ts';
import { type Look, type Mark, openWindow, type Windowed } from './window.ts';

export interface IntsetItem {
  index: number;
  value: string;
  bytes: number[];
  mark?: Mark;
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
  /** The width before the last command, if that widened the set. */
  widenedFrom?: number;
}

export function inspectIntset(
  intset: Intset,
  settings: Settings,
  look: Look,
  rows: number,
): IntsetPicture {
  const { width, count } = intset;
  const marks = byteMarks(intset, look.trace);
  const marked = Array.from({ length: count }, (_, index) => index).filter((index) =>
    marks.markAt(intset.offsetOf(index)),
  );
  const latest = ((marks.latest ?? HEADER_SIZE) - HEADER_SIZE) / width;
  const capacity = Math.max(4, (rows * look.width) / (24 * width + 30));

  const items = openWindow(
    { total: count, capacity, anchor: look.anchor, wanted: [latest, 0, count - 1, ...marked] },
    (index) => {
      const offset = intset.offsetOf(index);
      return {
        index,
        value: String(intset.at(index)),
        bytes: [...intset.bytes.subarray(offset, offset + width)],
        mark: marks.markAt(offset),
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
    widenedFrom: look.trace?.stepsBy(intset).find((step) => step.kind === 'intset.widen')?.from,
  };
}
