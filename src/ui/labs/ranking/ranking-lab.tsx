import { SOURCES } from '../../../labs/ranking/keys.ts';
import type { RankingReport } from '../../../labs/ranking/report.ts';
import { duration } from '../../format.ts';
import { setName } from '../../state/actions.ts';
import { useWords } from '../../text/bilingual.ts';
import '../lab.css';
import { NameSlider, NameSwitch } from '../name-slider.tsx';
import type { LabProps } from '../registry.ts';
import { useLab } from '../use-lab.ts';
import { Player } from './player.tsx';
import './ranking.css';
import { ResultsPage } from './results-page.tsx';
import { ScoreBars } from './score-bars.tsx';
import { WORDS } from './words.ts';

const WEIGHTS = Array.from({ length: 21 }, (_, twentieths) => twentieths / 20);
const DAYS_SHOWN = 4;

function Policy({ settings: { weights, log1p } }: Pick<RankingReport, 'settings'>) {
  const words = useWords(WORDS);
  return (
    <div className="lab-controls policy" role="group" aria-label={words.policy}>
      {SOURCES.map(
        (source) =>
          weights[source] !== undefined && (
            <NameSlider
              key={source}
              label={words.sources[source]}
              name={`${source}_weight`}
              value={weights[source]}
              choices={WEIGHTS}
              format={(weight) => `× ${weight.toFixed(2)}`}
            />
          ),
      )}
      {log1p !== undefined && (
        <span title={words.log1p}>
          <NameSwitch label="log1p" name="log1p" isOn={log1p} />
        </span>
      )}
    </div>
  );
}

/** Choosing the newest day follows the stream into the next. */
function Days({ report: { days, standing } }: { report: RankingReport }) {
  const words = useWords(WORDS);
  return (
    <div className="segments" role="group" aria-label={words.days}>
      {days.slice(-DAYS_SHOWN).map(({ day, ttl }) => (
        <button
          key={day}
          aria-pressed={day === standing?.day}
          onClick={() => setName('day', day === days.at(-1)!.day ? 'latest' : day)}
        >
          <code>{day}</code>{' '}
          <small>{ttl === undefined ? words.noTtl : `TTL ${duration(ttl)}`}</small>
        </button>
      ))}
    </div>
  );
}

export default function RankingLab({ width }: LabProps) {
  const words = useWords(WORDS);
  const { report, isStale } = useLab('ranking', undefined);
  if (!report) return undefined;
  const { standing, settings, batch } = report;
  return (
    <div className="lab ranking" aria-busy={isStale}>
      <Policy settings={settings} />
      <div className="lab-controls">
        <Player nextBatchIn={report.nextBatchIn} isStale={isStale} />
        {standing && <Days report={report} />}
      </div>
      {standing ? (
        <>
          <ScoreBars standing={standing} width={width} />
          <ResultsPage page={standing.page} batch={batch} />
        </>
      ) : (
        <p className="verdict">{words.empty}</p>
      )}
    </div>
  );
}
