import type { PoliciesReport } from '../../../labs/policies/report.ts';
import { PATTERNS } from '../../../labs/policies/workload.ts';
import { size } from '../../format.ts';
import { setName } from '../../state/actions.ts';
import { useWords } from '../../text/bilingual.ts';
import { clamp } from '../../views/drawing/measure.ts';
import '../lab.css';
import { NameSlider } from '../name-slider.tsx';
import type { LabProps } from '../registry.ts';
import { useLab } from '../use-lab.ts';
import { CourseChart } from './course-chart.tsx';
import './policies.css';
import { RateBars } from './rate-bars.tsx';
import { WORDS } from './words.ts';

const LIMITS = [710_000, 720_000, 740_000, 780_000, 860_000, 1_020_000];
const SAMPLES = [1, 2, 3, 5, 10, 20];
const SKEWS = [0, 0.4, 0.6, 0.8, 1, 1.2, 1.5];
/** The controls, the bars and their caption. */
const ABOVE_CHART = 250;

function Controls({ report: { bound, workload, settings } }: { report: PoliciesReport }) {
  const words = useWords(WORDS);
  const sliders = [
    { name: 'limit', label: 'maxmemory', value: settings.maxmemory, choices: LIMITS, format: size },
    {
      name: 'samples',
      label: words.samples,
      value: settings['maxmemory-samples'],
      choices: SAMPLES,
    },
    { name: 'skew', label: words.skew, value: workload.skew, choices: SKEWS },
  ];
  return (
    <div className="lab-controls">
      {bound.includes('pattern') && (
        <div className="segments" role="group" aria-label={words.workload}>
          {PATTERNS.map((pattern) => (
            <button
              key={pattern}
              aria-pressed={pattern === workload.pattern}
              onClick={() => setName('pattern', pattern)}
            >
              {words.patterns[pattern]}
            </button>
          ))}
        </div>
      )}
      <div className="lab-controls">
        {sliders.map(
          (slider) => bound.includes(slider.name) && <NameSlider key={slider.name} {...slider} />,
        )}
      </div>
    </div>
  );
}

export default function PoliciesLab({ width, height }: LabProps) {
  const words = useWords(WORDS);
  const { report, isStale } = useLab('policies', undefined);
  if (!report) return <p className="placeholder">{words.running}</p>;
  if (report.results.length === 0) return <p className="placeholder">{words.empty}</p>;
  return (
    <div className="lab policies" aria-busy={isStale}>
      <Controls report={report} />
      <RateBars report={report} width={width} />
      <CourseChart report={report} width={width} height={clamp(height - ABOVE_CHART, 180, 320)} />
    </div>
  );
}
