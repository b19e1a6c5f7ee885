/**
 * The quicksort of Bentley and McIlroy's "Engineering a Sort Function", cut short: a part that lies
 * wholly outside the wanted range is left unsorted. SORT … BY … LIMIT runs it, and it is not stable,
 * so only these very steps put equal items where Redis puts them.
 */

/** Fewer items than this are sorted by insertion. */
const SMALL = 7;
/** Above this many items, the pivot is the median of three medians. */
const LARGE = 40;

type Compare<Item> = (a: Item, b: Item) => number;

class Sorter<Item> {
  constructor(
    private readonly items: Item[],
    private readonly compareItems: Compare<Item>,
  ) {}

  sortByInsertion(start: number, end: number): void {
    for (let next = start + 1; next < end; next++) {
      for (let at = next; at > start && this.compare(at - 1, at) > 0; at--) this.swap(at, at - 1);
    }
  }

  /** Puts the items equal to a pivot in the middle, and tells where they start and end. */
  partition(start: number, end: number): [number, number] {
    this.swap(start, this.pivot(start, end));
    // Equal items gather at both ends at first: before `left`, and after `right`.
    let [left, low, high, right] = [start + 1, start + 1, end - 1, end - 1];
    for (;;) {
      for (; low <= high && this.compare(low, start) <= 0; low++) {
        if (this.compare(low, start) === 0) this.swap(left++, low);
      }
      for (; low <= high && this.compare(high, start) >= 0; high--) {
        if (this.compare(high, start) === 0) this.swap(high, right--);
      }
      if (low > high) break;
      this.swap(low++, high--);
    }
    const [smaller, larger] = [low - left, right - high];
    this.swapEnds(start, low, Math.min(left - start, smaller));
    this.swapEnds(low, end, Math.min(larger, end - 1 - right));
    return [start + smaller, end - larger];
  }

  private pivot(start: number, end: number): number {
    const size = end - start;
    const middle = start + (size >> 1);
    if (size === SMALL) return middle;
    const gap = size > LARGE ? size >> 3 : 0;
    const around = (at: number) => this.median(at - gap, at, at + gap);
    return this.median(around(start + gap), around(middle), around(end - 1 - gap));
  }

  private median(a: number, b: number, c: number): number {
    if (this.compare(a, b) < 0) {
      if (this.compare(b, c) < 0) return b;
      return this.compare(a, c) < 0 ? c : a;
    }
    if (this.compare(b, c) > 0) return b;
    return this.compare(a, c) < 0 ? a : c;
  }

  private compare(a: number, b: number): number {
    return this.compareItems(this.items[a], this.items[b]);
  }

  private swap(a: number, b: number): void {
    [this.items[a], this.items[b]] = [this.items[b], this.items[a]];
  }

  /** Exchanges the first `count` items of a part with its last. */
  private swapEnds(start: number, end: number, count: number): void {
    for (let index = 0; index < count; index++) this.swap(start + index, end - count + index);
  }
}

/** Afterwards the items from `from` up to `to` are those that a full sort would put there. */
export function partialSort<Item>(
  items: Item[],
  compare: Compare<Item>,
  from: number,
  to: number,
): void {
  const sorter = new Sorter(items, compare);
  const parts = [[0, items.length]];
  for (const [start, end] of parts) {
    if (end <= from || start >= to) continue;
    if (end - start < SMALL) {
      sorter.sortByInsertion(start, end);
    } else {
      const [equalStart, equalEnd] = sorter.partition(start, end);
      parts.push([start, equalStart], [equalEnd, end]);
    }
  }
}
