import { Lightbulb } from 'lucide-react';
import type { Hint } from '../../scenario/hints.ts';
import { propose } from '../state/actions.ts';
import { useText } from '../text/text.ts';

/** Ours, and set apart from the error above it, which is Redis's. */
export function HintLine({ hint }: { hint: Hint }) {
  const t = useText();
  return (
    <div className="hint" role="note">
      <Lightbulb size={15} aria-hidden />
      <p>
        {t.hint(hint)}{' '}
        {'line' in hint && (
          <button className="line-button" onClick={() => propose(hint.line)}>
            {hint.line}
          </button>
        )}
      </p>
    </div>
  );
}
