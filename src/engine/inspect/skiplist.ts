import type { StepOf } from '../runtime/steps.ts';
import { MAX_HEIGHT, NIL, type Node } from '../structures/node-pool.ts';
import { HEAD } from '../structures/skiplist.ts';
import type { SortedIndex } from '../values/sorted-index.ts';
import { type DictTable, inspectDict } from './dict.ts';
import { BUCKET, TOWER } from './dimensions.ts';
import { type Entry, type Link, type Outcome, Reading, type Route } from './skiplist-reading.ts';
import { clip, type Look, type Mark, openWindow, type Windowed } from './window.ts';

export interface Tower extends Entry {
  node: Node;
  rank: number;
  height: number;
  /** One for each level, lowest first. */
  links: Link[];
  /** The rank that the backward link leads to, unless it is nil. */
  backward?: number;
  mark?: Mark;
}

export interface SkipListPicture {
  kind: 'skiplist';
  length: number;
  levels: number;
  head: Link[];
  towers: Windowed<Tower>;
  route?: Route;
  /** Nodes that were unlinked, each with the rank of the node that it used to follow. */
  removed: (Entry & { after: number })[];
  outcome?: Outcome;
  incoming?: Entry & { height: number };
  flips: boolean[];
  walked: number;
  /** How many towers there are of height 1, 2, 3… */
  heights: number[];
  /** The dict that leads from a member to its node. */
  dict: DictTable;
}

const REMOVED_SHOWN = 2;
const VISITS_SHOWN = 12;
const WALK_PREFERRED = 4;
const DICT_ROWS = 5;

function countHeights(
  { skiplist }: SortedIndex,
  incoming: { height: number } | undefined,
): number[] {
  const census = [...skiplist.nodes.census];
  // The pool also holds the head, and a node that is yet to be linked.
  census[MAX_HEIGHT] -= 1;
  if (incoming) census[incoming.height] -= 1;
  return census.slice(1, census.findLastIndex((count) => count > 0) + 1);
}

function lookedUp({ dict }: SortedIndex, { trace }: Look): Node | undefined {
  const lookup = trace
    ?.stepsBy(dict)
    .findLast((step): step is StepOf<'dict.compare'> => step.kind === 'dict.compare');
  return lookup?.equal ? dict.peek(lookup.key)?.value : undefined;
}

export function inspectSkipList(index: SortedIndex, look: Look): SkipListPicture {
  const { skiplist } = index;
  const { nodes } = skiplist;
  const { trace, step } = look;
  const reading = new Reading(skiplist, look);
  const { length } = reading;

  // Past the trace's cap, the last steps that are listed are not the command's last.
  const isWhole = !trace?.truncated || trace.count(skiplist, 'skiplist.search') === 1;
  const route = isWhole ? reading.route() : undefined;
  const outcome = isWhole ? reading.outcome(lookedUp(index, look)) : undefined;
  const incoming = isWhole ? reading.incoming() : undefined;
  const removed = reading
    .all(['skiplist.unlink'])
    .slice(-REMOVED_SHOWN)
    .map(({ after, member, score }) => ({
      after: reading.rankOf(after),
      member: clip(member),
      score,
    }))
    .filter((entry): entry is Entry & { after: number } => entry.after !== undefined);

  const mending = step?.kind === 'skiplist.mend' ? [step.node] : [];
  const written = reading.all(['skiplist.link', 'skiplist.rescore']).map(({ node }) => node);
  const visited = reading.all(['skiplist.visit']).map(({ node }) => node);
  const ranksOf = (list: Node[]) => list.flatMap((node) => reading.rankOf(node) ?? []);
  const walk = ranksOf([...visited.slice(0, VISITS_SHOWN), ...visited.slice(-1)]);
  const hops = route?.hops ?? [];
  const passed = hops.flatMap((hop) => [hop.from, hop.to]);
  const compared = route?.drops.map((drop) => drop.refused).reverse() ?? [];
  const markOf = (node: Node, rank: number): Mark | undefined => {
    if (rank - 1 === look.found) return 'found';
    if (written.includes(node) || mending.includes(node)) return 'written';
    const isRead = passed.includes(rank) || visited.includes(node) || rank === outcome?.rank;
    return isRead ? 'read' : undefined;
  };

  // What the command came for is always shown. Of the way there, the turns come first, the nearest first.
  const turns = hops.filter((hop, at) => hop.level !== hops[at + 1]?.level).map((hop) => hop.to);
  const subjects = [...ranksOf(mending), ...(outcome ? [outcome.rank] : [])];
  const current = step ? walk.slice(-1) : walk.slice(0, 1);
  const required = [
    ...subjects,
    ...current,
    ...turns.slice(-1),
    ...removed.map(({ after }) => after),
  ];
  const centre = [...current, ...subjects, passed.at(-1) ?? 1][0];
  const wanted = [
    centre,
    ...walk.slice(0, WALK_PREFERRED),
    ...walk.slice(-1),
    ...compared.slice(0, 1),
    ...turns.toReversed(),
    ...passed,
    ...walk,
    ...compared,
  ];
  const towers = openWindow(
    {
      total: length,
      capacity: Math.max(4.4, (look.width - TOWER.margins) / TOWER.width - removed.length),
      foldCost: TOWER.foldShare,
      anchor: look.anchor,
      required: look.anchor === undefined ? required.map((rank) => rank - 1) : [],
      wanted: look.anchor === undefined ? wanted.map((rank) => rank - 1) : [],
    },
    (position): Tower => {
      const rank = position + 1;
      const node = reading.nodeAt(rank);
      const isUnset = step?.kind === 'skiplist.mend' && step.adds && step.node === node;
      const backward = isUnset ? NIL : nodes.backward(node);
      return {
        ...reading.entryAt(node),
        node,
        rank,
        height: nodes.height(node),
        links: reading.linksOf(node, rank),
        backward: backward === NIL ? undefined : reading.rankOf(backward),
        mark: markOf(node, rank),
      };
    },
  );

  const dictLook = { width: look.width, height: DICT_ROWS * BUCKET.height, trace };
  const { tables } = inspectDict(index.dict, dictLook, DICT_ROWS);
  return {
    kind: 'skiplist',
    length,
    levels: skiplist.levels,
    head: reading.linksOf(HEAD, 0),
    towers,
    route,
    removed,
    outcome,
    incoming,
    flips: isWhole ? reading.flips() : [],
    walked: trace?.count(skiplist, 'skiplist.visit') ?? 0,
    heights: countHeights(index, incoming),
    dict: tables.findLast((table) => table.wasProbed) ?? tables[0],
  };
}
