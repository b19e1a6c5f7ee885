import { Fragment, memo } from 'react';
import type { TranscriptLine } from '../../worker/transcript.ts';
import { useText } from '../text/text.ts';
import { HintLine } from './hint-line.tsx';
import { ReplyText } from './reply-text.tsx';

interface Props {
  line: TranscriptLine;
  namesClients: boolean;
}

/** Of a range's replies, only the errors and the last are worth a line. */
export function Replies({ line, namesClients }: Props) {
  const t = useText();
  const { deliveries, deliveryCount, errorCount, problem, waiting } = line;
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
          <ReplyText delivery={delivery} />
          {delivery.hint && <HintLine hint={delivery.hint} />}
        </Fragment>
      ))}
      {waiting && <p className="aside">{t.console[waiting](line.client)}</p>}
      {problem && <p className="reply is-error">{t.problem(problem)}</p>}
    </>
  );
}

export const Entry = memo(function Entry({ line, namesClients }: Props) {
  const [, name, rest] = /^(\S*)(.*)$/s.exec(line.source)!;
  return (
    <div className="entry" data-kind={line.kind}>
      <pre className="source" data-client={namesClients && line.kind === 'send' ? line.client : ''}>
        <b>{name}</b>
        {rest}
      </pre>
      <Replies line={line} namesClients={namesClients} />
    </div>
  );
});
