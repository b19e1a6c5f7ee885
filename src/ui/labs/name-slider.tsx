import { useState } from 'react';
import { setName } from '../state/actions.ts';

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
  // The thumb follows the hand at once, while the scenario is still replaying.
  const [moved, setMoved] = useState<{ to: number; from: number }>();
  const shown = moved?.from === value ? moved.to : value;
  if (moved && moved.from !== value) setMoved(undefined);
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
          setMoved({ to: choices[target.valueAsNumber], from: value });
          setName(name, String(choices[target.valueAsNumber]));
        }}
      />
      <output aria-hidden>{format(shown)}</output>
    </label>
  );
}
