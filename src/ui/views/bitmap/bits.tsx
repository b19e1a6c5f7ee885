import { hex } from '../../../engine/bytes.ts';
import type { BitmapByte } from '../../../engine/inspect/bitmap.ts';
import { BITMAP_BYTE } from '../../../engine/inspect/dimensions.ts';
import { binary, classes, count } from '../../format.ts';
import { useText } from '../../text/text.ts';
import { At, button, Label } from '../drawing/shapes.tsx';

export const BIT_WIDTH = 27;
export const BITS_TOP = 24;
const BIT_HEIGHT = BITMAP_BYTE.rowHeight - 2;

function Bit({ digit, className }: { digit: string; className?: string }) {
  return (
    <>
      <rect
        className={classes('bit', digit === '1' && 'is-one', className)}
        x={1}
        width={BIT_WIDTH - 2}
        height={BIT_HEIGHT}
        rx={5}
      />
      <Label
        x={BIT_WIDTH / 2}
        y={BIT_HEIGHT / 2 + 4.5}
        face="value"
        anchor="middle"
        className={digit === '1' ? 'on-one' : 'unset'}
      >
        {digit}
      </Label>
    </>
  );
}

interface Props {
  byte: BitmapByte;
  pointed: number | undefined;
  onPoint: (offset: number) => void;
  onFlip: (offset: number, bit: number) => void;
}

/** One byte, under the same byte of each operand if BITOP made it. */
export function ByteOfBits({
  byte: { index, value, marks, operands },
  pointed,
  onPoint,
  onFlip,
}: Props) {
  const { bitmap: words } = useText();
  const resultTop =
    BITS_TOP + operands.length * BITMAP_BYTE.rowHeight + (operands.length > 0 ? 6 : 0);
  const first = index * 8;
  return (
    <>
      <Label x={2} y={15} face="note">
        {words.byte(index)}
      </Label>
      <Label
        x={8 * BIT_WIDTH - 2}
        y={16}
        face="headline"
        anchor="end"
        className="hex"
      >{`0x${hex(value)}`}</Label>
      {operands.map((operand, row) =>
        Array.from(binary(operand ?? 0, 8), (digit, bit) => (
          <At key={`${row} ${bit}`} x={bit * BIT_WIDTH} y={BITS_TOP + row * BITMAP_BYTE.rowHeight}>
            <Bit digit={digit} className={operand === null ? 'is-padding' : 'is-operand'} />
          </At>
        )),
      )}
      {operands.length > 0 && (
        <path className="arrow" d={`M1 ${resultTop - 4}h${8 * BIT_WIDTH - 2}`} />
      )}
      {Array.from(binary(value, 8), (digit, bit) => {
        const offset = first + bit;
        return (
          <At
            key={bit}
            x={bit * BIT_WIDTH}
            y={resultTop}
            {...button(words.bit(offset, digit), () => onFlip(offset, 1 - Number(digit)))}
            onPointerEnter={() => onPoint(offset)}
            onFocus={() => onPoint(offset)}
          >
            <Bit digit={digit} className={marks[bit]} />
            {(offset < 1000 || bit === 0) && (
              <Label
                x={offset < 1000 ? BIT_WIDTH / 2 : 2}
                y={BIT_HEIGHT + 15}
                face="tiny"
                anchor={offset < 1000 ? 'middle' : 'start'}
                className={offset === pointed ? 'is-pointed' : undefined}
              >
                {count(offset)}
              </Label>
            )}
          </At>
        );
      })}
      {first >= 1000 && (
        <Label x={8 * BIT_WIDTH - 2} y={resultTop + BIT_HEIGHT + 15} face="tiny" anchor="end">
          {count(first + 7)}
        </Label>
      )}
    </>
  );
}
