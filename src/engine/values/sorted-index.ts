import type { Bytes } from '../bytes.ts';
import type { Random } from '../runtime/random.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { Dict } from '../structures/dict.ts';
import { NIL, type Node } from '../structures/node-pool.ts';
import { ANY_SCORE, HEAD, SkipList } from '../structures/skiplist.ts';
import {
  NOWHERE,
  type Range,
  type RankRange,
  type SortedStore,
  type ValueRange,
  type Visit,
  type Watcher,
} from './sorted-store.ts';

/** To pass over more members than this, a search by rank is cheaper than walking. */
const LONGEST_WALK = 10;

/** A large sorted set: a skip list keeps the order, and a dict leads from a member to its node. */
export class SortedIndex implements SortedStore {
  readonly skiplist: SkipList;
  readonly dict: Dict<Node>;

  /** A dict of scores is taken over as it stands, each score giving way to its new node. */
  constructor(runtime: Runtime, scores = new Dict<number>(runtime)) {
    this.skiplist = new SkipList(runtime);
    this.dict = scores;
    scores.each((entry) => {
      entry.value = this.skiplist.insert(entry.value, entry.key);
    });
  }

  get size(): number {
    return this.skiplist.length;
  }

  find(member: Bytes): Node {
    return this.dict.find(member)?.value ?? NOWHERE;
  }

  scoreAt(node: Node): number {
    return this.skiplist.nodes.score(node);
  }

  rankAt(node: Node): number {
    return this.skiplist.rankOf(node) - 1;
  }

  randomMember(random: Random): Bytes {
    return this.dict.randomEntry(random).key;
  }

  insert(member: Bytes, score: number, wasMissed = false): void {
    const node = this.skiplist.insert(score, member);
    if (wasMissed) this.dict.addMissed(member, node);
    else this.dict.add(member, node);
  }

  rescore(node: Node, _member: Bytes, score: number): void {
    this.skiplist.rescore(node, score);
  }

  removeAt(node: Node, member: Bytes): void {
    this.dict.remove(member);
    this.skiplist.remove(node);
  }

  walk(range: Range, reverse: boolean, skip: number, visit: Visit, watcher?: Watcher): void {
    if ('first' in range) this.walkRanks(range, reverse, skip, visit, watcher);
    else if (this.overlaps(range)) this.walkValues(range, reverse, skip, visit, watcher);
  }

  /** Two searches and a subtraction: no member in between is visited. */
  count(range: ValueRange): number {
    if (!this.overlaps(range)) return 0;
    const before = this.searchStart(range).rank;
    const last = this.searchEnd(range).rank;
    return Math.max(last - before, 0);
  }

  removeRange(range: Range): void {
    const { skiplist, dict } = this;
    const forget = (node: Node) => dict.remove(skiplist.nodes.member(node)) !== undefined;
    if ('first' in range) {
      let remaining = range.last - range.first + 1;
      skiplist.removeRun(
        (_, rank) => rank <= range.first,
        (node) => remaining-- > 0 && forget(node),
      );
    } else {
      const notAbove = this.notAbove(range);
      skiplist.removeRun(this.below(range), (node) => notAbove(node) && forget(node));
    }
  }

  /** Ends on the last node before the range. */
  private searchStart(range: ValueRange) {
    return this.skiplist.search(range.scores?.min ?? ANY_SCORE, this.below(range), 'start');
  }

  /** Ends on the last node that is not past the range. */
  private searchEnd(range: ValueRange) {
    return this.skiplist.search(range.scores?.max ?? ANY_SCORE, this.notAbove(range), 'end');
  }

  private below(range: ValueRange): (node: Node) => boolean {
    const { nodes } = this.skiplist;
    return (node) => range.isBelow(nodes.score(node), nodes.member(node));
  }

  private notAbove(range: ValueRange): (node: Node) => boolean {
    const { nodes } = this.skiplist;
    return (node) => !range.isAbove(nodes.score(node), nodes.member(node));
  }

  /** A look at both ends spares the search when the range misses the set altogether. */
  private overlaps(range: ValueRange): boolean {
    const { nodes, tail } = this.skiplist;
    if (tail === NIL || range.isBelow(nodes.score(tail), nodes.member(tail))) return false;
    const first = nodes.forward(HEAD, 0);
    return !range.isAbove(nodes.score(first), nodes.member(first));
  }

  private walkRanks(
    { first, last }: RankRange,
    reverse: boolean,
    skip: number,
    visit: Visit,
    watcher?: Watcher,
  ): void {
    const { skiplist } = this;
    const { nodes } = skiplist;
    let remaining = last - first + 1 - skip;
    if (remaining <= 0) return;

    // Both ends of the list are at hand without a search.
    const rank = (reverse ? last - skip : first + skip) + 1;
    let start: Node;
    if (reverse && rank === skiplist.length) start = skiplist.tail;
    else if (!reverse && rank === 1) start = nodes.forward(HEAD, 0);
    else start = skiplist.nodeAt(rank);
    const passed = reverse ? skiplist.length - rank : rank - 1;
    watcher?.sought(passed === 0 ? 'edge' : 'search', passed);

    skiplist.walk(
      start,
      reverse,
      (node) => visit(nodes.member(node), nodes.score(node)) !== false && --remaining > 0,
    );
  }

  private walkValues(
    range: ValueRange,
    reverse: boolean,
    skip: number,
    visit: Visit,
    watcher?: Watcher,
  ): void {
    const { skiplist } = this;
    const { nodes } = skiplist;
    const edge = reverse ? this.searchEnd(range) : this.searchStart(range);
    let start = reverse ? edge.node : nodes.forward(edge.node, 0);
    const ahead = reverse ? edge.rank : skiplist.length - edge.rank;
    watcher?.sought('search', skiplist.length - ahead);

    if (skip > LONGEST_WALK) {
      const rank = reverse ? edge.rank - skip : edge.rank + 1 + skip;
      start = skip < ahead ? skiplist.nodeAt(rank) : NIL;
      watcher?.sought('offset', Math.min(skip, ahead));
      skip = 0;
    }

    skiplist.walk(start, reverse, (node) => {
      const score = nodes.score(node);
      const member = nodes.member(node);
      const passed = reverse ? range.isBelow(score, member) : range.isAbove(score, member);
      const isSkipped = skip-- > 0;
      if (!isSkipped && !passed) return visit(member, score) !== false;
      watcher?.passed(isSkipped ? 'skip' : 'beyond', member, score);
      return isSkipped;
    });
  }
}
