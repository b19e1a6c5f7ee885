/** The slots from left to right: above them the keys in each run of slots, and below them each node's load. */
import { SLOT_COUNT } from '../../../engine/structures/hash-slot.ts';
import type { NodeLoad, SlotsReport } from '../../../labs/slots/report.ts';
import { count } from '../../format.ts';
import { useWords } from '../../text/bilingual.ts';
import { Figure, item } from '../../views/drawing/figure.tsx';
import { clamp } from '../../views/drawing/measure.ts';
import { At, Label } from '../../views/drawing/shapes.tsx';
import { markOf } from './key-routes.tsx';
import { percent, WORDS } from './words.ts';

const TOP = 22;
const AXIS = TOP + 88;
const NODES_TOP = AXIS + 22;
const TANK = 76;
const LABELS = 36;

interface NodeProps {
  node: NodeLoad;
  index: number;
  report: SlotsReport;
  /** The width of one slot, and the height of one key. */
  scale: { x: number; y: number };
}

function Node({ node, index, report, scale }: NodeProps) {
  const words = useWords(WORDS);
  const { first, last, keys, keysWithoutTags } = node;
  const whole = (last + 1 - first) * scale.x;
  const gap = Math.min(whole / 8, 6);
  const width = whole - gap;
  const share = keys / Math.max(report.keys, 1);
  const isRoomy = width >= 104;
  const level = TANK - keysWithoutTags * scale.y;
  return (
    <At x={first * scale.x + gap / 2} y={NODES_TOP} {...item(words.load(index, first, last, keys))}>
      <rect className="panel" width={width} height={TANK} rx={4} />
      <rect
        className="load"
        y={TANK - keys * scale.y}
        width={width}
        height={keys * scale.y}
        rx={4}
      />
      {report.crowd && <path className="untagged" d={`M0 ${level}h${width}`} />}
      {width >= 28 && (
        <>
          <Label x={width / 2} y={TANK + 16} face="strong" anchor="middle">
            {isRoomy ? `${words.nodeName(index)} · ${percent(share)}` : index + 1}
          </Label>
          <Label x={width / 2} y={TANK + 31} face="note" anchor="middle">
            {isRoomy ? words.keys(keys) : percent(share)}
          </Label>
        </>
      )}
      {width >= 76 && (
        <Label x={width / 2} y={-4} face="tiny" anchor="middle">{`${first}–${last}`}</Label>
      )}
    </At>
  );
}

export function SlotMap({ report, width }: { report: SlotsReport; width: number }) {
  const words = useWords(WORDS);
  const { bins, nodes, placements, keys, crowd } = report;
  const fullest = Math.max(...nodes.flatMap((node) => [node.keys, node.keysWithoutTags]), 1);
  const scale = { x: width / SLOT_COUNT, y: (TANK - 6) / fullest };
  const tallest = Math.max(...bins, 1);
  const binWidth = width / bins.length;
  const caption = [crowd && words.dashed, words.model].filter(Boolean).join(' ');

  return (
    <Figure name={words.map} caption={caption} width={width} height={NODES_TOP + TANK + LABELS}>
      <Label y={12} face="note" room={width}>
        {words.histogram(keys, SLOT_COUNT / bins.length, keys && tallest)}
      </Label>
      {bins.map((held, bin) => {
        const height = held === 0 ? 0 : Math.max((held / tallest) * (AXIS - TOP), 2);
        return (
          <rect
            key={bin}
            className="bar"
            x={bin * binWidth}
            y={AXIS - height}
            width={binWidth * 0.8}
            height={height}
          >
            <title>{count(held)}</title>
          </rect>
        );
      })}
      <path className="arrow" d={`M0 ${AXIS}h${width}`} />
      {nodes.map((node, index) => (
        <Node key={index} node={node} index={index} report={report} scale={scale} />
      ))}
      {placements.map((placement, row) => (
        <At key={row} x={clamp(placement.slot * scale.x, 5, width - 5)} y={AXIS}>
          <circle className={`box pin ${markOf(report, placement)}`} r={4.5} />
        </At>
      ))}
    </Figure>
  );
}
