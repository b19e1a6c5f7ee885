/** What stands beside a line in the editor: its reply on one line, or why it failed. */
import { toText } from '../engine/bytes.ts';
import { formatReply } from '../engine/protocol/cli-format.ts';
import { errorText } from '../engine/protocol/reply.ts';
import type { Hint } from '../scenario/hints.ts';
import type { LineRecord } from '../scenario/line-record.ts';
import { type Agreement, compareWithPasted, pastedUnder } from '../scenario/pasted-replies.ts';
import type { Problem } from '../scenario/problems.ts';
import { shorten } from './transcript.ts';

/** An error reply is only a reply; a problem keeps the scenario from running as a file. */
export type Note = { line: number } & (
  | { kind: 'reply' | 'error'; text: string; hint?: Hint }
  | { kind: 'problem'; problem: Problem }
  | { kind: 'pasted'; agreement: Exclude<Agreement, 'same'> }
);

const NOTE_LENGTH = 120;
const MOST_FAULTS = 200;

function noteOn({ statement, problem, deliveries }: LineRecord, readable: boolean): Note[] {
  const { line } = statement;
  if (problem !== undefined) return [{ line, kind: 'problem', problem }];
  const failed = deliveries.find(({ reply }) => errorText(reply) !== undefined);
  if (failed)
    return [
      {
        line,
        kind: 'error',
        text: toText(errorText(shorten(failed.reply).reply)!),
        hint: failed.hint,
      },
    ];

  const last = deliveries.at(-1);
  if (!last) return [];
  const text = formatReply(shorten(last.reply).reply, { protocol: last.protocol, readable });
  const oneLine = text.replace(/\s*\n\s*/g, '  ');
  const isCut = oneLine.length > NOTE_LENGTH;
  return [{ line, kind: 'reply', text: isCut ? `${oneLine.slice(0, NOTE_LENGTH)}…` : oneLine }];
}

/** A note on the reply that was pasted under a record, if it is not the one that came. */
function noteOnPasted(records: LineRecord[], index: number): Note[] {
  const delivery = records[index].deliveries.at(-1);
  const pasted = pastedUnder(records, index, ({ statement }) => statement.source);
  if (!delivery || !pasted) return [];
  const agreement = compareWithPasted(shorten(delivery.reply).reply, delivery.protocol, pasted);
  const { line } = records[index + 1].statement;
  return agreement === 'same' ? [] : [{ line, kind: 'pasted', agreement }];
}

/** The replies of the lines in view, and the faults of all lines. */
export function notesOn(
  records: LineRecord[],
  firstLine: number,
  lastLine: number,
  readable: boolean,
): Note[] {
  let faults = 0;
  return records.flatMap((record, index) => {
    const {
      statement: { line },
      problem,
      errorCount,
    } = record;
    if (line >= firstLine && line <= lastLine)
      return [...noteOn(record, readable), ...noteOnPasted(records, index)];
    const isFault = problem !== undefined || errorCount > 0;
    return isFault && ++faults <= MOST_FAULTS ? noteOn(record, readable) : [];
  });
}
