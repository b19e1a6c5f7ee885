import { useState } from 'react';
import type { BitmapPicture } from '../../../engine/inspect/bitmap.ts';
import { BITMAP_BYTE } from '../../../engine/inspect/dimensions.ts';
import { isFold } from '../../../engine/inspect/window.ts';
import { writeWord } from '../../../scenario/words.ts';
import { readable, size } from '../../format.ts';
import { run } from '../../state/actions.ts';
import { getState } from '../../state/store.ts';
import { type Text, useText } from '../../text/text.ts';
import { Figure, item } from '../drawing/figure.tsx';
import { clamp, heightOf } from '../drawing/measure.ts';
import { At, Label, Meter, Paragraph, unfolding } from '../drawing/shapes.tsx';
import type { ViewProps } from '../registry.ts';
import { BIT_WIDTH, BITS_TOP, ByteOfBits } from './bits.tsx';
import { DensityStrips, STRIP_HEIGHT } from './density.tsx';

const SIZES_HEIGHT = 92;
const { rowHeight } = BITMAP_BYTE;

function headlineOf(
  { latest, operation }: BitmapPicture,
  pointed: number | undefined,
  t: Text,
): string {
  if (pointed !== undefined) return t.bitmap.locate(pointed);
  if (operation) return t.bitmap.combined(operation.name, operation.more);
  if (!latest) return t.bitmap.atRest;
  return latest.first === latest.last
    ? t.bitmap.locate(latest.first)
    : t.bitmap.ranges[latest.kind](latest.first, latest.last);
}

function Sizes({
  picture: { size: bytes, ones, asSet },
  width,
}: {
  picture: BitmapPicture;
  width: number;
}) {
  const { bitmap: words } = useText();
  const rows = [
    [words.asBitmap, bytes],
    [words.asSet(asSet!.encoding), asSet!.bytes],
  ] as const;
  const labels = Math.min(220, width * 0.6);
  return (
    <>
      <rect className="panel" width={width} height={SIZES_HEIGHT} rx={10} />
      <Label x={14} y={23} face="note" room={width - 28}>
        {words.sizes(ones!)}
      </Label>
      {rows.map(([name, cost], row) => (
        <At key={row} x={14} y={48 + row * 26} {...item(`${name}: ${size(cost)}`)}>
          <Label room={labels - 8}>{name}</Label>
          <At x={labels} y={-8}>
            <Meter width={width - labels - 104} share={cost / Math.max(bytes, asSet!.bytes)} />
          </At>
          <Label x={width - 28} face="value" anchor="end">
            {size(cost)}
          </Label>
        </At>
      ))}
    </>
  );
}

export default function BitmapView({ picture, stage, width }: ViewProps<'bitmap'>) {
  const t = useText();
  const { bytes, columns, operation, density, asSet } = picture;
  const [pointing, setPointing] = useState<{ offset: number; at: BitmapPicture }>();
  const pointed = pointing?.at === picture ? pointing.offset : undefined;
  const headline = headlineOf(picture, pointed, t);

  const names = operation ? [...operation.keys.map(readable), `= ${operation.name}`] : [];
  const left = operation ? BITMAP_BYTE.namesWidth : 0;
  const bandHeight = BITMAP_BYTE.labelsHeight + rowHeight * Math.max(names.length, 1);
  const bands = Math.ceil(bytes.length / columns);
  // The bits must hold still under the pointer, so the headline has the room of its longest form.
  const stripsTop = heightOf(t.bitmap.locate(picture.size * 8), 'headline', width) + 14;
  const bytesTop = stripsTop + density.length * STRIP_HEIGHT;
  // A short bitmap is drawn larger, to fill its row.
  const rowWidth = left + Math.min(bytes.length, columns) * BITMAP_BYTE.width - 20;
  const magnification = clamp(width / rowWidth, 1, bands > 1 ? 1.1 : 1.6);
  const bottom = bytesTop + bands * bandHeight * magnification;
  const flip = (offset: number, bit: number) =>
    run(`SETBIT ${writeWord(stage.key!)} ${offset} ${bit}`, { ...getState().view, view: 'bitmap' });

  return (
    <Figure
      name={t.bitmap.name}
      caption={t.bitmap.caption}
      width={Math.max(width, left + BITMAP_BYTE.width)}
      height={bottom + (asSet ? SIZES_HEIGHT : 0)}
    >
      <Paragraph y={15} face="headline" room={width}>
        {headline}
      </Paragraph>
      <At y={stripsTop}>
        <DensityStrips strips={density} width={width} />
      </At>
      <g transform={`translate(0 ${bytesTop}) scale(${magnification})`}>
        {Array.from({ length: bands }, (_, band) =>
          names.map((name, row) => (
            <Label
              key={`${band} ${row}`}
              x={left - 12}
              y={
                band * bandHeight +
                BITS_TOP +
                row * rowHeight +
                (row === names.length - 1 ? 24 : 18)
              }
              face="code"
              anchor="end"
              room={left - 14}
            >
              {name}
            </Label>
          )),
        )}
        {bytes.map((byte, slot) => (
          <At
            key={isFold(byte) ? `fold ${byte.foldFrom}` : byte.index}
            x={left + (slot % columns) * BITMAP_BYTE.width}
            y={Math.floor(slot / columns) * bandHeight}
          >
            {isFold(byte) ? (
              <g {...unfolding(t.bitmap.folded(byte.count), byte)}>
                <rect
                  className="fold"
                  x={1}
                  y={BITS_TOP}
                  width={8 * BIT_WIDTH - 2}
                  height={bandHeight - BITMAP_BYTE.labelsHeight - 2}
                  rx={6}
                />
                <Label x={4 * BIT_WIDTH} y={BITS_TOP + 17} face="note" anchor="middle">
                  {t.bitmap.folded(byte.count)}
                </Label>
              </g>
            ) : (
              <ByteOfBits
                byte={byte}
                pointed={pointed}
                onPoint={(offset) => setPointing({ offset, at: picture })}
                onFlip={flip}
              />
            )}
          </At>
        ))}
      </g>
      {asSet && (
        <At y={bottom}>
          <Sizes picture={picture} width={width} />
        </At>
      )}
    </Figure>
  );
}
