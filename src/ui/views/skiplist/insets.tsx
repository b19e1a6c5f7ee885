/** Three small pictures under the towers: the dict, the latest coin flips, and the law that they follow. */
import type { SkipListPicture } from '../../../engine/inspect/skiplist.ts';
import { isFold } from '../../../engine/inspect/window.ts';
import { classes, count, readable } from '../../format.ts';
import { useText } from '../../text/text.ts';
import { item } from '../drawing/figure.tsx';
import { Arrow, At, Label, Paragraph } from '../drawing/shapes.tsx';

export const INSET_HEIGHT = 132;
const PADDING = 12;
const GAP = 10;
const NARROWEST = 190;

interface InsetProps {
  picture: SkipListPicture;
  width: number;
}

function DictInset({ picture: { dict }, width }: InsetProps) {
  const { skiplist: words } = useText();
  const entryWidth = (width - 50) / 2;
  return (
    <>
      <Label y={10} face="note" room={width}>
        {words.dict(dict.size)}
      </Label>
      {dict.buckets.slice(0, 5).map((bucket, row) => (
        <At key={row} y={19 + row * 19}>
          {isFold(bucket) ? (
            <Label x={18} y={12} face="note" anchor="middle">
              ⋮
            </Label>
          ) : (
            <g
              {...item(
                words.bucket(
                  bucket.index,
                  bucket.chain.map(({ key }) => readable(key)),
                ),
              )}
            >
              <rect
                className={classes('box', bucket.probed ? 'read' : 'shaded')}
                width={38}
                height={17}
                rx={4}
              />
              <Label x={19} y={12.5} face="tiny" anchor="middle" room={38}>
                {bucket.index}
              </Label>
              {/* The entry that the command met must be among the two that there is room for. */}
              {bucket.chain
                .slice(Math.max(bucket.chain.findLastIndex(({ mark }) => mark) - 1, 0))
                .slice(0, 2)
                .map(({ key, mark }, index) => (
                  <At key={key} x={50 + index * entryWidth}>
                    <Arrow from={[-12, 8.5]} to={[-1, 8.5]} className="faint" />
                    <rect
                      className={classes('box', mark)}
                      width={entryWidth - 12}
                      height={17}
                      rx={4}
                    />
                    <Label x={5} y={12.5} face="tiny" className="member" room={entryWidth - 20}>
                      {readable(key)}
                    </Label>
                  </At>
                ))}
              {bucket.chain.length > 2 && (
                <Label x={width - 9} y={12.5} face="tiny">{`+${bucket.chain.length - 2}`}</Label>
              )}
            </g>
          )}
        </At>
      ))}
    </>
  );
}

function FlipsInset({ picture: { flips }, width }: InsetProps) {
  const { skiplist: words } = useText();
  const pitch = Math.min(36, width / flips.length);
  const isDecided = flips.at(-1) === false;
  return (
    <>
      <Label y={10} face="note" room={width}>
        {words.flips}
      </Label>
      {flips.map((grows, index) => (
        <At key={index} x={15 + index * pitch} y={38}>
          <circle className={classes('box', grows && 'written')} r={14} />
          <Label y={4.5} face="value" anchor="middle">
            {grows ? '▲' : '■'}
          </Label>
        </At>
      ))}
      <Paragraph
        y={flips.length > 0 ? 74 : 34}
        room={width}
        face={flips.length > 0 ? 'plain' : 'note'}
      >
        {isDecided ? words.flipped(flips.length) : words.flipRule}
      </Paragraph>
    </>
  );
}

function HeightsInset({ picture: { heights, length }, width }: InsetProps) {
  const { skiplist: words } = useText();
  const bars = Array.from({ length: Math.max(heights.length, 4) }, (_, level) => ({
    actual: heights[level] ?? 0,
    expected: length * 0.75 * 0.25 ** level,
  }));
  const pitch = width / bars.length;
  const floor = 96;
  // On a square-root scale each bar is half the one before, so the rare tall towers still show.
  const rise = (towers: number) =>
    58 * Math.sqrt(towers / Math.max(bars[0].expected, ...heights, 1));
  return (
    <>
      <Label y={10} face="note" room={width}>
        {words.heights}
      </Label>
      {bars.map(({ actual, expected }, level) => (
        <At
          key={level}
          x={(level + 0.5) * pitch}
          y={floor}
          {...item(words.heightBar(level + 1, actual, expected))}
        >
          <rect
            className="bar"
            x={-pitch * 0.3}
            y={-rise(actual)}
            width={pitch * 0.6}
            height={rise(actual)}
            rx={2}
          />
          <path className="law" d={`M${-pitch * 0.42} ${-rise(expected)}h${pitch * 0.84}`} />
          <Label
            y={-Math.max(rise(actual), rise(expected)) - 4}
            face="tiny"
            anchor="middle"
            className="member"
          >
            {actual < 1000 ? count(actual) : `${Math.round(actual / 1000)}k`}
          </Label>
          <Label y={13} face="tiny" anchor="middle">
            {level + 1}
          </Label>
        </At>
      ))}
    </>
  );
}

const INSETS = [DictInset, FlipsInset, HeightsInset];

const columnsIn = (width: number): number =>
  width >= INSETS.length * NARROWEST ? INSETS.length : 1;

export const insetsHeight = (width: number): number =>
  (INSETS.length / columnsIn(width)) * (INSET_HEIGHT + GAP) - GAP;

export function Insets({ picture, width }: InsetProps) {
  const columns = columnsIn(width);
  const each = (width - GAP * (columns - 1)) / columns;
  return INSETS.map((Inset, index) => (
    <At
      key={index}
      x={(index % columns) * (each + GAP)}
      y={Math.floor(index / columns) * (INSET_HEIGHT + GAP)}
    >
      <rect className="panel" width={each} height={INSET_HEIGHT} rx={10} />
      <At x={PADDING} y={PADDING - 1}>
        <Inset picture={picture} width={each - 2 * PADDING} />
      </At>
    </At>
  ));
}
