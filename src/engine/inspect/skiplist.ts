import type { Bytes } from '../bytes.ts';
import type { Step, StepOf } from '../runtime/steps.ts';
import { NIL, type Node } from '../structures/node-pool.ts';
import { HEAD } from '../structures/skiplist.ts';
import type { SortedIndex } from '../values/sorted-index.ts';
import { clip, type Look, type Mark, openWindow, type Windowed } from './window.ts';

/** A picture names nodes by rank: the head is 0, and nil is the length plus one. */
export interface Link {
  from: number;
  to: number;
  level: number;
  span: number;
}

export interface Tower {
  node: Node;
  rank: number;
  member: Bytes;
  score: number;
  /** One for each level, lowest first. */
  links: Link[];
  /** The rank that the backward link leads to, unless it is nil. */
  backward?: number;
  mark?: Mark;
}

export interface Route {
  /** A search comes down from the head. A climb leaves a node for the end of the list. */
  kind: 'search' | 'climb';
  hops: Link[];
  /** Where a search left each level, and the rank of the node that it would not pass. */
  drops: { at: number; level: number; refused: number }[];
}

export interface SkipListPicture {
  kind: 'skiplist';
  length: number;
  levels: number;
  head: Link[];
  towers: Windowed<Tower>;
  route?: Route;
  /** Nodes that were unlinked, each with the rank of the node that it used to follow. */
  removed: { after: number; member: Bytes; score: number }[];
  /** What happened to the node that the command dealt with last. */
  outcome?: {
    event: 'added' | 'moved' | 'rescored' | 'ranked' | 'found';
    rank: number;
    member: Bytes;
    height: number;
  };
  walked: number;
}

export const COLUMN_WIDTH = 62;
/** The head, nil and the labels of the levels. */
const MARGINS = 150;
const REMOVED_SHOWN = 3;

/** Reads one command's steps against the list as it stands now. */
class Reading {
  constructor(
    private readonly index: SortedIndex,
    readonly steps: Step[],
  ) {}

  /** A transaction or a script may have removed a node after passing it. */
  isLive(node: Node): boolean {
    const { skiplist, dict } = this.index;
    return node === HEAD || node === NIL || dict.peek(skiplist.nodes.member(node))?.value === node;
  }

  rankOf(node: Node): number {
    const { skiplist } = this.index;
    if (node === NIL) return skiplist.length + 1;
    return node === HEAD ? 0 : skiplist.rankOf(node);
  }

  linksOf(node: Node): Link[] {
    const { nodes, levels } = this.index.skiplist;
    const from = this.rankOf(node);
    return Array.from({ length: Math.min(nodes.height(node), levels) }, (_, level) => ({
      from,
      to: this.rankOf(nodes.forward(node, level)),
      level,
      span: nodes.span(node, level),
    }));
  }

  nodesIn(
    ...kinds: ('skiplist.link' | 'skiplist.rescore' | 'skiplist.visit' | 'skiplist.rank')[]
  ): Node[] {
    const nodes = this.steps.flatMap((step) =>
      'node' in step && kinds.some((kind) => kind === step.kind) ? [step.node] : [],
    );
    return nodes.filter((node) => this.isLive(node));
  }

  /** The command's last search or climb, if the list still has the links that it took. */
  route(): Route | undefined {
    const { nodes, levels } = this.index.skiplist;
    const start = this.steps.findLastIndex(
      (step) => step.kind === 'skiplist.search' || step.kind === 'skiplist.rank',
    );
    if (start === -1) return undefined;
    const steps = this.steps.slice(start);
    const hops = steps.filter(
      (step) => step.kind === 'skiplist.hop' || step.kind === 'skiplist.climb',
    );
    const drops = steps.filter(
      (step): step is StepOf<'skiplist.drop'> =>
        step.kind === 'skiplist.drop' && step.level < levels,
    );

    const stands = ({ from, to, level, span }: (typeof hops)[number]) =>
      this.isLive(from) && nodes.forward(from, level) === to && nodes.span(from, level) === span;
    if (!hops.every(stands)) return undefined;
    return {
      kind: steps[0].kind === 'skiplist.search' ? 'search' : 'climb',
      hops: hops.map(({ from, to, level, span }) => ({
        from: this.rankOf(from),
        to: this.rankOf(to),
        level,
        span,
      })),
      drops: drops.map(({ at, level, refused }) => ({
        at: this.rankOf(at),
        level,
        refused: this.rankOf(this.isLive(refused) ? refused : NIL),
      })),
    };
  }

  outcome(found: Node | undefined): SkipListPicture['outcome'] {
    const { nodes } = this.index.skiplist;
    const node = this.nodesIn('skiplist.link', 'skiplist.rescore', 'skiplist.rank').at(-1) ?? found;
    if (node === undefined) return undefined;
    const kinds = this.steps.flatMap((step) =>
      'node' in step && step.node === node ? [step.kind] : [],
    );
    let event: NonNullable<SkipListPicture['outcome']>['event'] = 'found';
    if (kinds.at(-1) === 'skiplist.link')
      event = kinds.at(-2) === 'skiplist.unlink' ? 'moved' : 'added';
    if (kinds.at(-1) === 'skiplist.rescore') event = 'rescored';
    if (kinds.at(-1) === 'skiplist.rank') event = 'ranked';
    return {
      event,
      rank: this.rankOf(node),
      member: clip(nodes.member(node)),
      height: nodes.height(node),
    };
  }
}

export function inspectSkipList(index: SortedIndex, look: Look): SkipListPicture {
  const { skiplist, dict } = index;
  const { nodes, length } = skiplist;
  const reading = new Reading(index, look.trace?.stepsBy(skiplist) ?? []);
  const ranksOf = (list: Node[]) => list.map((node) => reading.rankOf(node));

  const lookup = look.trace
    ?.stepsBy(dict)
    .findLast((step): step is StepOf<'dict.compare'> => step.kind === 'dict.compare' && step.equal);
  const found = lookup && dict.peek(lookup.key)?.value;
  // Past the trace's cap, the last steps that are listed are not the command's last.
  const isWhole = !look.trace?.truncated || look.trace.count(skiplist, 'skiplist.search') === 1;
  const route = isWhole ? reading.route() : undefined;
  const outcome = isWhole ? reading.outcome(found) : undefined;

  const written = new Set(reading.nodesIn('skiplist.link', 'skiplist.rescore'));
  const visited = ranksOf(reading.nodesIn('skiplist.visit'));
  const onRoute = route?.hops.flatMap((hop) => [hop.from, hop.to]) ?? [];
  const compared = route?.drops.map((drop) => drop.refused).reverse() ?? [];
  const read = new Set([...onRoute, ...compared, ...visited, outcome?.rank]);
  const removed = reading.steps
    .filter(
      (step): step is StepOf<'skiplist.unlink'> =>
        step.kind === 'skiplist.unlink' && reading.isLive(step.after),
    )
    .slice(-REMOVED_SHOWN)
    .map(({ after, member, score }) => ({
      after: reading.rankOf(after),
      member: clip(member),
      score,
    }));

  const required = [
    ...onRoute,
    ...removed.map(({ after }) => after),
    ...(outcome ? [outcome.rank] : []),
  ];
  const centre = outcome?.rank ?? visited[0] ?? onRoute.at(-1) ?? 1;
  const wanted = [
    centre,
    ...visited.slice(0, 3),
    ...visited.slice(-1),
    ...compared,
    ...visited,
    1,
    length,
  ];
  const towers = openWindow(
    {
      total: length,
      capacity: Math.max(4, (look.width - MARGINS) / COLUMN_WIDTH - removed.length),
      foldCost: 0.8,
      anchor: look.anchor,
      required: required.map((rank) => rank - 1),
      wanted: wanted.map((rank) => rank - 1),
    },
    (position): Tower => {
      const rank = position + 1;
      const node = skiplist.nodeAt(rank);
      const backward = nodes.backward(node);
      const readMark = read.has(rank) ? 'read' : undefined;
      return {
        node,
        rank,
        member: clip(nodes.member(node)),
        score: nodes.score(node),
        links: reading.linksOf(node),
        backward: backward === NIL ? undefined : reading.rankOf(backward),
        mark: written.has(node) ? 'written' : readMark,
      };
    },
  );

  const walked = look.trace?.count(skiplist, 'skiplist.visit') ?? 0;
  return {
    kind: 'skiplist',
    length,
    levels: skiplist.levels,
    head: reading.linksOf(HEAD),
    towers,
    route,
    removed,
    outcome,
    walked,
  };
}
