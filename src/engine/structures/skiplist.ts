/**
 * A skip list: a sorted linked list with express lanes.
 *
 *   level 3   head ─────────────3────────────▶ c ──────1─────▶ nil
 *   level 2   head ──────2─────▶ b ────1─────▶ c ──────1─────▶ nil
 *   level 1   head ─1─▶ a ──1──▶ b ────1─────▶ c ─1─▶ d ──0──▶ nil
 *
 * Every node is on the lowest level, and each has a one-in-four chance of reaching the next. A
 * search starts at the top, moves right while that does not overshoot, and otherwise drops a level,
 * so it passes over most nodes unseen.
 *
 * Invariants:
 * - Nodes ascend by score, and by member bytes where scores tie.
 * - A link's span is the number of ranks that it advances, so the spans along any path from the
 *   head add up to the rank reached. Ranks count from 1, and the head has rank 0. A link to nil
 *   spans the nodes that remain.
 * - Only the lowest level links backward.
 *
 * In the code, levels count from 0.
 */
import type { Bytes } from '../bytes.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Goal } from '../runtime/steps.ts';
import { MAX_HEIGHT, NIL, type Node, NodePool } from './node-pool.ts';

export const HEAD: Node = 0;
export const GROWTH_CHANCE = 1 / 4;
/** For a search by rank or by member: no score is lower than this, and none is higher. */
export const ANY_SCORE = NaN;

/** Whether a search should move on to this node. It must be true up to some node, then false. */
export type Advance = (node: Node, rank: number) => boolean;

/** Where the latest search left each level: the last node that it stood on, and that node's rank. */
const lastNode = new Int32Array(MAX_HEIGHT);
const lastRank = new Int32Array(MAX_HEIGHT);

export class SkipList {
  readonly nodes: NodePool;
  length = 0;
  /** The height of the tallest tower, and at least 1. */
  levels = 1;
  tail: Node = NIL;

  constructor(private readonly runtime: Runtime) {
    this.nodes = new NodePool(runtime.journal);
    this.nodes.allocate(MAX_HEIGHT, 0, '');
    this.nodes.setLink(HEAD, 0, NIL, 0);
  }

  /**
   * The one search behind every operation. It moves on to lower scores than `score` and stops short
   * of higher ones. A tie is left to `advance`, and so is every node when the score is ANY_SCORE.
   * `goal` and `target` (a node or a rank) only tell the trace what is being looked for.
   */
  search(score: number, advance: Advance, goal: Goal, target = NIL): { node: Node; rank: number } {
    const { nodes } = this;
    const { tracer } = this.runtime;
    tracer?.report(this, { kind: 'skiplist.search', goal, target });

    let node = HEAD;
    let rank = 0;
    for (let level = this.levels - 1; level >= 0; level--) {
      let next = nodes.forward(node, level);
      while (next !== NIL && !(nodes.score(next) > score)) {
        const span = nodes.span(node, level);
        if (!(nodes.score(next) < score) && !advance(next, rank + span)) break;
        tracer?.report(this, { kind: 'skiplist.hop', from: node, to: next, level, span });
        rank += span;
        node = next;
        next = nodes.forward(node, level);
      }
      tracer?.report(this, { kind: 'skiplist.drop', at: node, level, refused: next });
      lastNode[level] = node;
      lastRank[level] = rank;
    }
    return { node, rank };
  }

  nodeAt(rank: number): Node {
    return this.search(ANY_SCORE, (_, reached) => reached <= rank, 'rank', rank).node;
  }

  /**
   * Needs no comparisons: it leaves each node by its highest link until it falls off the end, and
   * the spans that it crossed are the number of nodes that come after.
   */
  rankOf(node: Node): number {
    const { nodes } = this;
    const { tracer } = this.runtime;
    tracer?.report(this, { kind: 'skiplist.rank', node });

    let nodesAfter = 0;
    while (node !== NIL) {
      const level = nodes.height(node) - 1;
      const next = nodes.forward(node, level);
      const span = nodes.span(node, level);
      tracer?.report(this, { kind: 'skiplist.climb', from: node, to: next, level, span });
      nodesAfter += span;
      node = next;
    }
    return this.length - nodesAfter;
  }

  /** Steps along the lowest level, from `node` itself, until `visit` returns false. */
  walk(node: Node, backward: boolean, visit: (node: Node) => boolean): void {
    while (node !== NIL && node !== HEAD) {
      this.runtime.tracer?.report(this, { kind: 'skiplist.visit', node });
      if (!visit(node)) return;
      node = backward ? this.nodes.backward(node) : this.nodes.forward(node, 0);
    }
  }

  /** The member must not be in the list yet. */
  insert(score: number, member: Bytes, height = this.drawHeight()): Node {
    const node = this.nodes.allocate(height, score, member);
    this.link(node);
    return node;
  }

  remove(node: Node): void {
    this.searchBefore(node);
    this.unlink(node);
    this.nodes.free(node);
  }

  /** Removes the nodes after the place where a search ends, for as long as `take` accepts them. */
  removeRun(advance: Advance, take: (node: Node) => boolean): void {
    const before = this.search(ANY_SCORE, advance, 'start').node;
    let node = this.nodes.forward(before, 0);
    while (node !== NIL && take(node)) {
      this.unlink(node);
      this.nodes.free(node);
      node = this.nodes.forward(before, 0);
    }
  }

  /** A node that still fits between its neighbours stays put. Otherwise it moves, tower and all. */
  rescore(node: Node, score: number): void {
    const { nodes } = this;
    const previous = nodes.backward(node);
    const next = nodes.forward(node, 0);
    const staysPut =
      (previous === NIL || nodes.score(previous) < score) &&
      (next === NIL || score < nodes.score(next));

    if (staysPut) {
      nodes.setScore(node, score);
      this.runtime.tracer?.report(this, { kind: 'skiplist.rescore', node });
    } else {
      this.searchBefore(node);
      this.unlink(node);
      nodes.setScore(node, score);
      this.link(node);
    }
  }

  private drawHeight(): number {
    const { random, tracer } = this.runtime;
    let height = 1;
    for (;;) {
      const grows = height < MAX_HEIGHT && random.heights.fraction() < GROWTH_CHANCE;
      tracer?.report(this, { kind: 'skiplist.flip', grows });
      if (!grows) return height;
      height += 1;
    }
  }

  /** Finds, on every level, the last node that sorts before this one. */
  private searchBefore(node: Node): void {
    const { nodes } = this;
    const isBefore = (tied: Node) => tied !== node && nodes.member(tied) < nodes.member(node);
    this.search(nodes.score(node), isBefore, 'node', node);
  }

  private link(node: Node): void {
    const { nodes } = this;
    const { tracer } = this.runtime;
    const height = nodes.height(node);
    this.searchBefore(node);

    // A tower taller than all the others opens new levels, where the head links straight to nil.
    for (let level = this.levels; level < height; level++) {
      nodes.setLink(HEAD, level, NIL, this.length);
      lastNode[level] = HEAD;
      lastRank[level] = 0;
    }
    this.resize(this.length + 1, Math.max(this.levels, height));

    const rank = lastRank[0] + 1;
    for (let level = 0; level < this.levels; level++) {
      const before = lastNode[level];
      const was = nodes.span(before, level);
      const widened = was + 1;
      if (level < height) {
        // The tower cuts this link in two, and the two halves share its span.
        const spanBefore = rank - lastRank[level];
        nodes.setLink(node, level, nodes.forward(before, level), widened - spanBefore);
        nodes.setLink(before, level, node, spanBefore);
      } else {
        // This link passes overhead, now over one more node.
        nodes.setSpan(before, level, widened);
      }
      tracer?.report(this, { kind: 'skiplist.mend', node, before, level, was, adds: true });
    }

    nodes.setBackward(node, lastNode[0] === HEAD ? NIL : lastNode[0]);
    this.pointBack(nodes.forward(node, 0), node);
    tracer?.report(this, { kind: 'skiplist.link', node });
  }

  /** The latest search must have ended just before this node. */
  private unlink(node: Node): void {
    const { nodes } = this;
    const { tracer } = this.runtime;
    for (let level = 0; level < this.levels; level++) {
      const before = lastNode[level];
      const was = nodes.span(before, level);
      const narrowed = was - 1;
      if (nodes.forward(before, level) === node) {
        nodes.setLink(
          before,
          level,
          nodes.forward(node, level),
          narrowed + nodes.span(node, level),
        );
      } else {
        nodes.setSpan(before, level, narrowed);
      }
      tracer?.report(this, { kind: 'skiplist.mend', node, before, level, was, adds: false });
    }
    this.pointBack(nodes.forward(node, 0), nodes.backward(node));

    let levels = this.levels;
    while (levels > 1 && nodes.forward(HEAD, levels - 1) === NIL) levels -= 1;
    this.resize(this.length - 1, levels);
    tracer?.report(this, {
      kind: 'skiplist.unlink',
      node,
      after: lastNode[0],
      member: nodes.member(node),
      score: nodes.score(node),
    });
  }

  /** The list's `tail` serves as the backward link of nil. */
  private pointBack(from: Node, to: Node): void {
    if (from === NIL) {
      this.runtime.journal.save(this, 'tail');
      this.tail = to;
    } else {
      this.nodes.setBackward(from, to);
    }
  }

  private resize(length: number, levels: number): void {
    this.runtime.journal.save(this, 'length');
    this.runtime.journal.save(this, 'levels');
    this.length = length;
    this.levels = levels;
  }
}
