import { count } from '../../format.ts';
import { useWords } from '../../text/bilingual.ts';
import '../lab.css';
import { NameSlider } from '../name-slider.tsx';
import type { LabProps } from '../registry.ts';
import { useLab } from '../use-lab.ts';
import { Comparison } from './comparison.tsx';
import './cost.css';
import { milliseconds, ROUND_TRIPS } from './figures.ts';
import { GrowthChart } from './growth-chart.tsx';
import { Ledger } from './ledger.tsx';
import { WORDS } from './words.ts';

export default function CostLab({ width }: LabProps) {
  const words = useWords(WORDS);
  const { report, isStale } = useLab('cost', undefined);
  if (!report) return undefined;
  const { approaches, roundTrip, size, sizes } = report;
  const grows = size !== undefined && sizes.length > 1;
  return (
    <div className="lab" aria-busy={isStale}>
      <div className="lab-controls">
        {grows && (
          <NameSlider label={words.size} name="size" value={size} choices={sizes} format={count} />
        )}
        <NameSlider
          label={words.roundTrip}
          name="rtt"
          value={roundTrip}
          choices={ROUND_TRIPS}
          format={milliseconds}
        />
      </div>
      {approaches.length > 0 && (
        <>
          <Comparison approaches={approaches} roundTrip={roundTrip} />
          {grows && <GrowthChart roundTrip={roundTrip} width={width} />}
          <p className="aside">{words.comparisonNote}</p>
        </>
      )}
      {(report.lines.length > 0 || approaches.length === 0) && <Ledger report={report} />}
    </div>
  );
}
