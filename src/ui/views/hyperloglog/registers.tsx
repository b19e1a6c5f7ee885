import type { HyperLogLogPicture, Register } from '../../../engine/inspect/hyperloglog.ts';
import { REGISTER_COUNT } from '../../../engine/structures/hyperloglog-layout.ts';
import { classes, count } from '../../format.ts';
import { look } from '../../state/actions.ts';
import { useWords } from '../../text/bilingual.ts';
import { item } from '../drawing/figure.tsx';
import { At, Label } from '../drawing/shapes.tsx';
import { WORDS } from './words.ts';

const SKYLINE = { top: 18, height: 30, leastScale: 6 };
const CELLS = { top: 64, height: 30 };
export const REGISTERS_HEIGHT = CELLS.top + CELLS.height;

interface Props {
  skyline: HyperLogLogPicture['skyline'];
  registers: Register[];
  /** Whether the count on screen is of several keys. */
  isOneOfUnion: boolean;
  width: number;
}

/** All the registers at a glance, and a stretch of them close up. A click on a bar goes there. */
export function Registers({ skyline, registers, isOneOfUnion, width }: Props) {
  const words = useWords(WORDS);
  const each = REGISTER_COUNT / skyline.length;
  const bar = width / skyline.length;
  const cell = width / registers.length;
  const highest = Math.max(SKYLINE.leastScale, ...skyline.map(({ rank }) => rank));
  const floor = SKYLINE.top + SKYLINE.height;
  const origin = (registers[0].index / REGISTER_COUNT) * width;
  return (
    <>
      <Label y={11} face="note" room={width}>
        {isOneOfUnion ? words.ownSkyline(each) : words.skyline(each)}
      </Label>
      <rect className="panel" y={SKYLINE.top} width={width} height={SKYLINE.height} rx={3} />
      <g aria-hidden>
        {skyline.map(({ rank, mark }, place) => {
          const height = Math.max((rank / highest) * SKYLINE.height, mark ? 3 : 0);
          return (
            <g key={place} className="skyline" onClick={() => look({ anchor: place * each })}>
              <rect
                className="halo"
                x={place * bar}
                y={SKYLINE.top}
                width={bar}
                height={SKYLINE.height}
              />
              <rect
                className={classes('tally', mark)}
                x={place * bar}
                y={floor - height}
                width={bar * 0.8}
                height={height}
              />
            </g>
          );
        })}
      </g>
      <path className="funnel" d={`M${origin} ${floor}h2L${width} ${CELLS.top}H0Z`} />
      {registers.map(({ index, rank, mark }, place) => (
        <At key={index} x={place * cell} y={CELLS.top} {...item(words.holds(index, rank))}>
          <rect
            className={classes('box', mark)}
            x={1}
            width={cell - 2}
            height={CELLS.height}
            rx={4}
          />
          <Label
            x={cell / 2}
            y={15}
            face={rank > 0 ? 'value' : 'code'}
            anchor="middle"
            className={classes(rank === 0 && 'unset', mark)}
          >
            {rank}
          </Label>
          <Label x={cell / 2} y={26} face="tiny" anchor="middle" className="register-index">
            {count(index)}
          </Label>
        </At>
      ))}
    </>
  );
}
