import { QUICKLIST_NODE } from '../../../engine/inspect/dimensions.ts';
import type { NodeSummary, QuicklistPicture } from '../../../engine/inspect/quicklist.ts';
import { isFold } from '../../../engine/inspect/window.ts';
import { classes, count, readable, size } from '../../format.ts';
import { useText } from '../../text/text.ts';
import { Figure, item } from '../drawing/figure.tsx';
import { Arrow, At, Label, Meter, unfolding } from '../drawing/shapes.tsx';
import type { ViewProps } from '../registry.ts';

const LINK = 26;
const CARD = { top: 22, width: QUICKLIST_NODE.width - LINK, height: 268, padding: 10 };
const FOLD_WIDTH = QUICKLIST_NODE.width * QUICKLIST_NODE.foldShare - LINK;
const ROW_HEIGHT = 26;

function NodeCard({ node, limits }: { node: NodeSummary; limits: QuicklistPicture['limits'] }) {
  const t = useText();
  const room = CARD.width - 2 * CARD.padding;
  const share = Math.max(node.count / limits.count, node.bytes / limits.bytes);
  return (
    <>
      <rect
        className={classes('box hollow', node.mark)}
        width={CARD.width}
        height={CARD.height}
        rx={10}
      />
      <At x={CARD.padding}>
        <Label y={22} face="strong" room={room}>
          {node.plain ? t.quicklist.plain : t.quicklist.holds(node.count)}
        </Label>
        {node.elements.map((element, row) => (
          <At key={row} y={34 + row * ROW_HEIGHT}>
            <rect
              className={isFold(element) ? 'fold' : classes('box', element.mark)}
              width={room}
              height={ROW_HEIGHT - 3}
              rx={5}
            />
            <Label
              x={room / 2}
              y={16}
              face={isFold(element) ? 'note' : 'code'}
              anchor="middle"
              room={room - 10}
            >
              {isFold(element) ? t.bytes.folded(element.count) : readable(element.value)}
            </Label>
          </At>
        ))}
        <At y={CARD.height - 38}>
          <Meter width={room} share={share} />
          <Label y={24} face="tiny" room={room}>
            {limits.count === Infinity
              ? `${size(node.bytes)} / ${size(limits.bytes)}`
              : `${node.count} / ${count(limits.count)} · ${size(node.bytes)}`}
          </Label>
        </At>
      </At>
    </>
  );
}

export default function QuicklistView({ picture, width }: ViewProps<'quicklist'>) {
  const { quicklist: words } = useText();
  const { nodes, nodeCount, limits } = picture;
  const leftOf = (slots: number) =>
    nodes
      .slice(0, slots)
      .reduce((sum, node) => sum + LINK + (isFold(node) ? FOLD_WIDTH : CARD.width), 2);
  const middle = CARD.height / 2;
  return (
    <Figure
      name={words.name}
      caption={words.caption(nodeCount)}
      width={Math.max(width, leftOf(nodes.length) - LINK + 2)}
      height={CARD.top + CARD.height + 2}
    >
      {nodes.map((node, slot) => (
        <At key={isFold(node) ? `fold ${node.foldFrom}` : node.index} x={leftOf(slot)} y={CARD.top}>
          {slot > 0 && <Arrow from={[-LINK, middle - 8]} to={[-2, middle - 8]} />}
          {slot > 0 && (
            <Arrow from={[0, middle + 8]} to={[2 - LINK, middle + 8]} className="faint" />
          )}
          {isFold(node) ? (
            <g {...unfolding(words.folded(node.count), node)}>
              <rect className="fold" width={FOLD_WIDTH} height={CARD.height} rx={10} />
              <Label x={FOLD_WIDTH / 2} y={middle - 2} face="value" anchor="middle">
                {count(node.count)}
              </Label>
              <Label x={FOLD_WIDTH / 2} y={middle + 14} face="note" anchor="middle">
                {words.nodes}
              </Label>
            </g>
          ) : (
            <g
              {...item(
                `${words.place(node.index, nodeCount)}: ${words.holds(node.count)}, ${size(node.bytes)}`,
              )}
            >
              <Label x={2} y={-7} face="note">
                {words.place(node.index, nodeCount)}
              </Label>
              <NodeCard node={node} limits={limits} />
            </g>
          )}
        </At>
      ))}
    </Figure>
  );
}
