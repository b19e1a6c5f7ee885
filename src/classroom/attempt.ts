/** One answer, run on one seed: the set-up, then the answer, and then whatever the checks ask. */
import { toText } from '../engine/bytes.ts';
import { errorText, type Reply } from '../engine/protocol/reply.ts';
import { type Cost, totalCost } from '../scenario/cost.ts';
import type { LineRecord } from '../scenario/line-record.ts';
import { parseScenario } from '../scenario/parse.ts';
import type { Problem } from '../scenario/problems.ts';
import { Recorder } from '../scenario/recorder.ts';

/** Counted and never timed, so that an answer gets the same mark on every machine. */
const LIMITS = { steps: 3_000_000, commands: 200_000 };
const COMMANDS_IN_PACE = 256;

export type Halt =
  | { kind: 'line'; line: number; problem: Problem }
  | { kind: 'endless'; line: number };

export interface Passage {
  records: LineRecord[];
  /** Why the lines stopped short, if they did. */
  halt?: Halt;
}

export class Attempt {
  readonly recorder = new Recorder();

  /** Stops at the first line that can't be run. */
  async run(text: string): Promise<Passage> {
    const records: LineRecord[] = [];
    let stepsLeft = LIMITS.steps;
    let commandsLeft = LIMITS.commands;
    const goesOn = async () => (commandsLeft -= COMMANDS_IN_PACE) > 0;
    for (const statement of parseScenario(text)) {
      const { line } = statement;
      const record = await this.recorder.record(statement, {
        budget: Math.max(stepsLeft, 1),
        goesOn,
      });
      records.push(record);
      stepsLeft -= record.cost.work;
      if (record.problem) return { records, halt: { kind: 'line', line, problem: record.problem } };
      if (record.isUnfinished) return { records, halt: { kind: 'endless', line } };
    }
    return { records };
  }
}

export const costOf = ({ records }: Passage): Cost => totalCost(records.map(({ cost }) => cost));

/** What a program returned counts as its reply. */
export function lastReply({ records }: Passage): Reply | undefined {
  const last = records.findLast(({ deliveryCount }) => deliveryCount > 0);
  const returned = last?.progress?.state === 'done' ? last.progress.result : null;
  return returned ?? last?.deliveries.at(-1)!.reply;
}

export function firstError({ records }: Passage): { line: number; text: string } | undefined {
  const record = records.find(({ errorCount }) => errorCount > 0);
  const reply = record?.deliveries.find(({ isFirstError }) => isFirstError)?.reply;
  return record && { line: record.statement.line, text: toText(errorText(reply)!) };
}

/** An answer may end by deleting its scratch keys, after the reply that it means to give. */
export function withoutTidying({ records }: Passage): Passage {
  const isTidying = ({ statement, deliveryCount }: LineRecord) =>
    deliveryCount === 0 || /^(DEL|UNLINK)\s/i.test(statement.source);
  return { records: records.slice(0, records.findLastIndex((record) => !isTidying(record)) + 1) };
}
