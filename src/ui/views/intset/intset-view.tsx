import { useText } from '../../text/text.ts';
import { PackedFigure } from '../drawing/packed-figure.tsx';
import type { ViewProps } from '../registry.ts';
import { intsetRuns } from './runs.ts';

export default function IntsetView({ picture, width }: ViewProps<'intset'>) {
  const t = useText();
  const { size, count, shifted, widenedFrom, gauges, latest } = picture;
  const runs = intsetRuns(picture, t);
  const sentences = [
    t.intset.caption(count, picture.width),
    widenedFrom && t.intset.widened(widenedFrom, picture.width),
    runs.some((run) => run.badge) && t.intset.searched,
    shifted && t.bytes.shifted(size - shifted.offset, shifted.by),
  ];
  return (
    <PackedFigure
      name={t.intset.name}
      caption={sentences.filter(Boolean).join(' ')}
      width={width}
      gauges={gauges}
      runs={runs}
      latest={latest}
    />
  );
}
