import type { PlanPicture, Stage } from '../../../engine/inspect/plan.ts';
import { classes, count, readable } from '../../format.ts';
import { useText } from '../../text/text.ts';
import { Figure, item } from '../drawing/figure.tsx';
import { clamp, heightOf } from '../drawing/measure.ts';
import { Arrow, At, Label, Paragraph } from '../drawing/shapes.tsx';
import type { ViewProps } from '../registry.ts';

const CARD_HEIGHT = 112;
const EXITS_HEIGHT = 58;
const ROW_HEIGHT = 24;
const FLOW = { width: 46, thickest: 44 };
const RESULT_WIDTH = 84;

interface Grid {
  card: number;
  leftOf: (column: number) => number;
}

const leaving = (order: number, stages: Stage[]): number =>
  stages.slice(0, order + 1).reduce((left, { misses }) => left - misses, stages[0].taken);

function StageCard({ stage, order, width }: { stage: Stage; order: number; width: number }) {
  const { plan: words } = useText();
  const { key, size, encoding, position, taken, hits, misses } = stage;
  const room = width - 20;
  const role = order === 0 ? words.drives : words.probed(order);
  const work = order === 0 ? words.taken(taken) : words.probes(hits + misses, hits);
  return (
    <g
      {...item(
        `${role}: ${readable(key)}, ${words.input(size, encoding)}, ${work}, ${words.exits(misses)}`,
      )}
    >
      <rect
        className={classes('box', order === 0 && 'read')}
        width={width}
        height={CARD_HEIGHT}
        rx={10}
      />
      <Label x={10} y={20} face="note" className={order === 0 ? 'read' : undefined} room={room}>
        {role}
      </Label>
      <Label x={10} y={40} face="value" room={room}>
        {readable(key)}
      </Label>
      <Label x={10} y={58} face="note" room={room}>
        {words.input(size, encoding)}
      </Label>
      <Label x={10} y={74} face="note" room={room}>
        {words.typed(position + 1)}
      </Label>
      <Label x={10} y={99} face="strong" room={room}>
        {work}
      </Label>
    </g>
  );
}

/** The members that get from one stage to the next, as a band as thick as they are many. */
function Flow({ members, most }: { members: number; most: number }) {
  const thickness = members > 0 ? Math.max((FLOW.thickest * members) / most, 2) : 0;
  const half = thickness / 2;
  return (
    <At y={CARD_HEIGHT / 2 + 8}>
      <path className="flow" d={`M0 ${-half}h${FLOW.width - 10}l9 ${half}l-9 ${half}H0Z`} />
      <Label
        x={FLOW.width / 2}
        y={-half - 6}
        face="value"
        anchor="middle"
        className="read over-lines"
      >
        {count(members)}
      </Label>
    </At>
  );
}

function Turns({
  picture: { turns, stages, isUnderWay },
  grid,
}: {
  picture: PlanPicture;
  grid: Grid;
}) {
  const { plan: words } = useText();
  const { card, leftOf } = grid;
  const resultLeft = leftOf(stages.length);
  return turns.map(({ member, answers, kept }, row) => {
    const missedAt = answers.indexOf('miss');
    const isOpen = isUnderWay && !kept && missedAt === -1;
    const verdicts = answers.map((answer, order) =>
      answer ? words.answers[answer] : missedAt !== -1 && order > missedAt ? words.spared : '',
    );
    return (
      <At
        key={member}
        y={row * ROW_HEIGHT}
        {...item(`${readable(member)}: ${verdicts.filter(Boolean).join(', ')}`)}
      >
        <rect
          className={classes('stripe', row % 2 === 0 && 'is-even', isOpen && 'is-open')}
          width={resultLeft + RESULT_WIDTH}
          height={ROW_HEIGHT}
          rx={5}
        />
        <Label x={11} y={16.5} face="code" room={card - 20}>
          {readable(member)}
        </Label>
        {verdicts.map(
          (verdict, order) =>
            verdict && (
              <Label
                key={order}
                x={leftOf(order) + 10}
                y={16.5}
                face={answers[order] ? 'plain' : 'note'}
                className={answers[order] && (answers[order] === 'hit' ? 'read' : 'removed')}
              >
                {verdict}
              </Label>
            ),
        )}
        {kept && (
          <Label
            x={resultLeft + 10}
            y={16.5}
            face="value"
            className="written"
            room={RESULT_WIDTH - 14}
          >
            {readable(member)}
          </Label>
        )}
      </At>
    );
  });
}

export default function PlanView({ picture, width }: ViewProps<'plan'>) {
  const { plan: words } = useText();
  const { stages, outputs, turns } = picture;
  const [driver] = stages;
  const card = clamp((width - RESULT_WIDTH - 2) / stages.length - FLOW.width, 146, 220);
  const grid = { card, leftOf: (column: number) => 1 + column * (card + FLOW.width) };
  const resultLeft = grid.leftOf(stages.length);

  const headline =
    driver.size === 0
      ? words.empty(readable(driver.key))
      : words.headline(readable(driver.key), driver.size);
  const top = heightOf(headline, 'headline', width) + 12;
  const turnsTop = top + CARD_HEIGHT + EXITS_HEIGHT;
  const unlisted = driver.taken - turns.length;
  const probes = stages.reduce((sum, { hits, misses }) => sum + hits + misses, 0);
  const spared = driver.taken * (stages.length - 1) - probes;

  return (
    <Figure
      name={words.name}
      caption={picture.isUnderWay ? words.method : words.caption(probes, spared)}
      width={Math.max(width, resultLeft + RESULT_WIDTH + 1)}
      height={turnsTop + turns.length * ROW_HEIGHT + (unlisted > 0 ? 22 : 0)}
    >
      <Paragraph y={15} face="headline" room={width}>
        {headline}
      </Paragraph>
      {stages.map((stage, order) => (
        <At key={stage.position} x={grid.leftOf(order)} y={top}>
          <StageCard stage={stage} order={order} width={card} />
          <At x={card}>
            <Flow
              members={
                order === 0 ? stage.taken : picture.isUnderWay ? stage.hits : leaving(order, stages)
              }
              most={driver.size}
            />
          </At>
          {stage.misses > 0 && (
            <At x={18} y={CARD_HEIGHT}>
              <Arrow from={[0, 1]} to={[0, 30]} className="removed" />
              <Label x={10} y={27} className="removed" room={card + 14}>
                {words.exits(stage.misses)}
              </Label>
            </At>
          )}
        </At>
      ))}
      <At x={resultLeft} y={top} {...item(`${words.result}: ${outputs}`)}>
        <rect className="box written" width={RESULT_WIDTH} height={CARD_HEIGHT} rx={10} />
        <Label x={10} y={20} face="note" className="written">
          {words.result}
        </Label>
        <Label x={RESULT_WIDTH / 2} y={70} face="large" anchor="middle">
          {count(outputs)}
        </Label>
      </At>
      {turns.length > 0 && (
        <Label x={11} y={turnsTop - 7} face="note">
          {words.turns}
        </Label>
      )}
      <At y={turnsTop}>
        <Turns picture={picture} grid={grid} />
        {unlisted > 0 && (
          <Label x={11} y={turns.length * ROW_HEIGHT + 16} face="note">
            {words.unlisted(unlisted)}
          </Label>
        )}
      </At>
    </Figure>
  );
}
