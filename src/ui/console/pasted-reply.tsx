import { compareWithPasted, PASTED_REPLY } from '../../scenario/pasted-replies.ts';
import type { TranscriptLine } from '../../worker/transcript.ts';
import { useText } from '../text/text.ts';

export const isPastedReply = ({ source }: TranscriptLine): boolean =>
  source.startsWith(PASTED_REPLY);

/** The reply that was pasted under a line, if there is one. */
export function pastedUnder(lines: TranscriptLine[], index: number): string | undefined {
  const pasted: string[] = [];
  while (lines[++index] && isPastedReply(lines[index]))
    pasted.push(lines[index].source.slice(PASTED_REPLY.length));
  return pasted.join('\n') || undefined;
}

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
