import type { StepOf } from '../runtime/steps.ts';
import { countOnes } from '../structures/bits.ts';
import type { StringValue } from '../values/string.ts';
import { type Look, type Mark, openWindow, type Windowed } from './window.ts';

export interface BitmapByte {
  index: number;
  value: number;
  /** One for each bit, from the left. */
  marks: (Mark | undefined)[];
}

export interface BitmapPicture {
  kind: 'bitmap';
  size: number;
  /** Left out for a bitmap too large to count on every command. */
  ones?: number;
  bytes: Windowed<BitmapByte>;
  /** The last run of bits that the command read or wrote. */
  latest?: StepOf<'bits.read' | 'bits.write'>;
}

const BYTE_WIDTH = 330;
const ROWS = 4;
const MOST_BYTES_SCANNED = 2 ** 20;

export function inspectBitmap(value: StringValue, look: Look): BitmapPicture {
  const bytes = value.bytes();
  const runs =
    look.trace
      ?.stepsBy(value)
      .filter((step) => step.kind === 'bits.read' || step.kind === 'bits.write') ?? [];
  const markAt = (offset: number): Mark | undefined => {
    const kinds = runs
      .filter(({ first, last }) => offset >= first && offset <= last)
      .map((run) => run.kind);
    if (kinds.includes('bits.write')) return 'written';
    return kinds.length > 0 ? 'read' : undefined;
  };

  const capacity = ROWS * Math.max(1, Math.floor(look.width / BYTE_WIDTH));
  const occupied: number[] = [];
  for (
    let index = 0;
    index < Math.min(bytes.length, MOST_BYTES_SCANNED) && occupied.length < capacity;
    index++
  ) {
    if (bytes[index] !== 0) occupied.push(index);
  }
  const touched = runs.toReversed().flatMap(({ first, last }) => [first >>> 3, last >>> 3]);

  return {
    kind: 'bitmap',
    size: bytes.length,
    ones:
      bytes.length <= MOST_BYTES_SCANNED
        ? countOnes(bytes, 0, bytes.length * 8 - 1) || 0
        : undefined,
    bytes: openWindow(
      {
        total: bytes.length,
        capacity,
        anchor: look.anchor,
        wanted: [...touched, 0, bytes.length - 1, ...occupied],
      },
      (index) => ({
        index,
        value: bytes[index],
        marks: Array.from({ length: 8 }, (_, bit) => markAt(index * 8 + bit)),
      }),
    ),
    latest: runs.at(-1),
  };
}
