/** Where a range lies in its sorted set. */
import type { PlanPicture } from '../../../engine/inspect/plan.ts';
import { item } from '../drawing/figure.tsx';
import { widthOf } from '../drawing/measure.ts';
import { At, Label } from '../drawing/shapes.tsx';
import type { Block } from './layout.ts';
import type { Words } from './words.ts';

const THINNEST = 6;
const TOP = 18;
const THICKNESS = 22;
const LINE = 17;

export function rangeStrip(
  { details, flows, inputs }: PlanPicture,
  room: number,
  words: Words,
): Block | undefined {
  if (details.algorithm !== 'range' || !details.seek) return undefined;
  const [seeking, skipping, reading] = flows;
  const parts = [
    { members: seeking.dropped, name: words.exits.before, style: 'shaded' },
    { members: skipping.dropped, name: words.exits.skipped, style: 'removed' },
    { members: reading.passed, name: words.taken, style: 'written' },
    { members: skipping.passed - reading.passed, name: words.exits.after, style: 'shaded' },
  ].filter(({ members }) => members > 0);

  const width = room - 22;
  const perMember = (width - THINNEST * parts.length) / inputs[0].size;
  /** Where each line of labels is free from. A label that would collide goes a line lower. */
  const lineEnds: number[] = [];
  let left = 0;
  const nodes = parts.map(({ members, name, style }, index) => {
    const label = name(members);
    const [x, length] = [left, THINNEST + members * perMember];
    left += length;
    const labelWidth = widthOf(label, 'plain');
    const labelLeft = Math.max(Math.min(x + (length - labelWidth) / 2, width - labelWidth), 0);
    const free = lineEnds.findIndex((end) => end <= labelLeft);
    const line = free === -1 ? lineEnds.length : free;
    lineEnds[line] = labelLeft + labelWidth + 8;
    return (
      <g key={index} {...item(label)}>
        <rect
          className={`box ${style}`}
          x={x + 1}
          y={TOP}
          width={length - 2}
          height={THICKNESS}
          rx={3}
        />
        <Label
          x={labelLeft}
          y={TOP + THICKNESS + LINE * (line + 1)}
          className={style === 'shaded' ? 'unset' : style}
        >
          {label}
        </Label>
      </g>
    );
  });
  return {
    height: TOP + THICKNESS + LINE * lineEnds.length + 5,
    node: (
      <At x={11}>
        <Label y={11} face="note">
          {words.range.strip}
        </Label>
        {nodes}
      </At>
    ),
  };
}
