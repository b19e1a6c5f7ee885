import { Fragment, memo, useState } from 'react';
import { formatReply } from '../../engine/protocol/cli-format.ts';
import type { TranscriptLine } from '../../worker/transcript.ts';
import { useText } from '../text/text.ts';
import { HintLine } from './hint-line.tsx';
import { PastedReply } from './pasted-reply.tsx';
import { ReplyText } from './reply-text.tsx';

const RESULT_LENGTH = 200;
/** A longer `<<` body is folded. */
const LINES_UNFOLDED = 4;

interface Props {
  line: TranscriptLine;
  namesClients: boolean;
}

/** Of a range's replies, only the errors and the last are worth a line. */
export function Replies({ line, namesClients }: Props) {
  const t = useText();
  const { deliveries, deliveryCount, errorCount, problem, returned, waiting } = line;
  const shown = line.isRange
    ? deliveries.filter(
        (delivery, index) => delivery.isFirstError || index === deliveries.length - 1,
      )
    : deliveries;
  return (
    <>
      {deliveryCount > shown.length && (
        <p className="aside">{t.console.repliesFolded(deliveryCount, errorCount)}</p>
      )}
      {shown.map((delivery, index) => (
        <Fragment key={index}>
          {namesClients && delivery.client !== line.client && (
            <p className="aside">{t.console.deliveredTo(delivery.client)}</p>
          )}
          {delivery.sent && <pre className="sent">{delivery.sent}</pre>}
          <ReplyText delivery={delivery} />
          {delivery.hint && <HintLine hint={delivery.hint} />}
        </Fragment>
      ))}
      {returned !== undefined && returned !== null && (
        <p className="aside">
          {t.console.returned(formatReply(returned, { readable: true }).slice(0, RESULT_LENGTH))}
        </p>
      )}
      {waiting && <p className="aside">{t.console[waiting](line.client)}</p>}
      {problem && <p className="reply is-error">{t.problem(problem)}</p>}
    </>
  );
}

export const Entry = memo(function Entry({
  line,
  namesClients,
  pasted,
}: Props & { pasted?: string }) {
  const t = useText();
  const [isOpen, setOpen] = useState(false);
  const lines = line.source.split('\n');
  const isFolded = !isOpen && lines.length > LINES_UNFOLDED;
  const [, name, rest] = /^(\S*)(.*)$/s.exec(isFolded ? lines[0] : line.source)!;
  return (
    <div className="entry" data-kind={line.kind}>
      <pre className="source" data-client={namesClients && line.kind === 'send' ? line.client : ''}>
        <b>{name}</b>
        {rest}
      </pre>
      {isFolded && (
        <button className="quiet unfold" onClick={() => setOpen(true)}>
          {t.console.unfoldBody(lines.length - 2)}
        </button>
      )}
      <Replies line={line} namesClients={namesClients} />
      {pasted && <PastedReply line={line} pasted={pasted} />}
    </div>
  );
});
