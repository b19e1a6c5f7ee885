import type { Bytes } from '../bytes.ts';
import { formatDouble, readDouble } from '../numbers/double.ts';
import type { Random } from '../runtime/random.ts';
import type { Listpack } from '../structures/listpack.ts';
import type { Place, Range, SortedStore, ValueRange, Visit, Watcher } from './sorted-store.ts';

/** A small sorted set: member, score, member, score, kept in order. Every search is a scan. */
export class SortedListpack implements SortedStore {
  constructor(readonly listpack: Listpack) {}

  get size(): number {
    return this.listpack.count / 2;
  }

  find(member: Bytes): Place {
    return this.listpack.find(member, 2);
  }

  scoreAt(place: Place): number {
    const stored = this.listpack.read(this.listpack.next(place));
    const score = Number(stored);
    // JavaScript reads every score that Redis writes, except `inf`.
    return Number.isNaN(score) ? readDouble(String(stored))! : score;
  }

  rankAt(place: Place): number {
    let rank = 0;
    for (let offset = this.listpack.first; offset < place; offset = this.after(offset)) rank += 1;
    return rank;
  }

  randomMember(random: Random): Bytes {
    return this.listpack.get(this.listpack.seek(2 * random.below(this.size)));
  }

  insert(member: Bytes, score: number): void {
    const { listpack } = this;
    let place = listpack.first;
    for (; place < listpack.end; place = this.after(place)) {
      const other = this.scoreAt(place);
      if (other > score || (other === score && listpack.get(place) > member)) break;
    }
    this.insertAt(place, member, score);
  }

  /** The member must sort after all the others. */
  append(member: Bytes, score: number): void {
    this.insertAt(this.listpack.end, member, score);
  }

  rescore(place: Place, member: Bytes, score: number): void {
    this.removeAt(place);
    this.insert(member, score);
  }

  removeAt(place: Place): void {
    this.listpack.remove(place, 2);
  }

  walk(range: Range, reverse: boolean, skip: number, visit: Visit, watcher?: Watcher): void {
    this.walkPlaces(range, reverse, skip, visit, watcher);
  }

  count(range: ValueRange): number {
    let count = 0;
    this.walkPlaces(range, false, 0, () => void (count += 1));
    return count;
  }

  removeRange(range: Range): void {
    const places: Place[] = [];
    this.walkPlaces(range, false, 0, (_member, _score, place) => void places.push(place));
    if (places.length > 0) this.listpack.remove(places[0], 2 * places.length);
  }

  private insertAt(place: Place, member: Bytes, score: number): void {
    const { listpack } = this;
    listpack.insert(place, member);
    // A whole score is stored as an integer, which has no negative zero.
    const stored = Number.isSafeInteger(score) ? score + 0 : formatDouble(score);
    listpack.insert(listpack.next(place), stored);
  }

  private after(place: Place): Place {
    return this.listpack.next(this.listpack.next(place));
  }

  private before(place: Place): Place {
    return this.listpack.previous(this.listpack.previous(place));
  }

  private walkPlaces(
    range: Range,
    reverse: boolean,
    skip: number,
    visit: (member: Bytes, score: number, place: Place) => boolean | void,
    watcher?: Watcher,
  ): void {
    if ('first' in range) {
      let remaining = range.last - range.first + 1 - skip;
      if (remaining <= 0) return;
      const rank = reverse ? range.last - skip : range.first + skip;
      const start = this.listpack.seek(2 * rank);
      const passed = reverse ? this.size - 1 - rank : rank;
      watcher?.sought(passed === 0 ? 'edge' : 'count', passed);
      this.scan(
        start,
        reverse,
        (member, score, place) => visit(member, score, place) !== false && --remaining > 0,
      );
      return;
    }

    if (!this.overlaps(range)) return;
    watcher?.sought('scan', 0);
    let entered = false;
    let start = reverse ? this.before(this.listpack.end) : this.listpack.first;
    // With nobody to be told who comes before the range, their scores are enough to pass them.
    if (range.scores && !reverse && !watcher) {
      let score = this.scoreAt(start);
      for (; range.isBelow(score, ''); score = this.scoreAt(start)) start = this.after(start);
      if (range.isAbove(score, '')) return;
    }
    this.scan(start, reverse, (member, score, place) => {
      const passed = reverse ? range.isBelow(score, member) : range.isAbove(score, member);
      if (!entered && (reverse ? range.isAbove(score, member) : range.isBelow(score, member))) {
        watcher?.passed('before', member, score);
        return true;
      }
      entered ||= !passed;
      const isSkipped = entered && skip-- > 0;
      if (!isSkipped && !passed) return visit(member, score, place) !== false;
      watcher?.passed(isSkipped ? 'skip' : 'beyond', member, score);
      return isSkipped;
    });
  }

  /** A look at both ends spares the scan when the range misses the set altogether. */
  private overlaps(range: ValueRange): boolean {
    const { listpack } = this;
    if (listpack.count === 0) return false;
    const last = this.before(listpack.end);
    const memberAt = (place: Place) => (range.scores ? '' : listpack.get(place));
    return (
      !range.isBelow(this.scoreAt(last), memberAt(last)) &&
      !range.isAbove(this.scoreAt(listpack.first), memberAt(listpack.first))
    );
  }

  private scan(
    place: Place,
    reverse: boolean,
    visit: (member: Bytes, score: number, place: Place) => boolean,
  ): void {
    const { listpack } = this;
    while (place < listpack.end && visit(listpack.get(place), this.scoreAt(place), place)) {
      if (reverse && place === listpack.first) return;
      place = reverse ? this.before(place) : this.after(place);
    }
  }
}
