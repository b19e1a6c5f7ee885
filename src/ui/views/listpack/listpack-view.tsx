import { useText } from '../../text/text.ts';
import { PackedFigure } from '../drawing/packed-figure.tsx';
import type { ViewProps } from '../registry.ts';
import { listpackRuns } from './runs.ts';

export default function ListpackView({ picture, width }: ViewProps<'listpack'>) {
  const t = useText();
  const { size, count, entriesRead, shifted, gauges, latest } = picture;
  const sentences = [
    t.listpack.caption(count, size),
    entriesRead > 1 && t.listpack.scanned(entriesRead),
    shifted && t.bytes.shifted(size - shifted.offset, shifted.by),
  ];
  return (
    <PackedFigure
      name={t.listpack.name}
      caption={sentences.filter(Boolean).join(' ')}
      width={width}
      gauges={gauges}
      runs={listpackRuns(picture, width, t)}
      latest={latest}
    />
  );
}
