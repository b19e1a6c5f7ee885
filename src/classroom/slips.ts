/** What an answer did that is often the real cause of a failure, though no check looks for it. */
import { toText } from '../engine/bytes.ts';
import type { LineRecord } from '../scenario/line-record.ts';
import { placeholdersIn } from '../scenario/template.ts';
import type { Outcome } from './outcome.ts';

export interface Slips {
  /** A `${name}` that went to Redis as it stands. */
  unbound?: string;
  /** One in a Lua body, where none is replaced. */
  inLua?: string;
  /** The line that a client is still waiting in. */
  blockedAt?: number;
  lacksExec?: boolean;
}

function unboundIn({ statement: { action }, messages }: LineRecord): string[] {
  if (action.kind !== 'send') return [];
  const sent = messages.flatMap((message) => ('argv' in message ? message.argv : []));
  return action.words
    .flatMap(placeholdersIn)
    .filter((name) => sent.some((word) => word.includes(name)))
    .map((name) => toText(name));
}

const actorOf = ({ attempt }: Outcome, { client }: LineRecord) =>
  attempt.recorder.runner.actors.find(({ name }) => name === client);

const placeholderInLua = ({ statement: { source } }: LineRecord): string[] =>
  /<<LUA.*\n[^]*?(\$\{\w+\})/.exec(source)?.slice(1) ?? [];

export function slipsIn(outcome: Outcome): Slips {
  const { records } = outcome.passage;
  const blocked = records.findLast(
    (record) => record.waiting === 'blocked' && actorOf(outcome, record)?.client.wait,
  );
  return {
    unbound: records.flatMap(unboundIn).at(0),
    inLua: records.flatMap(placeholderInLua).at(0),
    blockedAt: blocked?.statement.line,
    lacksExec: records.some((record) => actorOf(outcome, record)?.client.transaction),
  };
}

/** The line of a `@pipeline` with no `@end`, which an application would never have sent. */
export function openPipelineIn(outcome: Outcome): number | undefined {
  return outcome.passage.records.findLast(
    (record) =>
      record.statement.action.kind === 'pipeline' &&
      actorOf(outcome, record)?.pipelined !== undefined,
  )?.statement.line;
}
