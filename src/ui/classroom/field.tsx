import { useId } from 'react';
import { CodeBox } from '../study/code-box.tsx';

interface Props {
  label: string;
  help?: string;
  value: string;
  /** A text of one line is an input. The others grow with their lines. */
  kind?: 'line' | 'prose' | 'code';
  placeholder?: string;
  onChange: (value: string) => void;
}

const MOST_ROWS = 12;

export function Field({ label, help, kind = 'line', onChange, ...rest }: Props) {
  const id = useId();
  const shared = {
    ...rest,
    id,
    'aria-describedby': help && `${id}-help`,
    onChange: ({ target }: { target: { value: string } }) => onChange(target.value),
  };
  const rows = Math.min(Math.max(rest.value.split('\n').length + 1, 2), MOST_ROWS);
  return (
    <div className="field">
      <label htmlFor={id}>{label}</label>
      {help && (
        <p id={`${id}-help`} className="aside">
          {help}
        </p>
      )}
      {kind === 'line' && <input {...shared} />}
      {kind === 'prose' && <textarea {...shared} className="is-prose" rows={rows} spellCheck />}
      {kind === 'code' && <CodeBox {...shared} rows={rows} onChange={onChange} />}
    </div>
  );
}
