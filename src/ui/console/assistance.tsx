import { useLayoutEffect, useRef } from 'react';
import type { Completion, Signature } from '../../scenario/assist/assist.ts';
import { useText } from '../text/text.ts';

export function SyntaxHint({ signature }: { signature: Signature }) {
  const t = useText();
  const { name, syntax, summary, active = { start: 0, end: 0 } } = signature;
  return (
    <div className="signature" id="signature">
      <code>
        <b>{name}</b> {syntax.slice(0, active.start)}
        {active.end > 0 && <mark>{syntax.slice(active.start, active.end)}</mark>}
        {syntax.slice(active.end)}
      </code>
      <p>{t.summary(name, summary)}</p>
    </div>
  );
}

interface CompletionsProps {
  completions: Completion[];
  chosen: number | undefined;
  onPick: (index: number) => void;
}

const MOST_SHOWN = 40;

/** Tab goes through these from the prompt, so they are no stops of their own. */
export function Completions({ completions, chosen, onPick }: CompletionsProps) {
  const t = useText();
  const row = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    row.current!.children[chosen ?? 0]?.scrollIntoView({ inline: 'nearest', block: 'nearest' });
  }, [chosen]);
  return (
    <div className="completions">
      <kbd className="wide-only">Tab</kbd>
      <div ref={row} role="group" aria-label={t.prompt.completions}>
        {completions.slice(0, MOST_SHOWN).map(({ text, kind, detail, name }, index) => (
          <button
            key={text}
            type="button"
            tabIndex={-1}
            data-kind={kind}
            aria-current={index === chosen}
            title={name && detail ? t.summary(name, detail) : detail}
            onMouseDown={(event) => event.preventDefault()}
            onClick={() => onPick(index)}
          >
            {text}
          </button>
        ))}
      </div>
    </div>
  );
}
