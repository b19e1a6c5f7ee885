import { groupHeight, STREAM } from '../../../engine/inspect/stream-dimensions.ts';
import type { StreamBlock } from '../../../engine/inspect/stream.ts';
import { useWords } from '../../text/bilingual.ts';
import { Figure } from '../drawing/figure.tsx';
import { At, Label } from '../drawing/shapes.tsx';
import type { ViewProps } from '../registry.ts';
import { Consumers, Lane } from './groups.tsx';
import { GUTTER, INSET, layOut } from './layout.ts';
import { Block, ColumnNames } from './nodes.tsx';
import './stream.css';
import { WORDS } from './words.ts';

export { sentences } from './sentences.ts';

function keyOf(block: StreamBlock): string {
  if (block.kind === 'node') return block.masterId;
  return block.kind === 'folded' ? `fold ${block.foldFrom}` : block.kind;
}

export default function StreamView({ picture, width }: ViewProps<'stream'>) {
  const words = useWords(WORDS);
  const { groups, lastId, nodeCount } = picture;
  const layout = layOut(picture, width);
  const { placed, lane, end } = layout;
  const lastNode = placed.findLast(({ block }) => block.kind === 'node');
  const topOf = (index: number) =>
    groups
      .slice(0, index)
      .reduce((y, { holders }) => y + groupHeight(holders.length), end + STREAM.fold);

  return (
    <Figure
      name={words.name}
      caption={words.caption(picture)}
      width={width}
      height={topOf(groups.length)}
    >
      {lastNode && (
        <>
          <path className="arrow" d={`M4 ${STREAM.heading - 12}V${lastNode.y + 14}`} />
          <circle className="dot" cx={4} cy={STREAM.heading - 12} r={3.5} />
          {!layout.isNarrow && (
            <Label x={13} y={STREAM.heading - 8} face="note">
              {words.tree}
            </Label>
          )}
          <At x={GUTTER}>
            <ColumnNames of="master" y={STREAM.heading - 8} layout={layout} />
          </At>
        </>
      )}
      {placed.length === 0 && (
        <rect
          className="fold"
          x={GUTTER}
          y={STREAM.heading}
          width={layout.logWidth}
          height={layout.rowHeight}
          rx={7}
        />
      )}
      {placed.map((each) => (
        <At key={keyOf(each.block)} x={GUTTER} y={each.y}>
          <Block placed={each} layout={layout} />
        </At>
      ))}
      <At x={GUTTER + INSET} y={end}>
        <Label y={11} face="note" room={width - GUTTER - INSET}>
          {nodeCount === 0 ? words.empty(lastId) : words.next(lastId)}
        </Label>
      </At>
      {groups.map((group, index) => (
        <g key={group.name}>
          <At x={lane.left + index * lane.pitch} aria-hidden>
            <Lane group={group} index={index} layout={layout} />
          </At>
          <At y={topOf(index)}>
            <Consumers group={group} width={width} />
          </At>
        </g>
      ))}
    </Figure>
  );
}
