/** A window shows a few items of a structure, and folds the rest, so its size is set by the screen. */
import type { Bytes } from '../bytes.ts';
import type { Step } from '../runtime/steps.ts';
import type { Tracer } from '../runtime/tracer.ts';

export interface Fold {
  /** The index of the first hidden item. */
  foldFrom: number;
  count: number;
}

export type Windowed<Item> = (Item | Fold)[];

export const isFold = (item: unknown): item is Fold =>
  typeof item === 'object' && item !== null && 'foldFrom' in item;

/** What the last command did to an item, or else that the learner looked for it. */
export type Mark = 'read' | 'written' | 'found';

/** What every inspector is told besides the value. */
export interface Look {
  /** The room for the picture, in the units that it is drawn in. */
  width: number;
  height: number;
  /** An index that the learner moved to. */
  anchor?: number;
  /** The element that the learner looked for, and its index. */
  sought?: Bytes;
  found?: number;
  argv?: Bytes[];
  /** Whether to leave out what takes long on a large key. The page then asks again. */
  isHasty?: boolean;
  /** The steps of the last command, or those so far if the learner is stepping through it. */
  trace?: Tracer;
  /** Present while stepping: the step that the structure has just taken. */
  step?: Step;
  /** Halfway through mending a skip list its spans don't add up. This reads it when they do. */
  whenWhole?: <Result>(read: () => Result) => Result;
}

export interface WindowRequest {
  total: number;
  /** How many items fit. A fold takes `foldCost` of an item's room. */
  capacity: number;
  foldCost?: number;
  /** Shown even if they don't fit. */
  required?: number[];
  /** Shown while there is room, earlier ones first. What room is left goes to the first one's neighbours. */
  wanted: number[];
  anchor?: number;
}

export function withFolds(total: number, shown: Set<number>): Windowed<number> {
  const slots: Windowed<number> = [];
  let next = 0;
  for (const index of [...[...shown].sort((a, b) => a - b), total]) {
    // Folding a single item would save nothing.
    if (index - next === 1) slots.push(next);
    else if (index > next) slots.push({ foldFrom: next, count: index - next });
    if (index < total) slots.push(index);
    next = index + 1;
  }
  return slots;
}

function neighbours(centre: number, count: number): number[] {
  return Array.from(
    { length: count },
    (_, turn) => centre + (turn % 2 ? (turn + 1) / 2 : -turn / 2),
  );
}

export function openWindow<Item>(
  request: WindowRequest,
  describe: (index: number) => Item,
): Windowed<Item> {
  const { total, capacity, foldCost = 1, required = [], wanted, anchor } = request;
  const exists = (index: number) => index >= 0 && index < total;
  const cost = (slots: Windowed<number>) =>
    slots.reduce<number>((sum, slot) => sum + (isFold(slot) ? foldCost : 1), 0);

  const reach = 2 * Math.ceil(capacity);
  const opened = anchor === undefined ? [] : neighbours(anchor, Math.ceil(capacity / 2));
  const shown = new Set(
    (total <= capacity ? neighbours(0, reach) : [...required, ...opened]).filter(exists),
  );
  for (const index of [...wanted.slice(0, reach), ...neighbours(anchor ?? wanted[0] ?? 0, reach)]) {
    if (!exists(index) || shown.has(index)) continue;
    shown.add(index);
    if (shown.size > 1 && cost(withFolds(total, shown)) > capacity) shown.delete(index);
  }
  return withFolds(total, shown).map((slot) => (isFold(slot) ? slot : describe(slot)));
}

export interface Extent {
  total: number;
  /** The middle of the longest run that is shown. */
  centre: number;
}

/** Undefined when nothing is folded, and so there is nowhere to move to. */
export function extentOf(slots: Windowed<unknown>): Extent | undefined {
  let total = 0;
  let run = 0;
  let longest = { run: 0, centre: 0 };
  for (const slot of slots) {
    total += isFold(slot) ? slot.count : 1;
    run = isFold(slot) ? 0 : run + 1;
    if (run > longest.run) longest = { run, centre: total - Math.ceil(run / 2) };
  }
  return slots.some(isFold) ? { total, centre: longest.centre } : undefined;
}

/** Only the start of a long value is sent: more than any picture has room to print. */
export const CLIP_LENGTH = 200;
export const clip = (bytes: Bytes): Bytes => bytes.slice(0, CLIP_LENGTH);
