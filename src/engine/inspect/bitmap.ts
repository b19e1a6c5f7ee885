import type { Bytes } from '../bytes.ts';
import type { Settings } from '../runtime/settings.ts';
import type { StepOf } from '../runtime/steps.ts';
import type { Database } from '../server/database.ts';
import { countOnes } from '../structures/bits.ts';
import type { StringValue } from '../values/string.ts';
import { asSet, type Density, densityAround, type SetEstimate } from './bitmap-census.ts';
import { BITMAP_BYTE } from './dimensions.ts';
import { type Look, type Mark, openWindow, type Windowed } from './window.ts';

export interface BitmapByte {
  index: number;
  value: number;
  /** One for each bit, from the left. */
  marks: (Mark | undefined)[];
  /** The same byte of each of BITOP's operands. Null lies past an operand's end. */
  operands: (number | null)[];
}

export interface BitmapPicture {
  kind: 'bitmap';
  size: number;
  /** Left out for a bitmap too large to count on every command. */
  ones?: number;
  columns: number;
  bytes: Windowed<BitmapByte>;
  /** The last run of bits that the command read or wrote. */
  latest?: StepOf<'bits.read' | 'bits.write'>;
  operation?: { name: string; keys: Bytes[]; more: number };
  /** The whole bitmap, then ever smaller parts of it. Empty when all its bytes are shown. */
  density: Density[];
  asSet?: SetEstimate;
}

const MOST_BYTES_COUNTED = 2 ** 22;
const OPERANDS_SHOWN = 4;
/** The caption and the comparison with a set. */
const EXTRAS_HEIGHT = 126;
const DENSITY_HEIGHT = 120;

function operationOf([command, name, , ...keys]: Bytes[] = []): BitmapPicture['operation'] {
  if (command?.toUpperCase() !== 'BITOP') return undefined;
  const shown = keys.slice(0, OPERANDS_SHOWN);
  return { name: name.toUpperCase(), keys: shown, more: keys.length - shown.length };
}

function firstOccupied(bytes: Uint8Array, count: number): number[] {
  const indexes: number[] = [];
  const end = Math.min(bytes.length, MOST_BYTES_COUNTED);
  for (let index = 0; index < end && indexes.length < count; index++)
    if (bytes[index] !== 0) indexes.push(index);
  return indexes;
}

export function inspectBitmap(
  db: Database,
  value: StringValue,
  settings: Settings,
  look: Look,
): BitmapPicture {
  const bytes = value.bytes();
  const runs =
    look.trace
      ?.stepsBy(value)
      .filter((step) => step.kind === 'bits.read' || step.kind === 'bits.write') ?? [];
  const markAt = (offset: number): Mark | undefined => {
    if (String(offset) === look.sought) return 'found';
    const covering = runs.filter(({ first, last }) => offset >= first && offset <= last);
    if (covering.some((run) => run.kind === 'bits.write')) return 'written';
    return covering.length > 0 ? 'read' : undefined;
  };

  const operation = runs.length > 0 ? operationOf(look.argv) : undefined;
  // An operand that is also the destination is gone by now, so it would be drawn falsely.
  const sources = operation?.keys.map((key) => db.keys.peek(key)?.value) ?? [];
  const isShown = operation !== undefined && !sources.includes(value);
  const operands = isShown
    ? sources.map((source) => (source?.type === 'string' ? source.bytes() : new Uint8Array()))
    : [];

  const room = look.width - (isShown ? BITMAP_BYTE.namesWidth : 0);
  const columns = Math.max(1, Math.floor(room / BITMAP_BYTE.width));
  const bandHeight = BITMAP_BYTE.labelsHeight + BITMAP_BYTE.rowHeight * (operands.length + 1);
  const fitting = (height: number) => columns * Math.max(1, Math.floor(height / bandHeight));
  const isWhole = bytes.length <= fitting(look.height - EXTRAS_HEIGHT);
  const capacity = Math.max(
    3,
    fitting(look.height - EXTRAS_HEIGHT - (isWhole ? 0 : DENSITY_HEIGHT)),
  );

  const touched = runs.toReversed().flatMap(({ first, last }) => [first >>> 3, last >>> 3]);
  // One bit is best seen among its neighbours. Otherwise the bytes worth seeing are those with a one.
  const isOneBit = runs.length === 1 && runs[0].first === runs[0].last;
  const wanted = isOneBit
    ? touched
    : [...touched, ...firstOccupied(bytes, capacity), 0, bytes.length - 1];
  const centre = Math.min(look.anchor ?? wanted[0], bytes.length - 1);
  const isCounted = bytes.length > 0 && bytes.length <= MOST_BYTES_COUNTED;
  const ones = isCounted ? countOnes(bytes, 0, bytes.length * 8 - 1) : undefined;

  return {
    kind: 'bitmap',
    size: bytes.length,
    ones,
    columns,
    bytes: openWindow(
      {
        total: bytes.length,
        capacity,
        anchor: look.anchor,
        wanted: look.anchor === undefined ? wanted : [],
      },
      (index) => ({
        index,
        value: bytes[index],
        marks: Array.from({ length: 8 }, (_, bit) => markAt(index * 8 + bit)),
        operands: operands.map((operand) => operand[index] ?? null),
      }),
    ),
    latest: runs.at(-1),
    operation: isShown ? operation : undefined,
    density: bytes.length > capacity ? densityAround(bytes, centre, MOST_BYTES_COUNTED) : [],
    asSet: ones ? asSet(bytes, ones, settings) : undefined,
  };
}
