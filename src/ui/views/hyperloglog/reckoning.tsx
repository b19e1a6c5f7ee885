/** From the registers to the count: how many hold each rank, what that suggests, and what it costs. */
import type { HyperLogLogPicture } from '../../../engine/inspect/hyperloglog.ts';
import { STANDARD_ERROR } from '../../../engine/structures/hyperloglog-estimate.ts';
import { DENSE_SIZE } from '../../../engine/structures/hyperloglog-layout.ts';
import { classes, count } from '../../format.ts';
import { useWords } from '../../text/bilingual.ts';
import { item } from '../drawing/figure.tsx';
import { widthOf } from '../drawing/measure.ts';
import { At, Label, Meter } from '../drawing/shapes.tsx';
import { placeCounts } from './bar-labels.ts';
import { WORDS } from './words.ts';

const PADDING = 14;
const FEWEST_RANKS = 8;
const FACTS = { width: 280, height: 104 };
const SIDE_BY_SIDE = 560;

interface Props {
  picture: HyperLogLogPicture;
  width: number;
  height: number;
}

export const reckoningHeight = (width: number, spare: number): number =>
  width < SIDE_BY_SIDE ? 2 * FACTS.height + PADDING : Math.min(Math.max(spare, FACTS.height), 170);

function Histogram({ picture: { histogram, united, isCounted }, width, height }: Props) {
  const words = useWords(WORDS);
  const ranks = histogram.slice(0, Math.max(histogram.findLastIndex(Boolean) + 1, FEWEST_RANKS));
  const step = width / ranks.length;
  const floor = height - 22;
  // The empty registers may dwarf the rest, so their bar alone is cut short.
  const scale = Math.max(...ranks.slice(1), 1);
  const tallest = floor - 42;
  const labelEvery = Math.ceil(18 / step);
  const counts = placeCounts(ranks, ranks.indexOf(scale, 1), step);
  return (
    <>
      <Label y={20} face="note" room={width}>
        {united === undefined ? words.histogram : words.union(united)}
      </Label>
      {ranks.map((registers, rank) => {
        const bar = registers && Math.max(Math.min(registers / scale, 1) * tallest, 1.5);
        return (
          <At key={rank} x={rank * step} {...item(words.bar(rank, registers))}>
            <title>{words.bar(rank, registers)}</title>
            <rect
              className={classes(registers > scale ? 'fold' : 'tally', isCounted && 'read')}
              x={step * 0.12}
              y={floor - bar}
              width={step * 0.76}
              height={bar}
              rx={1.5}
            />
            {counts.has(rank) && (
              <Label
                x={counts.get(rank)! - rank * step}
                y={floor - bar - 4}
                face="tiny"
                anchor="middle"
              >
                {count(registers)}
              </Label>
            )}
            {rank % labelEvery === 0 && (
              <Label x={step / 2} y={floor + 14} face="tiny" anchor="middle" className="member">
                {rank}
              </Label>
            )}
          </At>
        );
      })}
    </>
  );
}

function Facts({ picture: { estimate, cache, gauge, isCorrupt }, width }: Omit<Props, 'height'>) {
  const words = useWords(WORDS);
  const estimated = isCorrupt || !Number.isFinite(estimate) ? '?' : count(estimate);
  const cached = cache.isStale ? words.stale : count(cache.count);
  const bytes = gauge ? `${count(gauge.actual)} / ${count(gauge.limit)}` : count(DENSE_SIZE);
  const percent = (100 * STANDARD_ERROR).toFixed(2);
  const errorLeft = widthOf(words.estimate, 'strong') + 4;
  const errorRoom = width - errorLeft - widthOf(estimated, 'large');
  const error =
    widthOf(words.error(percent), 'note') <= errorRoom ? words.error(percent) : `±${percent}%`;
  return (
    <>
      <g {...item(`${words.estimate}: ${estimated}`)}>
        <Label y={25} face="strong">
          {words.estimate}
        </Label>
        <title>{words.error(percent)}</title>
        <Label x={errorLeft} y={25} face="note">
          {error}
        </Label>
        <Label x={width} y={27} face="large" anchor="end">
          {estimated}
        </Label>
      </g>
      <g className={cache.mark} {...item(`${words.cache}: ${cached}`)}>
        <Label y={50}>{words.cache}</Label>
        <Label x={width} y={50} face="value" anchor="end" room={width / 2}>
          {cached}
        </Label>
      </g>
      <g {...item(`${words.size}: ${bytes}`)}>
        <Label y={73}>{words.size}</Label>
        <Label
          x={widthOf(words.size, 'plain') + 6}
          y={73}
          face="note"
          room={width - 50 - widthOf(bytes, 'value')}
        >
          {gauge?.setting ?? words.fixed}
        </Label>
        <Label x={width} y={73} face="value" anchor="end">
          {bytes}
        </Label>
        <At y={82}>
          <Meter width={width} share={gauge ? gauge.actual / gauge.limit : 1} />
        </At>
      </g>
    </>
  );
}

export function Reckoning({ picture, width, height }: Props) {
  const inner = width - 2 * PADDING;
  const isStacked = width < SIDE_BY_SIDE;
  const chart = isStacked
    ? { width: inner, height: height - FACTS.height }
    : { width: inner - FACTS.width - 2 * PADDING, height };
  return (
    <>
      <rect className="panel" width={width} height={height} rx={10} />
      <At x={PADDING}>
        <Histogram picture={picture} {...chart} />
      </At>
      <At
        x={isStacked ? PADDING : width - PADDING - FACTS.width}
        y={isStacked ? chart.height : (height - FACTS.height) / 2}
      >
        <Facts picture={picture} width={isStacked ? inner : FACTS.width} />
      </At>
    </>
  );
}
