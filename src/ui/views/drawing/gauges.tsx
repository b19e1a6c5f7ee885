import type { Gauge } from '../../../engine/inspect/gauges.ts';
import { count } from '../../format.ts';
import { useText } from '../../text/text.ts';
import { item } from './figure.tsx';
import { At, Label, Meter } from './shapes.tsx';

export const GAUGES_HEIGHT = 62;
const GAP = 28;
const NEARLY = 0.9;

/** How near a compact value is to each limit that would promote it. */
export function Gauges({ gauges, width }: { gauges: Gauge[]; width: number }) {
  const t = useText();
  const each = Math.min((width - GAP * (gauges.length - 1)) / gauges.length, 360);
  return gauges.map(({ measures, setting, limit, actual }, index) => {
    const amount = `${count(actual)} / ${count(limit)}`;
    return (
      <At
        key={measures}
        x={index * (each + GAP)}
        {...item(`${t.gauges[measures]}: ${amount}, ${setting}`)}
      >
        <Label y={13} room={each - amount.length * 8}>
          {t.gauges[measures]}
        </Label>
        <Label x={each} y={13} face="value" anchor="end">
          {amount}
        </Label>
        <At y={20}>
          <Meter
            width={each}
            share={actual / limit}
            className={actual >= limit * NEARLY ? 'is-full' : undefined}
          />
        </At>
        <Label y={43} face="tiny" room={each}>
          {setting}
        </Label>
      </At>
    );
  });
}
