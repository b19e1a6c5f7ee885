/** What an answer left behind on one seed, as the checks see it. */
import { type Bytes, fromText } from '../engine/bytes.ts';
import { totalMemory } from '../engine/memory/total.ts';
import type { Server } from '../engine/server/server.ts';
import { compile } from '../scenario/template.ts';
import { writeWord } from '../scenario/words.ts';
import { completed, preamble, PROBE_START } from './answer.ts';
import { type Attempt, costOf, type Halt, lastReply, type Passage } from './attempt.ts';
import { type Budget, type Check, kindOf, type Task } from './format.ts';
import { type Row, rowsOfKeys, rowsOfReply } from './observation.ts';
import { SetUps } from './set-ups.ts';

export type Figure = keyof Budget;

export interface Outcome {
  attempt: Attempt;
  giveBack: () => void;
  passage: Passage;
  /** Those that the set-up bound. The answer can't change what a check means by them. */
  names: ReadonlyMap<string, Bytes>;
  /** The names of the commands that ran, inside scripts and transactions too. */
  used: string[];
  figures: Record<Figure, number>;
}

/** Lines of the author's that can't be run. That is never the student's failure. */
export class BrokenExercise extends Error {
  constructor(
    readonly part: 'setup' | 'solution' | 'checks',
    readonly halt: Halt,
  ) {
    super(`The ${part} of this exercise can’t be run`);
  }
}

const callsOn = ({ statistics }: Server): Map<string, number> =>
  new Map(statistics.commands.map(({ name, calls }) => [name, calls]));

export async function perform(
  task: Task,
  answer: string,
  seed: number,
  setUps = new SetUps(),
): Promise<Outcome> {
  const { attempt, halt, giveBack } = await setUps.take(preamble(task, seed));
  if (halt) throw new BrokenExercise('setup', { ...halt, line: halt.line - 1 });

  const { runner } = attempt.recorder;
  const { server } = runner;
  const weighs = task.checks.some(
    (check) => 'budget' in check && check.budget.memory !== undefined,
  );
  const weigh = () => (weighs ? totalMemory(server) : 0);
  const names = new Map([...runner.names, ...runner.actor.names]);
  const before = { calls: callsOn(server), memory: weigh() };

  const passage = await attempt.run(completed(answer));
  const calls = callsOn(server);
  const { commands, roundTrips, bytesSent, bytesReceived, work } = costOf(passage);
  return {
    attempt,
    giveBack,
    passage,
    names,
    used: [...calls.keys()].filter((name) => calls.get(name)! > (before.calls.get(name) ?? 0)),
    figures: {
      commands,
      roundTrips,
      bytes: bytesSent + bytesReceived,
      work,
      memory: weigh() - before.memory,
    },
  };
}

/** The key's name or the probe's lines, with the set-up's names filled in. */
export function subjectOf(check: Check, { names }: Outcome): Bytes {
  const value = fromText(String((check as Record<string, unknown>)[kindOf(check)!]).trim());
  return compile(
    { value, expandable: value.length, start: 0, end: 0 },
    { lookUp: (name) => names.get(name) },
  )(0);
}

type Probe = Extract<Check, { probe: string }>;

/** A probe as it is run, with the names that its lines use. */
export function probeLines({ probe: lines }: Probe, { names }: Outcome): string {
  const bindings = [...names]
    .filter(([name]) => lines.includes(name))
    .map(([name, value]) => `@set ${name} ${writeWord(value)}\n`);
  return PROBE_START + bindings.join('') + completed(lines);
}

/** It is taken back, so that no check disturbs another. */
async function probe(check: Probe, outcome: Outcome) {
  const { attempt } = outcome;
  const { journal } = attempt.recorder.runtime;
  const { position } = journal;
  const { records, halt } = await attempt.run(probeLines(check, outcome));
  if (journal.reaches(position)) journal.moveTo(position);
  const passages = check.last ? [records] : records.map((record) => [record]);
  return {
    rows: passages.flatMap((part) => rowsOfReply(lastReply({ records: part }), check.order)),
    halt,
  };
}

/** Undefined for a check that compares nothing with the solution. */
export async function observe(
  check: Check,
  outcome: Outcome,
): Promise<{ rows: Row[]; halt?: Halt } | undefined> {
  if ('reply' in check) return { rows: rowsOfReply(lastReply(outcome.passage), check.reply) };
  if ('probe' in check) return probe(check, outcome);
  const aspect = kindOf(check);
  if (aspect !== 'keys' && aspect !== 'encoding' && aspect !== 'ttl') return undefined;
  const { runner, runtime } = outcome.attempt.recorder;
  return {
    rows: rowsOfKeys(runner.server.databases[0], subjectOf(check, outcome), aspect, runtime.now),
  };
}
