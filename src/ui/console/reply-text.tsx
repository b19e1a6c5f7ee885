import { useState } from 'react';
import { formatReply } from '../../engine/protocol/cli-format.ts';
import { errorText } from '../../engine/protocol/reply.ts';
import type { TranscriptLine } from '../../worker/transcript.ts';
import { classes } from '../format.ts';
import { usePreferences } from '../state/preferences.ts';
import { useText } from '../text/text.ts';

const FOLD_AFTER = { lines: 24, characters: 1500 };

export function ReplyText({ delivery }: { delivery: TranscriptLine['deliveries'][number] }) {
  const t = useText();
  const showsEscapes = usePreferences((preferences) => preferences.showsEscapes);
  const [isOpen, setOpen] = useState(false);
  const { reply, protocol, omitted } = delivery;

  const whole = formatReply(reply, { protocol, readable: !showsEscapes });
  const start = whole.split('\n', FOLD_AFTER.lines).join('\n').slice(0, FOLD_AFTER.characters);
  const isFolded = !isOpen && start.length < whole.length;
  return (
    <>
      <pre className={classes('reply', errorText(reply) !== undefined && 'is-error')}>
        {isFolded ? start : whole}
      </pre>
      {isFolded && (
        <button className="quiet" onClick={() => setOpen(true)}>
          {t.console.unfold}
        </button>
      )}
      {!isFolded && omitted.items + omitted.bytes > 0 && (
        <p className="aside">{t.console.omitted(omitted.items, omitted.bytes)}</p>
      )}
    </>
  );
}
