import { useState } from 'react';
import { setName } from '../state/actions.ts';

/** A control follows the hand at once, while the scenario is still replaying. */
function useAhead<Value>(value: Value): [Value, (to: Value) => void] {
  const [moved, setMoved] = useState<{ to: Value; from: Value }>();
  if (moved && moved.from !== value) setMoved(undefined);
  return [moved?.from === value ? moved.to : value, (to) => setMoved({ to, from: value })];
}

interface Props {
  label: string;
  /** The name that the scenario binds with `@set`, and its value there. */
  name: string;
  value: number;
  choices: number[];
  format?: (value: number) => string;
}

/** A slider over a few choices, which rewrites its `@set` line. */
export function NameSlider({ label, name, value, choices, format = String }: Props) {
  const [shown, show] = useAhead(value);
  return (
    <label>
      {label}
      <input
        type="range"
        max={choices.length - 1}
        value={Math.max(
          choices.findLastIndex((choice) => choice <= shown),
          0,
        )}
        aria-valuetext={format(shown)}
        onChange={({ target }) => {
          show(choices[target.valueAsNumber]);
          setName(name, String(choices[target.valueAsNumber]));
        }}
      />
      <output aria-hidden>{format(shown)}</output>
    </label>
  );
}

/** A checkbox for a name that is bound to 1 or 0. */
export function NameSwitch({
  label,
  name,
  isOn,
}: Pick<Props, 'label' | 'name'> & { isOn: boolean }) {
  const [shown, show] = useAhead(isOn);
  return (
    <label>
      <input
        type="checkbox"
        checked={shown}
        onChange={({ target }) => {
          show(target.checked);
          setName(name, target.checked ? '1' : '0');
        }}
      />
      {label}
    </label>
  );
}
