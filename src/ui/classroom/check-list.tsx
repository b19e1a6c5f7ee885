import { readCheck } from '../../classroom/editing.ts';
import { kindOf } from '../../classroom/format.ts';
import { useWords } from '../text/bilingual.ts';
import { changeForm, type CheckLine } from './draft.ts';
import { WORDS } from './words.ts';

function kindIn(line: string) {
  try {
    return kindOf(readCheck(line));
  } catch {
    return undefined;
  }
}

export function CheckList({ checks, onPropose }: { checks: CheckLine[]; onPropose: () => void }) {
  const words = useWords(WORDS);
  const change = (index: number, part: Partial<CheckLine>) =>
    changeForm({ checks: checks.with(index, { ...checks[index], ...part }) });
  return (
    <fieldset className="field checks">
      <legend>{words.checks}</legend>
      <p className="aside">{words.checksHelp}</p>
      {checks.map(({ line, isOn }, index) => (
        <div key={index} className="check" data-is-on={isOn}>
          <label>
            <input
              type="checkbox"
              checked={isOn}
              onChange={({ target }) => change(index, { isOn: target.checked })}
            />
            {words.checkKinds[kindIn(line) ?? 'none']}
          </label>
          <input
            aria-label={words.check(index + 1)}
            value={line}
            placeholder={'probe: "@wait 61s\\nEXISTS lock"'}
            spellCheck={false}
            autoCapitalize="off"
            onChange={({ target }) => change(index, { line: target.value, isOn: true })}
          />
        </div>
      ))}
      <div className="actions">
        <button className="outlined" onClick={onPropose}>
          {words.propose}
        </button>
        <button
          className="quiet"
          onClick={() => changeForm({ checks: [...checks, { line: '', isOn: true }] })}
        >
          {words.addCheck}
        </button>
      </div>
    </fieldset>
  );
}
