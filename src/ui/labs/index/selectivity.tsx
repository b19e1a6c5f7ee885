import { useState } from 'react';
import type { Setting } from '../../../labs/index/report.ts';
import { useWords } from '../../text/bilingual.ts';
import { useLab } from '../use-lab.ts';
import { type Measure, useMeasures } from './measures.ts';
import { SelectivityChart } from './selectivity-chart.tsx';
import { WORDS } from './words.ts';

/** The sweep runs some twenty-five queries. Over more rows than this, it waits to be asked. */
const MOST_ROWS_UNASKED = 3000;

function Swept({ measure, width }: { measure: Measure; width: number }) {
  const words = useWords(WORDS);
  const { report: sweep, isStale } = useLab('indexSweep', undefined);
  if (!sweep) return <p className="aside">{isStale ? words.working : words.noRange}</p>;
  return <SelectivityChart sweep={sweep} measure={measure} width={width} />;
}

export function Selectivity({ setting, width }: { setting: Setting; width: number }) {
  const words = useWords(WORDS);
  const measures = useMeasures(setting.rtt);
  const [chosen, setChosen] = useState('work');
  const [asked, setAsked] = useState<string>();
  const question = `${setting.rowCount} ${setting.where}`;
  return (
    <>
      <div className="lab-controls">
        <h3>{words.selectivityTitle}</h3>
        <select
          aria-label={words.measure}
          value={chosen}
          onChange={({ target }) => setChosen(target.value)}
        >
          {measures.map(({ id, name }) => (
            <option key={id} value={id}>
              {name}
            </option>
          ))}
        </select>
      </div>
      {setting.rowCount <= MOST_ROWS_UNASKED || asked === question ? (
        <Swept measure={measures.find(({ id }) => id === chosen)!} width={width} />
      ) : (
        <p>
          <button className="outlined" onClick={() => setAsked(question)}>
            {words.draw}
          </button>
        </p>
      )}
    </>
  );
}
