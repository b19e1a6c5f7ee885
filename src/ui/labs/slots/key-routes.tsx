/** A row for each key of the last request: its name, then its CRC16, its slot and its node. */
import type { Placement, SlotsReport } from '../../../labs/slots/report.ts';
import { readable } from '../../format.ts';
import { useWords } from '../../text/bilingual.ts';
import { Figure, item } from '../../views/drawing/figure.tsx';
import { clamp, fit, widthOf } from '../../views/drawing/measure.ts';
import { Arrow, At, Label } from '../../views/drawing/shapes.tsx';
import { WORDS } from './words.ts';

const HEADING = 20;
const BOX = 24;
const GAP = 26;
const NAME_ROOM = 204;
/** Below this width, a name has a line to itself. */
const NARROW = 560;

/** The first key decides the slot. In a refused request, a key of any other slot is a stray. */
export const markOf = ({ placements }: SlotsReport, { slot }: Placement): string =>
  slot === placements[0].slot ? 'read' : 'removed';

const nameOf = ({ before, hashed, after }: Placement): string => readable(before + hashed + after);

function Name({ placement, room }: { placement: Placement; room: number }) {
  const [before, hashed, after] = [placement.before, placement.hashed, placement.after].map(
    (part) => part && readable(part),
  );
  const hashedText = fit(
    hashed || '""',
    'value',
    before ? Math.max(room / 2, room - 8 - widthOf(before + after, 'code')) : room - 8,
  );
  const hashedWidth = widthOf(hashedText, 'value') + 8;
  const spare = room - hashedWidth;
  const beforeText = fit(before, 'code', Math.max(spare / 2, spare - widthOf(after, 'code')));
  const start = widthOf(beforeText, 'code');
  return (
    <>
      <Label y={16.5} face="code" className="unset">
        {beforeText}
      </Label>
      <rect className="hashed" x={start} width={hashedWidth} height={BOX} rx={5} />
      <Label x={start + 4} y={16.5} face="value">
        {hashedText}
      </Label>
      <Label
        x={start + hashedWidth}
        y={16.5}
        face="code"
        className="unset"
        room={spare - start + 1}
      >
        {after}
      </Label>
    </>
  );
}

export function KeyRoutes({ report, width }: { report: SlotsReport; width: number }) {
  const words = useWords(WORDS);
  const { placements, request } = report;
  const isNarrow = width < NARROW;
  const box = isNarrow ? (width - 2) / 3 - GAP : 96;
  const longest = Math.max(...placements.map((placement) => widthOf(nameOf(placement), 'value')));
  const nameRoom = isNarrow ? width : clamp(longest + 12, NAME_ROOM, width - 2 - 3 * (box + GAP));
  const columnAt = (column: number) => (isNarrow ? 0 : nameRoom) + GAP + column * (box + GAP);
  const rowHeight = isNarrow ? 2 * BOX + 12 : BOX + 6;
  const unshown = (request?.keys ?? 0) - placements.length;
  const bottom = HEADING + placements.length * rowHeight;

  return (
    <Figure name={words.routes} width={width} height={bottom + (unshown > 0 ? 14 : -4)}>
      {!isNarrow && (
        <Label y={12} face="note" room={nameRoom}>
          {words.hashedPart}
        </Label>
      )}
      {['CRC16', 'mod 16384', words.node].map((heading, column) => (
        <Label key={heading} x={columnAt(column) + box / 2} y={12} face="note" anchor="middle">
          {heading}
        </Label>
      ))}
      {placements.map((placement, row) => {
        const { hashed, crc, slot, node } = placement;
        const label = words.route(nameOf(placement), readable(hashed), crc, slot, node);
        return (
          <At key={row} y={HEADING + row * rowHeight} {...item(label)}>
            <Name placement={placement} room={nameRoom} />
            {[String(crc), words.slot(slot), words.nodeName(node)].map((text, column) => (
              <At key={column} x={columnAt(column)} y={isNarrow ? BOX + 4 : 0}>
                <Arrow from={[5 - GAP, BOX / 2]} to={[-5, BOX / 2]} />
                <g className={column === 1 ? markOf(report, placement) : undefined}>
                  <rect
                    className={`box ${column === 1 ? markOf(report, placement) : 'shaded'}`}
                    width={box}
                    height={BOX}
                    rx={6}
                  />
                  <Label
                    x={box / 2}
                    y={16.5}
                    face={column === 1 ? 'strong' : 'plain'}
                    anchor="middle"
                  >
                    {text}
                  </Label>
                </g>
              </At>
            ))}
          </At>
        );
      })}
      {unshown > 0 && (
        <Label y={bottom + 10} face="note">
          {words.more(unshown)}
        </Label>
      )}
    </Figure>
  );
}
