/** The bytes under the registers, in either encoding. */
import { hex } from '../../../engine/bytes.ts';
import { OPCODE } from '../../../engine/inspect/dimensions.ts';
import type {
  HyperLogLogPicture,
  Register,
  ShownOpcode,
} from '../../../engine/inspect/hyperloglog.ts';
import { isFold, type Windowed } from '../../../engine/inspect/window.ts';
import { REGISTER_BITS } from '../../../engine/structures/hyperloglog-layout.ts';
import { classes, count } from '../../format.ts';
import { useWords } from '../../text/bilingual.ts';
import { item } from '../drawing/figure.tsx';
import { At, Label } from '../drawing/shapes.tsx';
import { opcodeName } from './sentences.ts';
import { WORDS } from './words.ts';

export const STORAGE_HEIGHT = 88;
const CHIP = { top: 20, height: 38, gap: 5 };
const CAPTION_LINE = 74;

interface Props {
  registers: Register[];
  width: number;
}

export function Opcodes({ opcodes, registers, width }: Props & { opcodes: Windowed<ShownOpcode> }) {
  const words = useWords(WORDS);
  const shares = opcodes.map((opcode) => (isFold(opcode) ? OPCODE.foldShare : 1));
  const before = (slot: number) => shares.slice(0, slot).reduce((sum, share) => sum + share, 0);
  const unit = Math.min((width + CHIP.gap) / before(shares.length), 2 * OPCODE.width);
  const start = (width + CHIP.gap - unit * before(shares.length)) / 2;
  const cell = width / registers.length;

  /** A band from the registers on screen down to the opcode that holds them. */
  function band({ first, length }: ShownOpcode, left: number, right: number): string | undefined {
    const from = Math.max(first - registers[0].index, 0);
    const to = Math.min(first + length - registers[0].index, registers.length);
    if (from >= to) return undefined;
    return `M${from * cell + 3} 1H${to * cell - 3}L${right - 3} ${CHIP.top}H${left + 3}Z`;
  }

  return (
    <>
      {opcodes.map((opcode, slot) => {
        const left = start + before(slot) * unit;
        const room = shares[slot] * unit - CHIP.gap;
        if (isFold(opcode)) {
          return (
            <At
              key={`fold ${opcode.foldFrom}`}
              x={left}
              y={CHIP.top}
              {...item(words.folded(opcode.count))}
            >
              <rect className="fold" width={room} height={CHIP.height} rx={6} />
              <Label x={room / 2} y={23} face="note" anchor="middle">
                {`+${count(opcode.count)}`}
              </Label>
            </At>
          );
        }
        const { first, length, rank, bytes, mark } = opcode;
        const name = opcodeName(opcode);
        return (
          <g key={first} className={mark}>
            <path className="band" d={band(opcode, left, left + room)} />
            <At x={left} y={CHIP.top} {...item(words.run(name, first, length, rank))}>
              <rect className={classes('box', mark)} width={room} height={CHIP.height} rx={6} />
              <Label x={room / 2} y={16} face={rank > 0 ? 'value' : 'code'} anchor="middle">
                {`${length} × ${rank}`}
              </Label>
              <Label x={room / 2} y={31} face="tiny" anchor="middle" className="opcode">
                {`${name} ${bytes.map(hex).join('')}`}
              </Label>
            </At>
          </g>
        );
      })}
      <Label y={CAPTION_LINE} face="note" room={width}>
        {words.sparse}
      </Label>
    </>
  );
}

export function Packed({
  packed: { offset, bytes },
  registers,
  width,
}: Props & { packed: NonNullable<HyperLogLogPicture['packed']> }) {
  const words = useWords(WORDS);
  const byteWidth = width / bytes.length;
  const bitWidth = byteWidth / 8;
  const markOfBit = (bit: number) => registers[Math.floor(bit / REGISTER_BITS)].mark;
  return (
    <>
      {bytes.map((byte, place) => {
        const mark = markOfBit(place * 8) ?? markOfBit(place * 8 + 7);
        return (
          <At key={offset + place} x={place * byteWidth}>
            {Array.from({ length: 8 }, (_, bit) => (
              <rect
                key={bit}
                className={classes(
                  'packed-bit',
                  (byte >> bit) & 1 ? 'is-one' : '',
                  markOfBit(place * 8 + bit),
                )}
                x={bit * bitWidth + 0.6}
                y={7}
                width={bitWidth - 1.2}
                height={16}
                rx={1.5}
              />
            ))}
            <rect
              className={classes('box', mark)}
              x={1}
              y={30}
              width={byteWidth - 2}
              height={26}
              rx={4}
            />
            <Label
              x={byteWidth / 2}
              y={47.5}
              face="code"
              anchor="middle"
              className={classes('byte', mark)}
            >
              {hex(byte)}
            </Label>
          </At>
        );
      })}
      <Label y={CAPTION_LINE} face="note" room={width}>
        {words.dense(offset)}
      </Label>
    </>
  );
}
