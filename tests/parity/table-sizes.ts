/**
 * The sizes that Redis's table can have, given ours. Both resize at the same moments, but how many steps a
 * rehash takes depends on the hash function, and no resize can start until the one before it has ended.
 */
import { Dict } from '../../src/engine/structures/dict.ts';

interface History {
  /** The most buckets that the dict has ever had cause to want. */
  largest: number;
  /** The latest resize, and the lookups since it began. */
  from: number;
  to: number;
  steps: number;
  /** Whether a resize fell due while one server might still have been rehashing, and the other not. */
  mayHaveParted: boolean;
}

const histories = new WeakMap<Dict<unknown>, History>();

function historyOf(dict: Dict<unknown>): History {
  if (!histories.has(dict))
    histories.set(dict, { largest: 4, from: 0, to: 0, steps: 0, mayHaveParted: false });
  return histories.get(dict)!;
}

/** A step passes at least one bucket. The engine may look a member up thrice where Redis does so once. */
const mayBeRehashing = ({ from, steps }: History): boolean => steps < 3 * from;

function before(method: string, note: (history: History, size: number, wanted: number) => void) {
  const original = Reflect.get(Dict.prototype, method);
  Reflect.set(Dict.prototype, method, function (this: Dict<unknown>, ...args: [number]) {
    note(historyOf(this), this.size, args[0]);
    return original.apply(this, args);
  });
}

for (const method of ['find', 'add']) before(method, (history) => (history.steps += 1));

before('reserve', (history, size, entries) => {
  const { from, to } = history;
  while (history.largest < entries) history.largest *= 2;
  // By the time that a doubled table is full, it has had a step for each bucket of the old one.
  const isFullAgain = to === 2 * from && size >= to;
  history.mayHaveParted ||= entries > to && mayBeRehashing(history) && !isFullAgain;
});

before('shrinkIfSparse', (history, size) => {
  history.mayHaveParted ||= history.to > 4 && size * 8 <= history.to && mayBeRehashing(history);
});

before('resize', (history, size, buckets) => {
  const { to } = history;
  const isDue = buckets > to || (buckets < to && size * 8 <= to);
  if (isDue) Object.assign(history, { from: size > 0 ? to : 0, to: buckets, steps: 0 });
});

/** In a set that was filled in hash order, even the member that ended its compact encoding is chance. */
export function possibleBuckets(dict: Dict<unknown>, wasFilledInHashOrder: boolean): number[] {
  const history = historyOf(dict);
  const { largest, from, to, steps } = history;
  if (!history.mayHaveParted && !wasFilledInHashOrder) {
    // A step empties at most one bucket, and many entries fill more than a quarter as many buckets.
    const isSurelyRehashing = dict.target && dict.unmoved > Math.max(4 * steps, 30);
    if (isSurelyRehashing) return [to + from];
    return mayBeRehashing(history) ? [to, to + from] : [to];
  }
  const tables = [4];
  while (tables[0] < largest) tables.unshift(2 * tables[0]);
  return tables.flatMap((size, index) => [0, ...tables.slice(0, index)].map((old) => size + old));
}
