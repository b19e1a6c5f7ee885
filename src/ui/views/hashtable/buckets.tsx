import type { Bucket, DictTable } from '../../../engine/inspect/dict.ts';
import { BUCKET } from '../../../engine/inspect/dimensions.ts';
import { isFold } from '../../../engine/inspect/window.ts';
import { binary, classes, count, readable } from '../../format.ts';
import { useText } from '../../text/text.ts';
import { item } from '../drawing/figure.tsx';
import { clamp, fit, widthOf } from '../drawing/measure.ts';
import { Arrow, At, Label, unfolding } from '../drawing/shapes.tsx';

export const TITLE_HEIGHT = 26;
const ROW = BUCKET.height - 5;
const LINK = 18;
const NARROWEST_ENTRY = 64;
/** More bits than this don't fit beside an index. */
const MOST_BITS = 10;

function Chain({ chain, room }: { chain: Bucket['chain']; room: number }) {
  const fitting = Math.max(1, Math.floor((room - 24) / (NARROWEST_ENTRY + LINK)));
  // The entry that was written or looked for must be among those shown, or else the last that was read.
  const news = chain.findIndex(({ mark }) => mark === 'written' || mark === 'found');
  const subject = news === -1 ? chain.findLastIndex(({ mark }) => mark) : news;
  const first = clamp(subject - fitting + 1, 0, chain.length);
  const shown = chain.slice(first, first + fitting);
  const widest = (room - 24) / shown.length - LINK;
  const texts = shown.map(({ key, value }) => {
    const name = fit(
      readable(key),
      'code',
      value === undefined ? widest - 14 : (widest - 14) * 0.62,
    );
    return value === undefined
      ? name
      : `${name}: ${fit(readable(value), 'code', widest - 30 - widthOf(name, 'code'))}`;
  });
  const widths = texts.map((text) => widthOf(text, 'code') + 14);
  const leftOf = (index: number) =>
    widths.slice(0, index).reduce((sum, width) => sum + width + LINK, 0);
  return (
    <>
      {shown.map(({ key, mark }, index) => (
        <At key={key} x={leftOf(index) + LINK}>
          <Arrow
            from={[-LINK, ROW / 2]}
            to={[-1.5, ROW / 2]}
            className={index === 0 && first > 0 ? 'distant' : undefined}
          />
          <rect className={classes('box', mark)} width={widths[index]} height={ROW} rx={6} />
          <Label x={7} y={ROW / 2 + 4.5} face="code">
            {texts[index]}
          </Label>
        </At>
      ))}
      {shown.length < chain.length && (
        <Label
          x={leftOf(shown.length) + 5}
          y={ROW / 2 + 4}
          face="note"
        >{`+${chain.length - shown.length}`}</Label>
      )}
    </>
  );
}

interface Props {
  table: DictTable;
  title: string;
  width: number;
  /** The buckets before this one have been moved out. */
  movedBelow: number;
  showsBits: boolean;
}

export function Buckets({ table, title, width, movedBelow, showsBits }: Props) {
  const { hashtable: words } = useText();
  const bits = Math.log2(table.size);
  const nameOf = (index: number) =>
    showsBits && bits <= MOST_BITS ? `${index} · ${binary(index, bits)}` : count(index);
  const slotWidth = Math.max(40, widthOf(nameOf(table.size - 1), 'code') + 14);
  return (
    <>
      <Label y={13} face="strong" room={width}>
        {title}
      </Label>
      {table.buckets.map((bucket, row) => {
        const y = TITLE_HEIGHT + row * BUCKET.height;
        if (isFold(bucket)) {
          return (
            <At
              key={`fold ${bucket.foldFrom}`}
              y={y}
              {...unfolding(words.folded(bucket.count), bucket)}
            >
              <rect className="fold" x={1} width={slotWidth} height={ROW} rx={6} />
              <Label x={slotWidth + 10} y={ROW / 2 + 4} face="note">
                {words.folded(bucket.count)}
              </Label>
            </At>
          );
        }
        const { index, probed, chain } = bucket;
        return (
          <At
            key={index}
            x={1}
            y={y}
            {...item(
              words.bucket(
                index,
                chain.map(({ key }) => readable(key)),
              ),
            )}
          >
            <rect
              className={classes('box', probed ? 'read' : 'shaded')}
              width={slotWidth}
              height={ROW}
              rx={6}
            />
            <Label x={slotWidth - 7} y={ROW / 2 + 4.5} face="code" anchor="end">
              {nameOf(index)}
            </Label>
            <At x={slotWidth}>
              <Chain chain={chain} room={width - slotWidth} />
              {chain.length === 0 && (
                <Label x={10} y={ROW / 2 + 4} face="note">
                  {index < movedBelow ? words.moved : '·'}
                </Label>
              )}
            </At>
          </At>
        );
      })}
    </>
  );
}
