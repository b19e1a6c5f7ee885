import { readCondition } from '../../../labs/index/condition.ts';
import type { Setting } from '../../../labs/index/report.ts';
import type { Schema } from '../../../labs/index/schema.ts';
import { count } from '../../format.ts';
import { useWords } from '../../text/bilingual.ts';
import '../cost/cost.css';
import { milliseconds, ROUND_TRIPS } from '../cost/figures.ts';
import { WORDS as COST_WORDS } from '../cost/words.ts';
import '../lab.css';
import { NameSlider } from '../name-slider.tsx';
import type { LabProps } from '../registry.ts';
import { useLab } from '../use-lab.ts';
import { Checker } from './checker.tsx';
import { Commands } from './commands.tsx';
import { ConditionForm } from './condition-form.tsx';
import { CsvButton } from './csv-button.tsx';
import './index.css';
import { Sample } from './sample.tsx';
import { Selectivity } from './selectivity.tsx';
import { WaysTable } from './ways-table.tsx';
import { WORDS } from './words.ts';

const CATALOGUE_SIZES = [10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000];

function Answers({ setting, schema, width }: { setting: Setting; schema: Schema; width: number }) {
  const words = useWords(WORDS);
  const { report: comparison, isStale } = useLab('indexComparison', undefined);
  const { report: audit } = useLab('indexAudit', undefined);
  const { condition } = readCondition(setting.where, schema.columns);
  const isFaulty = audit !== undefined && audit.faultCount > 0;
  return (
    <div className="lab answers" aria-busy={isStale}>
      {isStale && (
        <p className="working" role="status">
          {words.working}
        </p>
      )}
      {isFaulty && <Checker audit={audit} />}
      {comparison && condition && (
        <>
          <WaysTable comparison={comparison} setting={setting} />
          <Selectivity setting={setting} width={width} />
          <Commands schema={schema} condition={condition} />
          <Sample schema={schema} comparison={comparison} />
        </>
      )}
      {audit && !isFaulty && <Checker audit={audit} />}
    </div>
  );
}

export default function IndexLab({ width }: LabProps) {
  const words = useWords(WORDS);
  const { roundTrip } = useWords(COST_WORDS);
  const { report: setting } = useLab('index', undefined);
  if (!setting) return undefined;
  const { schema, where, rows, rtt } = setting;
  return (
    <div className="lab index-lab">
      {schema ? (
        <ConditionForm schema={schema} where={where} />
      ) : (
        <p className="verdict">{words.noSchema}</p>
      )}
      <div className="lab-controls">
        {rows && (
          <NameSlider
            label={words.rows}
            name="rows"
            value={rows}
            choices={CATALOGUE_SIZES}
            format={count}
          />
        )}
        <NameSlider
          label={roundTrip}
          name="rtt"
          value={rtt}
          choices={ROUND_TRIPS}
          format={milliseconds}
        />
        <CsvButton />
      </div>
      {schema && <Answers setting={setting} schema={schema} width={width} />}
    </div>
  );
}
