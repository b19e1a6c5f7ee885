import { STREAM } from '../../../engine/inspect/stream-dimensions.ts';
import type { GroupSummary, Holder, Holding } from '../../../engine/inspect/stream-groups.ts';
import { isFold } from '../../../engine/inspect/window.ts';
import { classes, count, readable } from '../../format.ts';
import { useWords } from '../../text/bilingual.ts';
import { item } from '../drawing/figure.tsx';
import { fit, widthOf } from '../drawing/measure.ts';
import { At, Label } from '../drawing/shapes.tsx';
import { CELL_HEIGHT, type Layout, levelOf } from './layout.ts';
import { WORDS } from './words.ts';

const RAIL = 6;
const CHIP_LEFT = 16;

function Chip({ holding, width }: { holding: Holding; width: number }) {
  return (
    <rect
      className={classes('box', holding.mark)}
      width={width}
      height={CELL_HEIGHT}
      rx={CELL_HEIGHT / 2}
    />
  );
}

/** A group beside the entries: a rail down to its position, and who holds each pending entry. */
export function Lane({
  group,
  index,
  layout,
}: {
  group: GroupSummary;
  index: number;
  layout: Layout;
}) {
  const words = useWords(WORDS);
  const { width } = layout.lane;
  const chipWidth = width - CHIP_LEFT;
  const level = levelOf(layout, group.reach);
  return (
    <>
      <Label y={STREAM.heading - 8} face="strong" room={width}>
        {readable(group.name)}
      </Label>
      <path className="arrow distant" d={`M${RAIL} ${level}V${layout.end}`} />
      <path className="rail" d={`M${RAIL} ${STREAM.heading - 2}V${level}`} />
      {layout.rows.map(({ row, y }) => {
        const holding = isFold(row) ? undefined : row.holdings[index];
        return (
          holding && (
            <At key={holding.id} x={CHIP_LEFT} y={y + layout.cells.y} className={holding.mark}>
              <Chip holding={holding} width={chipWidth} />
              <Label x={chipWidth / 2} y={14} face="code" anchor="middle" room={chipWidth - 8}>
                {holding.consumer === undefined ? words.nobody : readable(holding.consumer)}
              </Label>
            </At>
          )
        );
      })}
      <At y={level} className={classes('position', group.hasMoved && 'written')}>
        <path d={`M-7 0l8 -4.5v9zM0 0H${width}`} />
      </At>
    </>
  );
}

function HolderRow({ holder }: { holder: Holder }) {
  const words = useWords(WORDS);
  const { nameWidth, holdingWidth } = STREAM.holder;
  const { name, holdings } = holder;
  const shownName = name === undefined ? words.nobody : readable(name);
  const rest = holder.count - holdings.filter(({ delivery }) => delivery).length;
  const width = holdingWidth - 6;
  return (
    <>
      <Label x={10} y={14} face="code" room={nameWidth - 16}>
        {shownName}
      </Label>
      {holdings.map((holding, index) => {
        const state = words.state(holding);
        return (
          <At
            key={holding.id}
            x={nameWidth + index * holdingWidth}
            className={classes('holding', holding.mark, holding.isGone && 'is-gone')}
            {...item(words.holding(shownName, holding))}
          >
            <Chip holding={holding} width={width} />
            <Label
              x={9}
              y={13.5}
              face="tiny"
              className="id"
              room={width - 22 - widthOf(state, 'note')}
            >
              {holding.id}
            </Label>
            <Label x={width - 9} y={13.5} face="note" anchor="end">
              {state}
            </Label>
          </At>
        );
      })}
      {(rest > 0 || holdings.length === 0) && (
        <Label x={nameWidth + holdings.length * holdingWidth} y={14} face="note">
          {rest > 0 ? `+${count(rest)}` : words.holdsNothing}
        </Label>
      )}
    </>
  );
}

/** A group's consumers, each with its pending entries. */
export function Consumers({ group, width }: { group: GroupSummary; width: number }) {
  const words = useWords(WORDS);
  const name = fit(readable(group.name), 'strong', width / 4);
  const left = widthOf(name, 'strong') + 12;
  return (
    <>
      <g {...item(words.group(group))}>
        <path className="divider" d={`M0 4H${width}`} />
        <Label y={22} face="strong">
          {name}
        </Label>
        <Label x={left} y={22} face="note" room={width - left}>
          {words.progress(group)}
        </Label>
      </g>
      {group.holders.map((holder, index) => (
        <At key={JSON.stringify([holder.name])} y={30 + index * STREAM.holder.height}>
          <HolderRow holder={holder} />
        </At>
      ))}
    </>
  );
}
