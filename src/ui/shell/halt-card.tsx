import { lineAt } from '../state/halts.ts';
import { removeHaltedLine, tryAgain } from '../state/recovery.ts';
import { usePlayground } from '../state/store.ts';
import { useText } from '../text/text.ts';

const SOURCE_SHOWN = 300;

/** Stands in the place of a line, a lab or a picture that is held back. */
export function HaltCard({ task }: { task: 'line' | 'lab' | 'picture' }) {
  const t = useText();
  const text = usePlayground((state) => state.text);
  const halt = usePlayground((state) => state.halts[task]);
  if (!halt) return undefined;

  const { source, start, cause, message } = halt;
  const isLine = task === 'line';
  const waiting = isLine ? text.slice(start + source.length).match(/\S.*/g)?.length : undefined;
  return (
    <div className="halt" role="alert">
      {isLine && <pre>{source.slice(0, SOURCE_SHOWN)}</pre>}
      <p>
        <b>{isLine ? t.halts.line(lineAt(text, start)) : t.halts[task]}</b>{' '}
        {t.halts.cause[cause](message)} {waiting && t.halts.waiting(waiting)}
      </p>
      {isLine && (
        <button className="outlined" onClick={removeHaltedLine}>
          {t.halts.remove}
        </button>
      )}
      <button className="outlined" onClick={() => tryAgain(task)}>
        {t.halts.retry}
      </button>
    </div>
  );
}
