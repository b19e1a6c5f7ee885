/** A few members, and what each stage made of them. The one that is being followed comes first. */
import type { Cell, Turn, Verdict } from '../../../engine/inspect/plan-reading.ts';
import type { PlanPicture } from '../../../engine/inspect/plan.ts';
import { CLIP_LENGTH } from '../../../engine/inspect/window.ts';
import { classes, distance, readable, score } from '../../format.ts';
import { look } from '../../state/actions.ts';
import { brief } from '../../text/naming.ts';
import { item } from '../drawing/figure.tsx';
import { clamp, heightOf, widthOf } from '../drawing/measure.ts';
import { At, button, Label, Paragraph } from '../drawing/shapes.tsx';
import { type Block, type Columns, FLOW_WIDTH, RESULT_WIDTH } from './layout.ts';
import type { Words } from './words.ts';

const ROW_HEIGHT = 21;
const BASELINE = 15;
const MOST_CELLS = 24;

const TONES: Partial<Record<Verdict, 'read' | 'removed'>> = {
  hit: 'read',
  clear: 'read',
  new: 'read',
  merged: 'read',
  reached: 'read',
  inside: 'read',
  miss: 'removed',
  excluded: 'removed',
  removed: 'removed',
  before: 'removed',
  leapt: 'removed',
  skipped: 'removed',
  beyond: 'removed',
  outside: 'removed',
  cut: 'removed',
};

/** Ten digits hide the noise of binary fractions. The reply has them all. */
const figure = (number: number): string => score(Number(number.toPrecision(10)));

function textOf(cell: Cell, order: number, picture: PlanPicture, words: Words): string {
  const { verdict, score: own, share, metres } = cell;
  if (share !== undefined) {
    const { weight } = picture.inputs[order];
    if (picture.terms.aggregate === 'COUNT' || weight === 1) return figure(share);
    return `${figure(own!)} × ${figure(weight)} = ${figure(share)}`;
  }
  if (metres !== undefined) return `${words.verdicts[verdict]}, ${distance(metres)}`;
  return own === undefined
    ? words.verdicts[verdict]
    : `${words.verdicts[verdict]} (${figure(own)})`;
}

interface Row {
  turn: Turn;
  isFollowed: boolean;
  name: string;
  /** By stage. */
  texts: (string | undefined)[];
  /** What the result has of it, or why no stage has anything to say. */
  outcome?: string;
}

function rowOf(turn: Turn, picture: PlanPicture, words: Words): Row {
  const { followed } = picture;
  const isFollowed = turn === followed?.turn;
  const texts = turn.cells
    .slice(0, MOST_CELLS)
    .map((cell, order) => cell && textOf(cell, order, picture, words));
  const name = readable(turn.member);
  let outcome: string | undefined;
  if (turn.kept) outcome = turn.score === undefined ? name : figure(turn.score);
  if (turn.cells.length === 0)
    outcome = followed?.isHeld?.includes(true) === false ? words.nowhere : words.notMet;
  return { turn, isFollowed, name, texts, outcome };
}

/** A member that was cut short on its way to the page can only be followed by Find. */
function actionOf({ turn: { member }, isFollowed, texts, outcome }: Row, words: Words) {
  const story = [...texts, outcome && `→ ${outcome}`].filter(Boolean).join(', ');
  if (!isFollowed && member.length >= CLIP_LENGTH) return item(`${brief(member)}: ${story}`);
  const label = (isFollowed ? words.unfollow : words.follow)(brief(member));
  return button(`${label}: ${story}`, () => look({ member: isFollowed ? undefined : member }));
}

function Cells({ row, columns }: { row: Row; columns: Columns }) {
  const { turn, name, texts, outcome } = row;
  const { card, leftOf } = columns;
  const firstWidth = Math.min(widthOf(texts[0] ?? '', 'plain'), card - 20);
  // It ends under its card, unless a long name pushes it on under the band.
  const firstEnd = clamp(19 + widthOf(name, 'code') + firstWidth, card - 9, leftOf(1) - 8);
  return (
    <>
      <Label x={11} y={BASELINE} face="code" room={card + FLOW_WIDTH - 28 - firstWidth}>
        {name}
      </Label>
      {texts.map((text, order) => {
        const tone = text && TONES[turn.cells[order]!.verdict];
        const isFirst = order === 0;
        return (
          text && (
            <Label
              key={order}
              x={isFirst ? firstEnd : leftOf(order) + 10}
              y={BASELINE}
              anchor={isFirst ? 'end' : undefined}
              face={tone || turn.cells[order]!.share !== undefined ? 'plain' : 'note'}
              className={tone}
              room={isFirst ? card - 20 : card + FLOW_WIDTH - 16}
            >
              {text}
            </Label>
          )
        );
      })}
      {outcome && (
        <Label
          x={leftOf(Math.max(texts.length, 1)) + 10}
          y={BASELINE}
          face={turn.kept ? 'value' : 'plain'}
          className={turn.kept ? 'written' : undefined}
          room={turn.kept ? RESULT_WIDTH - 12 : undefined}
        >
          {outcome}
        </Label>
      )}
    </>
  );
}

/** With no columns to stand in, each verdict carries its stage's number. */
const listed = ({ texts }: Row): string =>
  texts
    .flatMap((text, order) => (text ? `[${order + 1}]\u00a0${text.replaceAll(' ', '\u00a0')}` : []))
    .join(', ');

function Listing({ row, width }: { row: Row; width: number }) {
  const { turn, name, outcome } = row;
  return (
    <>
      <Label x={11} y={BASELINE} face="code" room={width / 2 - 16}>
        {name}
      </Label>
      {outcome && (
        <Label
          x={width - 10}
          y={BASELINE}
          anchor="end"
          face={turn.kept ? 'value' : 'note'}
          className={turn.kept ? 'written' : undefined}
          room={width / 2 - 10}
        >
          {turn.kept ? `→ ${outcome}` : outcome}
        </Label>
      )}
      <Paragraph x={11} y={BASELINE + 16} face="note" room={width - 22}>
        {listed(row)}
      </Paragraph>
    </>
  );
}

export function turns(
  picture: PlanPicture,
  columns: Columns | undefined,
  room: number,
  words: Words,
): Block | undefined {
  const { followed, flows, terms } = picture;
  const shown = followed ? [followed.turn, ...picture.turns] : picture.turns;
  if (shown.length === 0) return undefined;
  const width = columns ? columns.leftOf(flows.length) + RESULT_WIDTH : room;
  const title = words.turns(terms.aggregate);

  let bottom = heightOf(title, 'note', width - 11) + 1;
  const rows = shown.map((turn, index) => {
    const row = rowOf(turn, picture, words);
    const height = ROW_HEIGHT + (columns ? 0 : heightOf(listed(row), 'note', width - 22));
    const top = bottom;
    bottom += height;
    return (
      <At
        key={turn.member.length < CLIP_LENGTH ? `member ${turn.member}` : index}
        y={top}
        {...actionOf(row, words)}
      >
        <rect
          className={row.isFollowed ? 'box found' : classes('stripe', index % 2 === 0 && 'is-even')}
          x={1}
          width={width - 2}
          height={height - 1}
          rx={5}
        />
        {columns ? <Cells row={row} columns={columns} /> : <Listing row={row} width={width} />}
      </At>
    );
  });
  return {
    height: bottom,
    node: (
      <>
        <Paragraph x={11} y={11} face="note" room={width - 11}>
          {title}
        </Paragraph>
        {rows}
      </>
    ),
  };
}
