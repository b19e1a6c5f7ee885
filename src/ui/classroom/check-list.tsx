import { readCheck } from '../../classroom/editing.ts';
import { type CheckKind, kindOf } from '../../classroom/format.ts';
import type { Figure } from '../../classroom/outcome.ts';
import { useWords } from '../text/bilingual.ts';
import { changeForm, type CheckLine } from './draft.ts';
import { WORDS } from './words.ts';

function labelOf(line: string, words: typeof WORDS.en): string {
  const { checkKinds, figures } = words;
  try {
    const check = readCheck(line);
    if ('budget' in check)
      return words.budget(Object.keys(check.budget).map((figure) => figures[figure as Figure]));
    if ('reply' in check && check.reply === 'any') return checkKinds.replyInAnyOrder;
    return checkKinds[(kindOf(check) as Exclude<CheckKind, 'budget'> | undefined) ?? 'none'];
  } catch {
    return checkKinds.none;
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
            {labelOf(line, words)}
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
