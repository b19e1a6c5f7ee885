import { compareWithPasted, PASTED_REPLY } from '../../scenario/pasted-replies.ts';
import type { TranscriptLine } from '../../worker/transcript.ts';
import { useText } from '../text/text.ts';

export const isPastedReply = ({ source }: TranscriptLine): boolean =>
  source.startsWith(PASTED_REPLY);

/** Shown only where it is not what Redis answers, which is how a reader finds an article's mistake. */
export function PastedReply({ line, pasted }: { line: TranscriptLine; pasted: string }) {
  const t = useText();
  const delivery = line.deliveries.at(-1);
  const agreement = delivery
    ? compareWithPasted(delivery.reply, delivery.protocol, pasted)
    : 'different';
  if (agreement === 'same') return undefined;
  return (
    <div className="pasted" role="note">
      <p>{t.console.pasted[agreement]}</p>
      <pre>{pasted}</pre>
    </div>
  );
}
