import { STREAM } from '../../../engine/inspect/stream-dimensions.ts';
import type { PackedEntry, PackedNode } from '../../../engine/inspect/stream.ts';
import { type Fold, isFold } from '../../../engine/inspect/window.ts';
import { classes, size } from '../../format.ts';
import { useWords } from '../../text/bilingual.ts';
import { item } from '../drawing/figure.tsx';
import { Arrow, At, Label, unfolding } from '../drawing/shapes.tsx';
import { type Cell, Cells } from './cells.tsx';
import { entryCells, masterCells } from './elements.ts';
import { CELL_HEIGHT, GUTTER, INSET, type Layout, type PlacedBlock } from './layout.ts';
import { WORDS } from './words.ts';

interface RowProps {
  id: string;
  bytes: number;
  cells: Cell[];
  layout: Layout;
  isMaster?: boolean;
}

function Row({ id, bytes, cells, layout, isMaster }: RowProps) {
  const { x, y } = layout.cells;
  const baseline = layout.isNarrow ? 14.5 : y + 14;
  return (
    <>
      <Label
        x={INSET}
        y={baseline}
        face={isMaster ? 'value' : 'code'}
        room={layout.idWidth - 6}
        className="id"
      >
        {id}
      </Label>
      <g transform={`translate(${x} ${y})`}>
        <Cells cells={cells} />
      </g>
      <Label x={layout.logWidth - INSET} y={baseline} face="tiny" anchor="end">
        {size(bytes)}
      </Label>
    </>
  );
}

function Entry({ entry, node, layout }: { entry: PackedEntry; node: PackedNode; layout: Layout }) {
  const words = useWords(WORDS);
  const { mark, isDeleted } = entry;
  const { x, y, width } = layout.cells;
  return (
    <g
      className={classes('entry', isDeleted && 'is-tombstone', mark === 'written' && 'is-written')}
      {...item(words.entry(entry))}
    >
      <Row
        id={entry.id}
        bytes={entry.bytes}
        cells={entryCells(entry, node, layout)}
        layout={layout}
      />
      {mark && (
        <rect
          className={classes('box hollow', mark)}
          x={x}
          y={y}
          width={width}
          height={CELL_HEIGHT}
          rx={2}
        />
      )}
    </g>
  );
}

function MasterEntry({ node, layout }: { node: PackedNode; layout: Layout }) {
  const words = useWords(WORDS);
  const cells = masterCells(node, layout);
  return (
    <g className="master" {...item(words.node(node))}>
      <Row id={node.masterId} bytes={node.bytes} cells={cells} layout={layout} isMaster />
    </g>
  );
}

function FoldRow({
  fold,
  text,
  x = 0,
  width,
}: {
  fold: Fold;
  text: string;
  x?: number;
  width: number;
}) {
  return (
    <g {...unfolding(text, fold)}>
      <rect className="fold" x={x} y={1.5} width={width} height={STREAM.fold - 3} rx={5} />
      <Label x={x + width / 2} y={14} face="note" anchor="middle" room={width}>
        {text}
      </Label>
    </g>
  );
}

/** A node with its branch of the radix tree, a fold over whole nodes, or the place of freed ones. */
export function Block({ placed, layout }: { placed: PlacedBlock; layout: Layout }) {
  const words = useWords(WORDS);
  const { block, y: top, height, rows, hasColumnNames } = placed;
  const { logWidth, rowHeight } = layout;
  if (block.kind === 'folded')
    return (
      <FoldRow fold={block} text={words.foldedNodes(block.nodes, block.count)} width={logWidth} />
    );
  if (block.kind === 'freed') {
    return (
      <g className="removed" {...item(words.freed(block))}>
        <rect className="box removed" width={logWidth} height={height} rx={6} />
        <Label x={logWidth / 2} y={14} face="note" anchor="middle" room={logWidth - 8}>
          {words.freed(block)}
        </Label>
      </g>
    );
  }
  return (
    <>
      <Arrow from={[4 - GUTTER, 14]} to={[-2, 14]} className={block.mark} />
      <rect className="panel" width={logWidth} height={rowHeight + 2.5} rx={7} />
      <rect
        className={classes('box hollow', block.mark === 'written' && 'written')}
        width={logWidth}
        height={height}
        rx={7}
      />
      <At y={STREAM.padding / 2}>
        <MasterEntry node={block} layout={layout} />
      </At>
      {hasColumnNames && (
        <ColumnNames of="entry" y={rowHeight + STREAM.columnNames} layout={layout} />
      )}
      {rows.map(({ row, y }) => (
        <At key={isFold(row) ? `fold ${row.foldFrom}` : row.id} y={y - top}>
          {isFold(row) ? (
            <FoldRow
              fold={row}
              text={words.foldedEntries(row.count)}
              x={INSET}
              width={logWidth - 2 * INSET}
            />
          ) : (
            <Entry entry={row} node={block} layout={layout} />
          )}
        </At>
      ))}
    </>
  );
}

/** The names of a master entry's elements, or of any other entry's, over their columns. */
export function ColumnNames({
  of,
  y,
  layout,
}: {
  of: 'master' | 'entry';
  y: number;
  layout: Layout;
}) {
  const columns = useWords(WORDS).columns[of];
  const { x, lead, body, parts } = layout.cells;
  const widths = [...lead, body, parts];
  return columns.map(([name, meaning], index) => (
    <g key={name}>
      <title>{meaning}</title>
      <Label
        x={widths.slice(0, index).reduce((sum, each) => sum + each, x + widths[index] / 2)}
        y={y}
        face="note"
        anchor="middle"
      >
        {name}
      </Label>
    </g>
  ));
}
