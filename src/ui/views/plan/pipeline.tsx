/** The stages as cards, with the members that get from each to the next as a band. */
import type { Bytes } from '../../../engine/bytes.ts';
import type { PlanPicture } from '../../../engine/inspect/plan.ts';
import type { View } from '../../../engine/inspect/views.ts';
import { classes, count, readable } from '../../format.ts';
import { setState } from '../../state/store.ts';
import { brief } from '../../text/naming.ts';
import { item } from '../drawing/figure.tsx';
import { widthOf } from '../drawing/measure.ts';
import { Arrow, At, button, Label } from '../drawing/shapes.tsx';
import { type Block, type Columns, FLOW_WIDTH, RESULT_WIDTH } from './layout.ts';
import { type Card, fateOf } from './outline.ts';
import type { Words } from './words.ts';

const ACROSS = { card: 112, exits: 24 };
const DOWN = { card: 68, gap: 32 };
const THICKEST_FLOW = 40;
const MOST_CARDS = 24;

/** The member that is being followed is looked for there too. */
const openPicture = (key: Bytes, view: View): void =>
  setState((state) => ({
    view: { key, view, member: state.view.member },
    position: { ...state.position, step: undefined },
  }));

interface BoxProps {
  picture: PlanPicture;
  words: Words;
  width: number;
  /** A tall box has a line for each fact. A low one is wide, and pairs them. */
  isTall: boolean;
}

function Opener({ label, x, open }: { label: string; x: number; open: () => void }) {
  return (
    <At x={x} y={3} className="opener" {...button(label, open)}>
      <title>{label}</title>
      <rect className="halo" width={24} height={24} rx={7} />
      <Arrow from={[8, 16]} to={[16, 8]} />
    </At>
  );
}

function StageCard({
  picture,
  words,
  width,
  isTall,
  card,
  order,
}: BoxProps & { card: Card; order: number }) {
  const { title, fact = '', note = '', work, opens } = card;
  const role = `${order + 1} · ${card.role}`;
  const isMap = picture.details.algorithm === 'geo';
  const open = opens && (() => openPicture(opens.key, isMap ? 'geohash' : 'structure'));
  const exits = card.exits(picture.flows[order].dropped);
  const isPlainOrder =
    'stages' in picture.details && picture.inputs.every(({ weight }) => weight === 1);
  const spoken = [title, fact, isPlainOrder ? '' : note, ...work, exits].filter(Boolean).join(', ');
  const room = width - 20;
  const tone = order === 0 ? 'read' : undefined;
  return (
    <>
      <g {...item(`${role}: ${spoken}`)} className={classes(open && 'opens')} onClick={open}>
        <rect
          className={classes('box', tone)}
          width={width}
          height={isTall ? ACROSS.card : DOWN.card}
          rx={10}
        />
        <Label x={10} y={19} face="note" className={tone} room={room - 18}>
          {role}
        </Label>
        <Label x={10} y={38} face="value" room={isTall ? room : room - widthOf(fact, 'note') - 8}>
          {title}
        </Label>
        {isTall ? (
          <>
            <Label x={10} y={54} face="note" room={room + 8}>
              {fact}
            </Label>
            <Label x={10} y={68} face="note" room={room + 8}>
              {note}
            </Label>
            {work.map((line, index) => (
              <Label key={index} x={10} y={86 + 16 * index} face="strong" room={room + 8}>
                {line}
              </Label>
            ))}
          </>
        ) : (
          <>
            <Label x={width - (open ? 30 : 10)} y={19} face="note" anchor="end" room={room / 2}>
              {note}
            </Label>
            <Label x={width - 10} y={38} face="note" anchor="end">
              {fact}
            </Label>
            <Label x={10} y={57} face="strong" room={room}>
              {work.join(', ')}
            </Label>
          </>
        )}
      </g>
      {open && (
        <Opener
          label={(isMap ? words.openMap : words.open)(brief(opens.key))}
          x={width - 27}
          open={open}
        />
      )}
    </>
  );
}

function ResultCard({ picture, words, width, isTall }: BoxProps) {
  const { size, destination } = picture.result;
  const fate = fateOf(picture, words);
  const isStored = destination !== undefined;
  const open = isStored && size > 0 ? () => openPicture(destination, 'structure') : undefined;
  const corner = isTall ? { x: 10 } : { x: width - 10, anchor: 'end' as const };
  const where = isStored ? `, ${brief(destination)}, ${fate.join(' ')}` : '';
  return (
    <>
      <g
        {...item(`${words.result}: ${count(size)}${where}`)}
        className={classes(open && 'opens')}
        onClick={open}
      >
        <rect
          className="box written"
          width={width}
          height={isTall ? ACROSS.card : DOWN.card}
          rx={10}
        />
        <Label x={10} y={19} face="note" className="written">
          {words.result}
        </Label>
        {isStored && (
          <Label {...corner} y={38} face="value" room={width - (isTall ? 16 : 130)}>
            {readable(destination.slice(0, 200))}
          </Label>
        )}
        <Label x={10} y={isTall ? 64 : 50} face="large">
          {count(size)}
        </Label>
        {(isTall ? fate : [fate.join(' ')]).map((line, index) => (
          <Label
            key={index}
            {...corner}
            y={isTall ? 86 + 15 * index : 56}
            face="note"
            className="member"
          >
            {line}
          </Label>
        ))}
      </g>
      {open && <Opener label={words.open(brief(destination!))} x={width - 27} open={open} />}
    </>
  );
}

/** It points right, and is as thick as its members are many. */
function Band({ picture, order, length }: { picture: PlanPicture; order: number; length: number }) {
  const { flows, inputs } = picture;
  const most = flows.reduce((largest, { passed }) => Math.max(largest, passed), inputs[0].size);
  const { passed } = flows[order];
  const half = passed > 0 ? Math.max((THICKEST_FLOW * passed) / most, 2) / 2 : 0;
  return <path className="flow" d={`M0 ${-half}h${length - 10}l9 ${half}l-9 ${half}H0Z`} />;
}

export function across(picture: PlanPicture, cards: Card[], columns: Columns, words: Words): Block {
  const { card: width, leftOf } = columns;
  const { flows } = picture;
  const shared = { picture, words, isTall: true };
  return {
    height: ACROSS.card + ACROSS.exits,
    node: (
      <>
        {cards.map((card, order) => {
          const { passed, dropped } = flows[order];
          return (
            <At key={order} x={leftOf(order)}>
              <StageCard {...shared} card={card} order={order} width={width} />
              <At x={width} y={ACROSS.card / 2 + 10}>
                <Band picture={picture} order={order} length={FLOW_WIDTH} />
                <Label
                  x={FLOW_WIDTH / 2}
                  y={-THICKEST_FLOW / 2 - 6}
                  face={passed < 100_000 ? 'value' : 'tiny'}
                  anchor="middle"
                  className="read over-lines"
                >
                  {count(passed)}
                </Label>
              </At>
              {dropped > 0 && (
                <At x={15} y={ACROSS.card}>
                  <Arrow from={[0, 1]} to={[0, 20]} className="removed" />
                  <Label x={10} y={19} className="removed" room={width + 20}>
                    {card.exits(dropped)}
                  </Label>
                </At>
              )}
            </At>
          );
        })}
        <At x={leftOf(cards.length)}>
          <ResultCard {...shared} width={RESULT_WIDTH} />
        </At>
      </>
    ),
  };
}

export function down(picture: PlanPicture, cards: Card[], room: number, words: Words): Block {
  const width = room - 2;
  const shown = cards.slice(0, MOST_CARDS);
  const hidden = cards.length - shown.length;
  const pitch = DOWN.card + DOWN.gap;
  const resultTop = shown.length * pitch + (hidden > 0 ? DOWN.gap : 0);
  const shared = { picture, words, width, isTall: false };
  return {
    height: resultTop + DOWN.card + 2,
    node: (
      <At x={1}>
        {shown.map((card, order) => {
          const { passed, dropped } = picture.flows[order];
          return (
            <At key={order} y={order * pitch}>
              <StageCard {...shared} card={card} order={order} />
              <At y={DOWN.card}>
                <g transform="translate(32 0) rotate(90)">
                  <Band picture={picture} order={order} length={DOWN.gap} />
                </g>
                <Label x={60} y={21} face="value" className="read">
                  {count(passed)}
                </Label>
                {dropped > 0 && (
                  <Label
                    x={width - 10}
                    y={21}
                    anchor="end"
                    className="removed"
                  >{`↳ ${card.exits(dropped)}`}</Label>
                )}
              </At>
            </At>
          );
        })}
        {hidden > 0 && (
          <Label x={10} y={resultTop - 14}>
            {words.moreStages(hidden)}
          </Label>
        )}
        <At y={resultTop}>
          <ResultCard {...shared} />
        </At>
      </At>
    ),
  };
}
