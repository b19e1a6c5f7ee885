/** A stream as rows, oldest first: its nodes, their entries as they are packed, and each group beside them. */
import type { Bytes } from '../bytes.ts';
import type { Settings } from '../runtime/settings.ts';
import { formatId, type StreamId } from '../structures/stream-id.ts';
import { isDeleted, SAME_FIELDS, type Slot, type StreamNode } from '../structures/stream-node.ts';
import type { StreamValue } from '../values/stream.ts';
import { groupHeight, STREAM, streamRoom } from './stream-dimensions.ts';
import { chooseGroups, GroupReading, type GroupSummary, type Holding } from './stream-groups.ts';
import { type Freed, type StreamMark, StreamMarks } from './stream-marks.ts';
import { Positions, type Stretch } from './stream-rows.ts';
import {
  clip,
  type Fold,
  isFold,
  type Look,
  openWindow,
  type Windowed,
  withFolds,
} from './window.ts';

export interface PackedEntry {
  position: number;
  id: Bytes;
  bytes: number;
  isDeleted: boolean;
  sharesFields: boolean;
  /** Its listpack elements: the flags and two differences, the first few of the body, and the last. */
  lead: Bytes[];
  body: Bytes[];
  hiddenElements: number;
  parts: Bytes;
  mark?: StreamMark;
  /** One for each group that has a lane. */
  holdings: (Holding | undefined)[];
}

export interface PackedNode {
  kind: 'node';
  index: number;
  masterId: Bytes;
  bytes: number;
  liveCount: number;
  deletedCount: number;
  fieldCount: number;
  fields: Bytes[];
  rows: Windowed<PackedEntry>;
  mark?: StreamMark;
}

export type StreamBlock =
  | PackedNode
  | ({ kind: 'folded'; nodes: number } & Fold)
  | ({ kind: 'freed' } & Omit<Freed, 'id'>);

export interface StreamPicture {
  kind: 'stream';
  lastId: Bytes;
  nodeCount: number;
  tombstones: number;
  limits: { entries: number; bytes: number };
  /** Which positions are shown. They count tombstones too. */
  window: Windowed<number>;
  blocks: StreamBlock[];
  groups: GroupSummary[];
  hiddenGroups: number;
}

const MOST_ELEMENTS = 9;
/** A stream this short is drawn whole, even if it then has to scroll or shrink. */
const MOST_NEVER_FOLDED = 6;
const FEWEST_ROWS = 2;

/** Some positions of one node, or a fold over whole nodes. */
type Piece = { stretch: Stretch; rows: Windowed<number> } | Extract<StreamBlock, Fold>;

/** Cuts a window at the nodes' edges. A fold may end one node, cover others, and begin yet another. */
function cutAtNodes(window: Windowed<number>, { stretches }: Positions): Piece[] {
  const pieces: Piece[] = [];
  const shown = window.filter((slot) => typeof slot === 'number');
  for (const stretch of stretches) {
    const { first, count } = stretch;
    const own = shown.filter((position) => position >= first && position < first + count);
    const last = pieces.at(-1);
    if (own.length > 0 || count === 0) {
      const rows = withFolds(count, new Set(own.map((position) => position - first)));
      pieces.push({ stretch, rows });
    } else if (isFold(last)) {
      last.nodes += 1;
      last.count += count;
    } else {
      pieces.push({ kind: 'folded', nodes: 1, foldFrom: first, count });
    }
  }
  return pieces;
}

function heightOf(pieces: Piece[], rowHeight: number): number {
  const rowHeights = (rows: Windowed<number>) =>
    rows.reduce<number>((sum, row) => sum + (isFold(row) ? STREAM.fold : rowHeight), rowHeight);
  return pieces.reduce(
    (sum, piece) =>
      sum + STREAM.gap + (isFold(piece) ? STREAM.fold : STREAM.padding + rowHeights(piece.rows)),
    0,
  );
}

/** The largest window whose rows, with their nodes' own, fit the height. */
function fitWindow(positions: Positions, wanted: number[], look: Look, height: number) {
  const { rowHeight } = streamRoom(look.width);
  const { total } = positions;
  const isShort = total <= MOST_NEVER_FOLDED;
  const least = isShort ? MOST_NEVER_FOLDED + 1 : FEWEST_ROWS;
  for (let capacity = Math.max(Math.floor(height / rowHeight), least); ; capacity--) {
    const request = { total, capacity, foldCost: 0.01, wanted, anchor: look.anchor };
    const window = openWindow(request, (position) => position);
    const pieces = cutAtNodes(window, positions);
    if (isShort || capacity <= FEWEST_ROWS + 1 || heightOf(pieces, rowHeight) <= height)
      return { window, pieces };
  }
}

function unpack({ listpack }: StreamNode, slot: Slot) {
  const offsets: number[] = [];
  for (let offset = slot.offset; offset < slot.end; offset = listpack.next(offset))
    offsets.push(offset);
  const read = (offset: number) => clip(listpack.get(offset));
  const body = offsets.slice(3, -1);
  return {
    id: formatId(slot.id),
    bytes: slot.end - slot.offset,
    isDeleted: isDeleted(slot),
    sharesFields: (slot.flags & SAME_FIELDS) !== 0,
    lead: offsets.slice(0, 3).map(read),
    body: body.slice(0, MOST_ELEMENTS).map(read),
    hiddenElements: Math.max(body.length - MOST_ELEMENTS, 0),
    parts: read(offsets.at(-1)!),
  };
}

function describeNode(
  { node, index, first }: Stretch,
  rows: Windowed<number>,
  marks: StreamMarks,
  lanes: GroupReading[],
  found: number | undefined,
): PackedNode {
  const slots = [...node.slots()];
  const describe = (place: number): PackedEntry => ({
    ...unpack(node, slots[place]),
    position: first + place,
    mark: first + place === found ? 'found' : marks.entries.get(slots[place].id),
    holdings: lanes.map((lane) => lane.holdingOf(slots[place].id)),
  });
  return {
    kind: 'node',
    index,
    masterId: formatId(node.masterId),
    bytes: node.listpack.size,
    liveCount: node.liveCount,
    deletedCount: node.deletedCount,
    fieldCount: node.fields.length,
    fields: node.fields.slice(0, MOST_ELEMENTS).map(clip),
    rows: rows.map((row) =>
      isFold(row) ? { ...row, foldFrom: first + row.foldFrom } : describe(row),
    ),
    mark: marks.nodes.get(node.masterId),
  };
}

/** What the command touched last, then the groups' positions, the two ends, and the rest of its trail. */
function worthShowing(positions: Positions, marks: StreamMarks, lanes: GroupReading[]): number[] {
  const at = (id: StreamId) => Math.max(positions.countUpTo(id) - 1, 0);
  const trail = marks.trail.slice(-STREAM.longestTrail).reverse().map(at);
  const ofGroups = lanes.flatMap(({ group }) => [group.lastId, group.oldest?.id ?? group.lastId]);
  return [
    ...new Set([...trail.slice(0, 1), positions.total - 1, ...ofGroups.map(at), 0, ...trail]),
  ];
}

export function inspectStream(stream: StreamValue, settings: Settings, look: Look): StreamPicture {
  const room = streamRoom(look.width);
  const marks = new StreamMarks(stream.log, look.trace);
  const positions = new Positions(stream, true);
  const lanes = chooseGroups(stream, marks, look.argv ?? [], room.lanes).map(
    (group) => new GroupReading(stream, group, marks),
  );
  const groups = lanes.map((lane) =>
    lane.summarise(positions.countUpTo(lane.group.lastId), room.holdings),
  );

  const { freed } = marks;
  const taken = groups.reduce(
    (sum, group) => sum + groupHeight(group.holders.length),
    STREAM.heading + STREAM.columnNames + STREAM.fold + (freed ? STREAM.fold + STREAM.gap : 0),
  );
  const wanted = worthShowing(positions, marks, lanes);
  const { window, pieces } = fitWindow(positions, wanted, look, look.height - taken);
  const blocks = pieces.map((piece): StreamBlock =>
    isFold(piece) ? piece : describeNode(piece.stretch, piece.rows, marks, lanes, look.found),
  );
  if (freed) {
    const { id, ...totals } = freed;
    const before = positions.countUpTo(id);
    const earlier = pieces.filter(
      (piece) => (isFold(piece) ? piece.foldFrom : piece.stretch.first) < before,
    );
    blocks.splice(earlier.length, 0, { kind: 'freed', ...totals });
  }

  return {
    kind: 'stream',
    lastId: formatId(stream.lastId),
    nodeCount: positions.stretches.length,
    tombstones: positions.total - stream.size,
    limits: {
      entries: settings['stream-node-max-entries'],
      bytes: settings['stream-node-max-bytes'],
    },
    window,
    blocks,
    groups,
    hiddenGroups: (stream.groups?.size ?? 0) - groups.length,
  };
}
