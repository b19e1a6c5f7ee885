/** Runs one way for real, inside `Timeline.whatIf`, and reads off its rows and its cost. */
import { type Bytes, toText } from '../../engine/bytes.ts';
import { memoryUsage } from '../../engine/memory/usage.ts';
import { errorText, itemsOf } from '../../engine/protocol/reply.ts';
import { type Cost, totalCost } from '../../scenario/cost.ts';
import type { LineRecord } from '../../scenario/line-record.ts';
import { describeProblem } from '../../scenario/problems.ts';
import type { Recorder } from '../../scenario/recorder.ts';
import { runTrial } from '../trial.ts';
import { type Compiled, evalLines } from './compile.ts';
import type { Script } from './ways/script.ts';

/** A client of its own is in no transaction, pipeline or program of the learner's. */
export const TRIAL_CLIENT = 'index-lab';

/** A STORE over 100,000 rows would overflow the journal, and have the whole catalogue loaded again. */
const EXTRA_ROOM = 4;

export interface Figures {
  cost: Cost;
  /** In the server: the temporary keys, or what the script added to Lua's heap. */
  temporaryBytes: number;
}

export type Measured = { figures: Figures; rows: Bytes[] } | { failure: string };

function failureOf({ problem, deliveries }: LineRecord): string | undefined {
  if (problem) return describeProblem(problem);
  const error = deliveries.find(({ isFirstError }) => isFirstError);
  return error && toText(errorText(error.reply)!);
}

function answerOf(records: LineRecord[]) {
  const { progress, deliveries } = records.at(-1)!;
  return progress?.state === 'done' ? progress.result : deliveries[0].reply;
}

/** Runs the script again, with Lua's own count of its heap taken before and after. */
async function heapGrowth(recorder: Recorder, { code, operands }: Script): Promise<number> {
  const weighing = `local before = collectgarbage("count")
local rows = (function() ${code} end)()
return math.max(collectgarbage("count") - before, 0) * 1024`;
  const { records } = await runTrial(recorder, evalLines({ code: weighing, operands }));
  return Number(answerOf(records));
}

async function run(recorder: Recorder, compiled: Compiled): Promise<Measured> {
  const query = await runTrial(recorder, `@client ${TRIAL_CLIENT}\n${compiled.query}`);
  const { db } = recorder.runner.actor.client;
  const sizes = compiled.temporaries.map((key) => memoryUsage(db, key)?.bytes ?? 0);
  const cleanUp = await runTrial(recorder, compiled.cleanUp);
  const failure = query.records.map(failureOf).find(Boolean);
  if (failure) return { failure };

  if (compiled.script) sizes.push(await heapGrowth(recorder, compiled.script));
  return {
    rows: itemsOf(answerOf(query.records)) as Bytes[],
    figures: {
      cost: totalCost([query.cost, cleanUp.cost]),
      temporaryBytes: sizes.reduce((sum, bytes) => sum + bytes, 0),
    },
  };
}

/**
 * Even reads move a rehash along, so each way is taken back before the next. One that outruns the
 * journal can't be, but it has deleted all that it made.
 */
export async function measure(recorder: Recorder, compiled: Compiled): Promise<Measured> {
  const { journal } = recorder.runtime;
  const { position, capacityBytes } = journal;
  journal.capacityBytes *= EXTRA_ROOM;
  try {
    return await run(recorder, compiled);
  } finally {
    journal.capacityBytes = capacityBytes;
    if (journal.reaches(position)) journal.moveTo(position);
  }
}
