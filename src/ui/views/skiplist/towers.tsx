import type { SkipListPicture, Tower } from '../../../engine/inspect/skiplist.ts';
import { classes, count, readable, score } from '../../format.ts';
import { useText } from '../../text/text.ts';
import { item } from '../drawing/figure.tsx';
import { widthOf } from '../drawing/measure.ts';
import { Arrow, At, Label, unfolding } from '../drawing/shapes.tsx';
import { CELL_WIDTH, type Column, HEAD_X, type Layout, type Span } from './layout.ts';

const LABEL_SPILL = 14;
const ROOMY_LEVEL = 32;
const BASE = { gap: 13, height: 40 };

function Cells({
  height,
  layout,
  className,
}: {
  height: number;
  layout: Layout;
  className?: string;
}) {
  const { levelHeight } = layout;
  return Array.from({ length: height }, (_, level) => (
    <g key={level} transform={`translate(0 ${-(level + 1) * levelHeight})`}>
      <rect
        className={classes('box', className)}
        x={-CELL_WIDTH / 2}
        y={1}
        width={CELL_WIDTH}
        height={levelHeight - 2}
        rx={5}
      />
      <circle className="dot" cy={levelHeight / 2} r={2.4} />
    </g>
  ));
}

function Base({
  entry,
  width,
  className,
}: {
  entry: Pick<Tower, 'score' | 'member'>;
  width: number;
  className?: string;
}) {
  const inner = width - BASE.gap;
  return (
    <>
      <rect
        className={classes('box', className)}
        x={-inner / 2}
        y={1}
        width={inner}
        height={BASE.height}
        rx={7}
      />
      <Label y={18} face="value" anchor="middle" room={inner - 2}>
        {score(entry.score)}
      </Label>
      <Label
        y={34}
        face={inner < 64 ? 'tiny' : 'code'}
        anchor="middle"
        room={inner - 2}
        className="member"
      >
        {readable(entry.member)}
      </Label>
    </>
  );
}

function ColumnShape({ column, layout }: { column: Column; layout: Layout }) {
  const { skiplist: words } = useText();
  const { x, width } = column;
  const y = layout.baseY;

  if ('fold' in column) {
    return (
      <At x={x} y={y} {...unfolding(words.folded(column.fold.count), column.fold)}>
        <rect className="fold" x={-7} y={-y + 1} width={14} height={y - 2} rx={7} />
        <Label y={15} face="tiny" anchor="middle" className="member">
          {count(column.fold.count)}
        </Label>
        <Label y={33} face="note" anchor="middle">
          {words.nodes}
        </Label>
      </At>
    );
  }
  if ('removed' in column) {
    return (
      <At x={x} y={y} {...item(words.removed(column.removed))}>
        <Base entry={column.removed} width={width} className="removed" />
        <Label y={56} face="note" anchor="middle" className="removed">
          {words.unlinked}
        </Label>
      </At>
    );
  }
  const { tower } = column;
  const edge = (BASE.gap - width) / 2;
  return (
    <At x={x} y={y} className="tower" {...item(words.tower(tower))}>
      <Cells
        height={Math.min(tower.height, y / layout.levelHeight + 0.5)}
        layout={layout}
        className={tower.mark}
      />
      <Base entry={tower} width={width} className={tower.mark} />
      {tower.backward !== undefined && (
        <Arrow from={[edge, 21]} to={[edge - BASE.gap + 1.5, 21]} className="faint" />
      )}
      <Label y={56} face="tiny" anchor="middle">
        {count(tower.rank - 1)}
      </Label>
    </At>
  );
}

function Link({ link, layout }: { link: Span; layout: Layout }) {
  const { skiplist: words } = useText();
  const { xOf, isShown } = layout;
  const { from, to, span, hops, style } = link;
  const reach = (position: number) => (isShown(position) ? CELL_WIDTH / 2 + 1 : 8);
  const y = layout.yOf(link.level);
  const [left, right] = [xOf(from) + reach(from), xOf(to) - reach(to)];

  const isNews = style === 'read' || style === 'written';
  const face = isNews ? 'value' : 'tiny';
  const text = span === undefined ? '' : count(span);
  const width = widthOf(text, face);
  // A number too long for its arrow spills to the right, and is left out unless it matters.
  // The route may be on its way down inside a fold, so none spills into one.
  const room = right - left + (isShown(to) ? LABEL_SPILL : 1);
  const isLabelled = text !== '' && (isNews || width <= room);
  return (
    <g className="link" data-span={span} data-style={style}>
      <title>{hops > 1 ? `${text}, ${words.leg(hops)}` : text}</title>
      <Arrow from={[isShown(from) ? xOf(from) : left, y]} to={[right, y]} className={style} />
      {isLabelled && (
        <At x={Math.max((left + right) / 2 - 1, left + width / 2)} y={y - 4.5}>
          <Label face={face} anchor="middle" className={classes('over-lines', style)}>
            {text}
          </Label>
          {hops > 1 && layout.levelHeight >= ROOMY_LEVEL && (
            <Label y={17} face="tiny" anchor="middle" className="over-lines read">
              {words.leg(hops)}
            </Label>
          )}
        </At>
      )}
    </g>
  );
}

const keyOf = (column: Column): string => {
  if ('tower' in column) return `node ${column.tower.node}`;
  return 'fold' in column ? `fold ${column.fold.foldFrom}` : `removed ${column.removed.member}`;
};

export function Towers({ picture, layout }: { picture: SkipListPicture; layout: Layout }) {
  const { skiplist: words } = useText();
  const { baseY, nilX, xOf, yOf } = layout;
  const { levels, route } = picture;
  const descents = route?.drops.filter(({ level }) => level > 0) ?? [];
  return (
    <>
      {Array.from({ length: levels }, (_, level) => (
        <Label key={level} y={yOf(level) + 4} face="tiny">{`L${level + 1}`}</Label>
      ))}
      <Label y={baseY + 56} face="note">
        {words.rank}
      </Label>
      <At x={HEAD_X} y={baseY}>
        <Cells
          height={levels}
          layout={layout}
          className={route && route.goal !== 'climb' ? 'read' : 'shaded'}
        />
        <Label y={25} face="note" anchor="middle">
          {words.head}
        </Label>
      </At>
      <At x={nilX} y={baseY}>
        <rect
          className="box shaded"
          x={-CELL_WIDTH / 2}
          y={1 - baseY}
          width={CELL_WIDTH / 2}
          height={baseY - 2}
          rx={5}
        />
        <Label x={-CELL_WIDTH / 4} y={25} face="note" anchor="middle">
          nil
        </Label>
      </At>
      {layout.columns.map((column) => (
        <ColumnShape key={keyOf(column)} column={column} layout={layout} />
      ))}
      {layout.spans.map((link) => (
        <Link key={link.id} link={link} layout={layout} />
      ))}
      {descents.map(({ at, level }) => (
        <Arrow
          key={level}
          from={[xOf(at), yOf(level)]}
          to={[xOf(at), yOf(level - 1) - 4]}
          className="read"
        />
      ))}
    </>
  );
}
