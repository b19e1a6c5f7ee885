/**
 * The memory of one skip list. Nodes are runs of 32-bit cells in one typed array, and a node's
 * address is the index of its first cell:
 *
 *   │ score (2 cells) │ backward │ height │ member slot │ unused │ forward, span │ forward, span │ …
 *
 * Nodes as objects with link arrays take about three times the memory and time at a million
 * members. Nodes of one height are cut from the same slabs, so the few tall ones that every search
 * passes lie close together, and stay in the processor's cache. A freed node waits, linked through `backward`, for the next node of its height.
 */
import type { Bytes } from '../bytes.ts';
import type { Journal } from '../runtime/journal.ts';

export type Node = number;

/** No node: what the last link of a level, and the first node's backward link, point to. */
export const NIL: Node = -1;
export const MAX_HEIGHT = 32;

const BACKWARD = 2;
const HEIGHT = 3;
const MEMBER_SLOT = 4;
/** Even, like every node's size, so that scores stay aligned to eight bytes. */
const TOWER = 6;

export class NodePool {
  cells = new Int32Array(128);
  /** The same memory as `cells`, read as doubles. */
  scores = new Float64Array(this.cells.buffer);
  usedCells = 0;
  /** How many nodes of each height are in use. */
  readonly census = new Int32Array(MAX_HEIGHT + 1);
  private readonly members: Bytes[] = [];
  private readonly freeByHeight = new Int32Array(MAX_HEIGHT + 1).fill(NIL);
  /** For each height, the part of its latest slab that is still unused. */
  private readonly slabStart = new Int32Array(MAX_HEIGHT + 1);
  private readonly slabEnd = new Int32Array(MAX_HEIGHT + 1);

  constructor(private readonly journal: Journal) {}

  score(node: Node): number {
    return this.scores[node >> 1];
  }

  member(node: Node): Bytes {
    return this.members[this.cells[node + MEMBER_SLOT]];
  }

  height(node: Node): number {
    return this.cells[node + HEIGHT];
  }

  backward(node: Node): Node {
    return this.cells[node + BACKWARD];
  }

  forward(node: Node, level: number): Node {
    return this.cells[node + TOWER + 2 * level];
  }

  span(node: Node, level: number): number {
    return this.cells[node + TOWER + 2 * level + 1];
  }

  setScore(node: Node, score: number): void {
    this.journal.save(this.scores, node >> 1);
    this.scores[node >> 1] = score;
  }

  setBackward(node: Node, target: Node): void {
    this.setCell(node + BACKWARD, target);
  }

  setLink(node: Node, level: number, target: Node, span: number): void {
    this.setCell(node + TOWER + 2 * level, target);
    this.setSpan(node, level, span);
  }

  setSpan(node: Node, level: number, span: number): void {
    this.setCell(node + TOWER + 2 * level + 1, span);
  }

  /** The links of the new node are not set. */
  allocate(height: number, score: number, member: Bytes): Node {
    let node = this.freeByHeight[height];
    if (node === NIL) {
      node = this.cut(height);
      this.setCell(node + HEIGHT, height);
      this.setCell(node + MEMBER_SLOT, this.members.length);
      this.journal.push(this.members, member);
    } else {
      this.journal.set(this.freeByHeight, height, this.backward(node));
      this.journal.set(this.members, this.cells[node + MEMBER_SLOT], member);
    }
    this.setScore(node, score);
    this.journal.save(this.census, height);
    this.census[height] += 1;
    return node;
  }

  free(node: Node): void {
    const height = this.height(node);
    this.journal.set(this.members, this.cells[node + MEMBER_SLOT], '');
    this.setBackward(node, this.freeByHeight[height]);
    this.journal.set(this.freeByHeight, height, node);
    this.journal.set(this.census, height, this.census[height] - 1);
  }

  private setCell(index: number, content: number): void {
    this.journal.save(this.cells, index);
    this.cells[index] = content;
  }

  private cut(height: number): Node {
    const { journal, slabStart, slabEnd } = this;
    const nodeCells = TOWER + 2 * height;
    if (slabStart[height] === slabEnd[height]) {
      const slabCells = nodeCells * (1 + (this.census[height] >> 3));
      journal.set(slabStart, height, this.extend(slabCells));
      journal.set(slabEnd, height, slabStart[height] + slabCells);
    }
    journal.save(slabStart, height);
    slabStart[height] += nodeCells;
    return slabStart[height] - nodeCells;
  }

  private extend(cellCount: number): Node {
    const node = this.usedCells;
    if (node + cellCount > this.cells.length) {
      const larger = new Int32Array(this.cells.length * 2);
      larger.set(this.cells);
      this.journal.save(this, 'cells');
      this.journal.save(this, 'scores');
      this.cells = larger;
      this.scores = new Float64Array(larger.buffer);
    }
    this.journal.save(this, 'usedCells');
    this.usedCells += cellCount;
    return node;
  }
}
