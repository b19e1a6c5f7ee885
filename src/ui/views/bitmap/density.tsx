import type { Density } from '../../../engine/inspect/bitmap-census.ts';
import { look } from '../../state/actions.ts';
import { useText } from '../../text/text.ts';
import { At, button, Label } from '../drawing/shapes.tsx';

export const STRIP_HEIGHT = 40;
const BAR = { top: 15, height: 16 };

/** Each strip magnifies one segment of the strip above it. The darker a segment, the more ones it has. */
export function DensityStrips({ strips, width }: { strips: Density[]; width: number }) {
  const { bitmap: words } = useText();
  return strips.map(({ first, size, segmentSize, ones, open }, depth) => {
    const segments = Math.ceil(size / segmentSize);
    const pitch = (width - 2) / segments;
    const bottom = BAR.top + BAR.height;
    const next = STRIP_HEIGHT + BAR.top;
    return (
      <At key={depth} x={1} y={depth * STRIP_HEIGHT}>
        {depth < strips.length - 1 && (
          <path
            className="funnel"
            d={`M${open * pitch} ${bottom}h${pitch}L${width - 2} ${next}H0Z`}
          />
        )}
        <Label y={11} face="tiny" className="over-lines">
          {words.strip(first * 8, (first + size) * 8 - 1, ones !== undefined)}
        </Label>
        <rect className="box" y={BAR.top} width={width - 2} height={BAR.height} />
        {Array.from({ length: segments }, (_, segment) => {
          const start = first + segment * segmentSize;
          const share = (ones?.[segment] ?? 0) / (segmentSize * 8);
          return (
            <rect
              key={segment}
              className="segment"
              x={segment * pitch}
              y={BAR.top}
              width={pitch}
              height={BAR.height}
              fillOpacity={share > 0 ? 0.14 + 0.86 * share ** 0.7 : 0}
              {...button(words.segment(start * 8, ones?.[segment]), () => look({ anchor: start }))}
            />
          );
        })}
        <rect
          className="outline read"
          x={open * pitch}
          y={BAR.top - 1}
          width={pitch}
          height={BAR.height + 2}
          rx={2}
        />
      </At>
    );
  });
}
