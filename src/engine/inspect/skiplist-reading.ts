/** Reads a command's steps against a skip list as it stands. Nodes are named by their rank. */
import type { Bytes } from '../bytes.ts';
import type { Goal, Step, StepKind, StepOf } from '../runtime/steps.ts';
import { NIL, type Node } from '../structures/node-pool.ts';
import { HEAD, type SkipList } from '../structures/skiplist.ts';
import { clip, type Look } from './window.ts';

/** The head's rank is 0, and nil's is the length plus one. */
export interface Link {
  from: number;
  to: number;
  level: number;
  span: number;
  isMended?: boolean;
}

export interface Route {
  /** A search comes down from the head. A climb leaves a node for the end of the list. */
  goal: Goal | 'climb';
  hops: Link[];
  /** Where a search left each level, and the rank of the node that it would not pass. */
  drops: { at: number; level: number; refused: number }[];
}

export interface Entry {
  member: Bytes;
  score: number;
}

export interface Outcome extends Entry {
  event: 'added' | 'moved' | 'rescored' | 'ranked' | 'found';
  rank: number;
  height: number;
}

export class Reading {
  readonly steps: Step[];
  /** The steps since the last search or climb began. */
  readonly lastLeg: Step[];
  private readonly whenWhole: NonNullable<Look['whenWhole']>;

  constructor(
    private readonly list: SkipList,
    private readonly look: Look,
  ) {
    this.steps = look.trace?.stepsBy(list) ?? [];
    const start = this.steps.findLastIndex(
      ({ kind }) => kind === 'skiplist.search' || kind === 'skiplist.rank',
    );
    this.lastLeg = start === -1 ? [] : this.steps.slice(start);
    this.whenWhole = look.whenWhole ?? ((read) => read());
  }

  get length(): number {
    return this.whenWhole(() => this.list.length);
  }

  all<Kind extends StepKind>(kinds: Kind[], steps = this.steps): StepOf<Kind>[] {
    return steps.filter((step): step is StepOf<Kind> => (kinds as StepKind[]).includes(step.kind));
  }

  entryAt(node: Node): Entry {
    return { member: clip(this.list.nodes.member(node)), score: this.list.nodes.score(node) };
  }

  nodeAt(rank: number): Node {
    return this.whenWhole(() => this.list.nodeAt(rank));
  }

  /** Undefined for a node that is not in the list: not yet, or no longer. */
  rankOf(node: Node): number | undefined {
    if (node === NIL) return this.length + 1;
    if (node === HEAD) return 0;
    const { nodes } = this.list;
    const isNotAfter = (tied: Node) => nodes.member(tied) <= nodes.member(node);
    const end = this.whenWhole(() => this.list.search(nodes.score(node), isNotAfter, 'node', node));
    return end.node === node ? end.rank : undefined;
  }

  linksOf(node: Node, from: number): Link[] {
    const { nodes, levels } = this.list;
    const mends = this.all(['skiplist.mend'], this.lastLeg);
    const { step } = this.look;
    const isBeingAdded = step?.kind === 'skiplist.mend' && step.adds && step.node === node;
    const height = isBeingAdded ? Math.min(step.level + 1, nodes.height(node)) : nodes.height(node);
    return Array.from({ length: Math.min(height, levels) }, (_, level) => ({
      from,
      to: this.rankOf(nodes.forward(node, level))!,
      level,
      span: nodes.span(node, level),
      isMended: mends.some(
        (mend) =>
          mend.level === level && (mend.before === node || (mend.adds && mend.node === node)),
      ),
    }));
  }

  /** The command's last search or climb, if the list still has the links that it took. */
  route(): Route | undefined {
    const { nodes, levels } = this.list;
    const [start] = this.lastLeg;
    const hops = this.all(['skiplist.hop', 'skiplist.climb'], this.lastLeg);
    const stands = ({ from, to, level, span }: (typeof hops)[number]) =>
      this.rankOf(from) !== undefined &&
      nodes.forward(from, level) === to &&
      nodes.span(from, level) === span;
    if (!start || !hops.every(stands)) return undefined;

    return {
      goal: start.kind === 'skiplist.search' ? start.goal : 'climb',
      hops: hops.map(({ from, to, level, span }) => ({
        from: this.rankOf(from)!,
        to: this.rankOf(to)!,
        level,
        span,
      })),
      drops: this.all(['skiplist.drop'], this.lastLeg)
        .filter(({ level }) => level < levels)
        .map(({ at, level, refused }) => ({
          at: this.rankOf(at) ?? 0,
          level,
          refused: this.rankOf(refused) ?? this.length + 1,
        })),
    };
  }

  /** What happened to the node that the command dealt with last, or else to the one it looked up. */
  outcome(lookedUp: Node | undefined): Outcome | undefined {
    const last = this.all(['skiplist.link', 'skiplist.rescore', 'skiplist.rank']).at(-1);
    const node = last?.node ?? lookedUp;
    const rank = node === undefined ? undefined : this.rankOf(node);
    if (node === undefined || rank === undefined) return undefined;

    const entry = this.entryAt(node);
    const wasUnlinked = this.all(['skiplist.unlink']).some(({ member }) => member === entry.member);
    const events = {
      'skiplist.link': wasUnlinked ? 'moved' : 'added',
      'skiplist.rescore': 'rescored',
      'skiplist.rank': 'ranked',
    } as const;
    const event = last ? events[last.kind] : 'found';
    return { ...entry, event, rank, height: this.list.nodes.height(node) };
  }

  /** The coin flips for the latest new tower. */
  flips(): boolean[] {
    const flips = this.all(['skiplist.flip']).map(({ grows }) => grows);
    return flips.slice(flips.slice(0, -1).lastIndexOf(false) + 1);
  }

  /** The node whose place is being searched for, while it is not in the list. */
  incoming(): (Entry & { height: number }) | undefined {
    const [start] = this.lastLeg;
    if (start?.kind !== 'skiplist.search' || start.goal !== 'node') return undefined;
    const isPlaced = this.lastLeg.some(({ kind }) => kind === 'skiplist.mend');
    if (isPlaced || this.rankOf(start.target) !== undefined) return undefined;
    return { ...this.entryAt(start.target), height: this.list.nodes.height(start.target) };
  }
}
