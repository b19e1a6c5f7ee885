import { useWords } from '../../text/bilingual.ts';
import { useText } from '../../text/text.ts';
import { Figure } from '../drawing/figure.tsx';
import { type Face, heightOf } from '../drawing/measure.ts';
import { At, Paragraph } from '../drawing/shapes.tsx';
import type { ViewProps } from '../registry.ts';
import { cellGrid } from './cell-grid.tsx';
import { type Block, columnsFor } from './layout.ts';
import { outline } from './outline.ts';
import { across, down } from './pipeline.tsx';
import './plan.css';
import { rangeStrip } from './range-strip.tsx';
import { runs } from './runs.tsx';
import { turns } from './turns.tsx';
import { venn } from './venn.tsx';
import { WORDS } from './words.ts';

const GAP = 8;
const VENN_WIDTH = 290;
/** From this width, a plan that runs down the page has the rest beside it. */
const TWO_COLUMNS = 680;

function stacked(...blocks: (Block | undefined)[]): Block {
  let top = 0;
  const node = blocks.map((block, index) => {
    if (!block) return undefined;
    const y = top;
    top += block.height + GAP;
    return (
      <At key={index} y={y}>
        {block.node}
      </At>
    );
  });
  return { node, height: Math.max(top - GAP, 0) };
}

function beside(left: Block | undefined, x: number, right: Block | undefined): Block {
  return {
    height: Math.max(left?.height ?? 0, right?.height ?? 0),
    node: (
      <>
        {left?.node}
        <At x={x}>{right?.node}</At>
      </>
    ),
  };
}

function paragraph(text: string | undefined, face: Face, room: number): Block | undefined {
  if (!text) return undefined;
  return {
    height: heightOf(text, face, room),
    node: (
      <Paragraph y={face === 'headline' ? 15 : 11} face={face} room={room}>
        {text}
      </Paragraph>
    ),
  };
}

export default function PlanView({ picture, width }: ViewProps<'plan'>) {
  const words = useWords(WORDS);
  const { compass } = useText().geohash;
  const { headline, reason, cards, caption } = outline(picture, words);
  const columns = columnsFor(cards.length, width);

  function insets(room: number): Block | undefined {
    if (picture.isPartial) return undefined;
    if (!picture.trials)
      return rangeStrip(picture, room, words) ?? cellGrid(picture, room, words, compass);
    if (room < 2 * VENN_WIDTH)
      return stacked(runs(picture, room, words), venn(picture, room, words));
    const left = room - VENN_WIDTH;
    return beside(runs(picture, left, words), left, venn(picture, VENN_WIDTH, words));
  }
  const details = (room: number) => stacked(turns(picture, columns, room, words), insets(room));

  let body: Block;
  if (columns) body = stacked(across(picture, cards, columns, words), details(width));
  else if (width < TWO_COLUMNS) body = stacked(down(picture, cards, width, words), details(width));
  else
    body = beside(down(picture, cards, width * 0.45, words), width * 0.47, details(width * 0.53));

  const whole = stacked(
    paragraph(headline, 'headline', width),
    paragraph(reason, 'plain', width),
    body,
  );
  return (
    <Figure name={words.name} caption={caption} width={width} height={whole.height}>
      {whole.node}
    </Figure>
  );
}
