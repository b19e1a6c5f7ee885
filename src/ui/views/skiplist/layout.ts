/** Where a skip list's towers and links stand. Positions count as the spans do: the head is 0. */
import { TOWER } from '../../../engine/inspect/dimensions.ts';
import type { Link } from '../../../engine/inspect/skiplist-reading.ts';
import type { SkipListPicture, Tower } from '../../../engine/inspect/skiplist.ts';
import { type Fold, isFold } from '../../../engine/inspect/window.ts';
import { clamp } from '../drawing/measure.ts';

export const CELL_WIDTH = 26;
export const BASE_HEIGHT = 62;
export const HEAD_X = 48;
const FIRST_COLUMN_X = 72;
const PITCH = { least: 52, most: 112 };
const LEVEL_HEIGHT = { least: 20, most: 52 };

type Removed = SkipListPicture['removed'][number];
type Content = { tower: Tower } | { fold: Fold } | { removed: Removed };
/** `x` is the column's middle. */
export type Column = Content & { x: number; width: number };

export interface Span {
  id: string;
  level: number;
  from: number;
  to: number;
  /** Absent for a link that leaves a folded node. */
  span?: number;
  /** More than one where the route's hops among folded nodes are drawn as one. */
  hops: number;
  style?: 'read' | 'refused' | 'written' | 'distant';
}

function contentsOf({ towers, removed }: SkipListPicture): Content[] {
  const after = (first: number, last: number) =>
    removed
      .filter((entry) => entry.after >= first && entry.after <= last)
      .map((entry) => ({ removed: entry }));
  return [
    ...after(0, 0),
    ...towers.flatMap((slot): Content[] =>
      isFold(slot)
        ? [{ fold: slot }, ...after(slot.foldFrom + 1, slot.foldFrom + slot.count)]
        : [{ tower: slot }, ...after(slot.rank, slot.rank)],
    ),
  ];
}

/** Hops that start at a folded node are joined to the hop before them. */
function legsOf(hops: Link[], isShown: (position: number) => boolean): Span[] {
  const legs: Span[] = [];
  for (const { from, to, level, span } of hops) {
    const last = legs.at(-1);
    if (last?.level === level && !isShown(from))
      Object.assign(last, { to, span: last.span! + span, hops: last.hops + 1 });
    else legs.push({ id: '', level, from, to, span, hops: 1, style: 'read' });
  }
  return legs;
}

function spansOf(
  picture: SkipListPicture,
  shown: Tower[],
  isShown: (position: number) => boolean,
): Span[] {
  const { head, route, length } = picture;
  const legs = legsOf(route?.hops ?? [], isShown);
  const drawn = [{ node: 0, links: head }, ...shown].flatMap(({ node, links }) =>
    links.map(({ from, to, level, span, isMended }): Span => {
      const id = `${node} ${level}`;
      const leg = legs.find((other) => other.from === from && other.level === level);
      if (leg) return { ...leg, id };
      const wasRefused = route?.drops.some(
        (drop) => drop.at === from && drop.level === level && drop.refused === to,
      );
      const refusal = wasRefused && to <= length ? 'refused' : undefined;
      return { id, level, from, to, span, hops: 1, style: isMended ? 'written' : refusal };
    }),
  );
  const fromFolds = legs
    .filter((leg) => !isShown(leg.from))
    .map((leg) => ({ ...leg, id: `leg ${leg.from}` }));

  // Every level of a tower is reached from somewhere. If not from a node in view, then from a folded one.
  const known = [...drawn, ...fromFolds];
  const ends = [
    ...shown.map(({ rank, links }) => ({ rank, levels: links.length })),
    { rank: length + 1, levels: head.length },
  ];
  const distant = ends.flatMap(({ rank, levels }) => {
    const fold = picture.towers.filter(isFold).findLast(({ foldFrom }) => foldFrom < rank);
    const isReached = (level: number) =>
      known.some((link) => link.level === level && link.from < rank && link.to >= rank);
    return Array.from({ length: fold ? levels : 0 }, (_, level) => level)
      .filter((level) => !isReached(level))
      .map((level): Span => ({
        id: `to ${rank} ${level}`,
        level,
        from: fold!.foldFrom + 1,
        to: rank,
        hops: 1,
        style: 'distant',
      }));
  });
  return [...distant, ...known];
}

export function layOut(picture: SkipListPicture, room: { width: number; height: number }) {
  const contents = contentsOf(picture);
  const shareOf = (content: Content) => ('fold' in content ? TOWER.foldShare : 1);
  const shares = contents.reduce((sum, content) => sum + shareOf(content), 0);
  const pitch = clamp((room.width - TOWER.margins) / shares, PITCH.least, PITCH.most);

  let right = FIRST_COLUMN_X;
  const columns = contents.map((content): Column => {
    const width = pitch * shareOf(content);
    right += width;
    return { ...content, x: right - width / 2, width };
  });
  const nilX = right + 26;

  const columnAt = (position: number) =>
    columns.find((column) =>
      'fold' in column
        ? position > column.fold.foldFrom && position <= column.fold.foldFrom + column.fold.count
        : 'tower' in column && column.tower.rank === position,
    );
  const xOf = (position: number) => (position === 0 ? HEAD_X : (columnAt(position)?.x ?? nilX));
  const isShown = (position: number) => !('fold' in (columnAt(position) ?? {}));

  const shown = picture.towers.filter((slot): slot is Tower => !isFold(slot));
  const levelHeight = clamp(
    (room.height - BASE_HEIGHT) / picture.levels,
    LEVEL_HEIGHT.least,
    LEVEL_HEIGHT.most,
  );
  const baseY = picture.levels * levelHeight;
  return {
    columns,
    spans: spansOf(picture, shown, isShown).filter(({ from, to }) => xOf(from) < xOf(to)),
    pitch,
    levelHeight,
    baseY,
    nilX,
    xOf,
    isShown,
    /** The middle of a level. */
    yOf: (level: number) => baseY - (level + 0.5) * levelHeight,
    width: Math.max(room.width, nilX + 16),
    height: baseY + BASE_HEIGHT,
  };
}

export type Layout = ReturnType<typeof layOut>;
