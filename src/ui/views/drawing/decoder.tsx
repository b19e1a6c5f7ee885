import type { Part } from './byte-flow.ts';
import { heightOf } from './measure.ts';
import { At, Label, Paragraph } from './shapes.tsx';

/** Some bytes, and what they mean. */
export interface Reading {
  part: Part;
  name: string;
  bytes: string;
  meaning: string;
}

const PADDING = 14;
const NARROWEST_COLUMN = 170;
const HEAD_HEIGHT = 46;

/** Side by side where there is room, and otherwise one under another. */
export function layOutReadings(readings: Reading[], width: number) {
  const inner = width - 2 * PADDING;
  const isStacked = inner / readings.length < NARROWEST_COLUMN;
  const room = isStacked ? inner : (inner - PADDING * (readings.length - 1)) / readings.length;
  let bottom = PADDING;
  const placed = readings.map((reading, index) => {
    const y = isStacked ? bottom : PADDING;
    bottom = Math.max(bottom, y + HEAD_HEIGHT + heightOf(reading.meaning, 'plain', room) + 6);
    return { reading, x: PADDING + (isStacked ? 0 : index * (room + PADDING)), y };
  });
  return { placed, room, width, height: Math.max(bottom + 2, 106) };
}

export function Decoder({ placed, room, width, height }: ReturnType<typeof layOutReadings>) {
  return (
    <g aria-live="polite">
      <rect className="panel" width={width} height={height} rx={10} />
      {placed.map(({ reading: { part, name, bytes, meaning }, x, y }) => (
        <At key={name} x={x} y={y}>
          <rect className={`cell ${part}`} width={12} height={12} rx={3} />
          <Label x={18} y={10.5} face="note">
            {name}
          </Label>
          <Label y={32} face="value" room={room}>
            {bytes}
          </Label>
          <Paragraph y={HEAD_HEIGHT + 6} room={room}>
            {meaning}
          </Paragraph>
        </At>
      ))}
    </g>
  );
}
