import type { EvictionPicture } from '../../../engine/inspect/eviction.ts';
import { count } from '../../format.ts';
import { useWords } from '../../text/bilingual.ts';
import { item } from '../drawing/figure.tsx';
import { widthOf } from '../drawing/measure.ts';
import { Label } from '../drawing/shapes.tsx';
import { WORDS } from './words.ts';

export const MEMORY_HEIGHT = 66;
const BAR = { top: 20, height: 14 };
/** The empty server would dwarf a few keys, so it is drawn as a stub. */
const STUB = 34;

export function MemoryBar({ picture, width }: { picture: EvictionPicture; width: number }) {
  const words = useWords(WORDS);
  const { empty, used, limit, before = used } = picture.memory;
  const span = Math.max(Math.max(used, before, limit) - empty, 1) * 1.04;
  const x = (bytes: number) => STUB + (Math.max(bytes - empty, 0) / span) * (width - STUB);
  const amount = `${count(used)} / ${count(limit)}`;
  const stretch = (from: number, to: number) => ({
    x: x(from),
    y: BAR.top,
    width: Math.max(x(to) - x(from), 0),
    height: BAR.height,
  });
  const evicted = words.evicted(picture.evicted.ever);
  const hasRoomForBoth = widthOf(words.empty(empty) + evicted, 'note') < width - 16;
  return (
    <g {...item(`${words.used}: ${amount}`)}>
      <Label y={13} room={width - widthOf(amount, 'value') - 4}>
        {words.used}
      </Label>
      <Label x={width} y={13} face="value" anchor="end">
        {amount}
      </Label>
      <rect className="fold" y={BAR.top} width={STUB - 4} height={BAR.height} rx={3} />
      <rect className="meter-track" {...stretch(empty, empty + span)} rx={3} />
      <rect className="meter" {...stretch(empty, used)} rx={3} />
      {used > limit && <rect className="meter is-full" {...stretch(limit, used)} />}
      {before > used && <rect className="box removed" {...stretch(used, before)} />}
      <path className="law" d={`M${x(limit)} ${BAR.top - 3}v${BAR.height + 6}`} />
      <Label y={50} face="note" room={width}>
        {words.empty(empty)}
      </Label>
      {hasRoomForBoth && (
        <Label x={width} y={50} face="note" anchor="end">
          {evicted}
        </Label>
      )}
    </g>
  );
}
