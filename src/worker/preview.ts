/** What a half-typed line would do. The line is really run, looked at, and rolled back. */
import type { Bytes } from '../engine/bytes.ts';
import { keyIndexes } from '../engine/commands/command.ts';
import { findCommand } from '../engine/commands/table.ts';
import { errorText } from '../engine/protocol/reply.ts';
import type { Database } from '../engine/server/database.ts';
import { parseScenario } from '../scenario/parse.ts';
import type { Send } from '../scenario/statement.ts';
import type { Timeline } from '../scenario/timeline.ts';
import { setStage, type Stage, type StageRequest } from './stage.ts';
import { transcribe, type TranscriptLine } from './transcript.ts';

export interface Preview {
  /** The line that it is a preview of. */
  line?: string;
  /** Absent while the line is not yet a whole command. */
  outcome?: TranscriptLine;
  isTooCostly?: boolean;
  /** Absent when the picture should stay where it is. */
  stage?: Stage;
}

const STEP_BUDGET = 100_000;
const LONGEST_RANGE = 2000;
const LARGEST_INPUT = 200_000;
/** These do as much work as a number among their arguments asks for. */
const SIZED_BY_NUMBER = /^(SETBIT|SETRANGE|BITFIELD|SRANDMEMBER|HRANDFIELD|ZRANDMEMBER)$/;
const LARGEST_NUMBER = { offset: 2 ** 24, count: STEP_BUDGET };
/** Errors that only mean that the learner has not finished typing. */
const UNFINISHED = /^ERR (unknown (sub)?command|wrong number of arguments|syntax error)/;

const keysOf = (argv: Bytes[]): Bytes[] => {
  const command = findCommand(argv);
  return command ? keyIndexes(command, argv).map((index) => argv[index]) : [];
};

/** The step budget stops most long commands. This catches the work that reports no steps. */
function isTooCostly(db: Database, { first, last }: Send, argv: Bytes[]): boolean {
  const command = findCommand(argv);
  if (!command) return false;
  if (last - first > LONGEST_RANGE || command.group === 'scripting') return true;
  if (SIZED_BY_NUMBER.test(command.name)) {
    const limit = LARGEST_NUMBER[command.name.includes('RAND') ? 'count' : 'offset'];
    return argv.slice(2).some((word) => Math.abs(Number(word.replace('#', ''))) > limit);
  }
  const sizes = command.keys
    ? keysOf(argv).map((key) => db.keys.peek(key)?.value.size ?? 0)
    : [db.keys.size];
  return command.complexity.startsWith('O(N') && sizes.some((size) => size > LARGEST_INPUT);
}

export async function preview(
  timeline: Timeline,
  line: string,
  request: StageRequest,
): Promise<Preview> {
  const [statement] = parseScenario(line);
  if (statement?.action.kind !== 'send') return {};
  const { action } = statement;
  const { runner } = timeline;
  const { db } = runner.actor.client;
  const argv = action.words.map((word) => word.value);

  // A name that is still being typed would flash "no such key" at every letter.
  const isBeingTyped = (key: Bytes) => key === argv.at(-1) && !/\s$/.test(line);
  const named = keysOf(argv).find((key) => db.keys.peek(key) ?? !isBeingTyped(key));
  const lookAt = (key: Bytes | undefined, focus = timeline.focus) => {
    return setStage(runner, focus, { ...request, view: { ...request.view, key } });
  };
  const standing = () => (named !== undefined && db.keys.peek(named) ? lookAt(named) : undefined);

  if (isTooCostly(db, action, argv)) return { isTooCostly: true, stage: standing() };

  const result = await timeline.whatIf(async (recorder): Promise<Preview> => {
    const record = await recorder.record(statement, { budget: STEP_BUDGET });
    if (record.isUnfinished) return { isTooCostly: true };
    const error = errorText(record.deliveries.at(0)?.reply);
    if (UNFINISHED.test(error ?? '')) return {};
    const moves =
      error === undefined && record.focus && (named !== undefined || !keysOf(argv).length);
    const stage = moves ? lookAt(undefined, record.focus) : undefined;
    return { outcome: transcribe(record), stage: stage && { ...stage, isGhost: true } };
  });
  return { ...result, line, stage: result.stage ?? standing() };
}
