/**
 * The search for a schedule that breaks an invariant. The invariant is the program of the client
 * named `check`, which returns true, or else words that say what is wrong. Every schedule is really
 * run, and the journal takes it back.
 */
import { fromText, toText } from '../../engine/bytes.ts';
import type { Actor } from '../../scenario/actor.ts';
import type { LineRecord } from '../../scenario/line-record.ts';
import { describeProblem } from '../../scenario/problems.ts';
import { isLive } from '../../scenario/programs.ts';
import type { Recorder } from '../../scenario/recorder.ts';
import { writeWord } from '../../scenario/words.ts';
import { runTrial } from '../trial.ts';

export const JUDGE = 'check';
export const BOUNDS = { moves: 60, schedules: 10_000 };

export type Verdict = { holds: true } | { holds: false; reason: string };

/** What may go wrong besides the order, each at most once in a schedule. */
export interface Mishaps {
  crash: boolean;
  /** A duration, as `@wait` takes it. */
  pause?: string;
}

export interface Finding {
  /** How many whole schedules were run. */
  tried: number;
  /** False if a bound cut the search short. */
  isExhaustive: boolean;
  broken?: { lines: string[]; reason: string };
}

/** Clients that send plain lines in place of a program: the lines that each has left. */
export type Scripts = ReadonlyMap<string, string[]>;

interface Move {
  line: string;
  mishaps: Mishaps;
  scripts: Scripts;
}

export const lineFor = (directive: string, { name }: Pick<Actor, 'name'>): string =>
  `${directive} ${writeWord(fromText(name))}`;

/** Gives the record of its last line. */
async function move(recorder: Recorder, lines: string): Promise<LineRecord> {
  return (await runTrial(recorder, lines)).records.at(-1)!;
}

/** Undefined if the scenario has no invariant. It leaves everything as it was. */
export async function judge(recorder: Recorder): Promise<Verdict | undefined> {
  const { program } = recorder.runner.actors.find(({ name }) => name === JUDGE) ?? {};
  if (!isLive(program)) return undefined;
  const { journal } = recorder.runtime;
  const { position } = journal;
  const { problem, progress } = await move(recorder, `@finish ${JUDGE}`);
  journal.moveTo(position);

  if (problem) return { holds: false, reason: describeProblem(problem) };
  const result = progress?.state === 'done' ? progress.result : null;
  if (result === 1) return { holds: true };
  return { holds: false, reason: typeof result === 'string' ? toText(result) : '' };
}

class Search {
  readonly finding: Finding = { tried: 0, isExhaustive: true };

  constructor(private readonly recorder: Recorder) {}

  /** Depth first. The mishaps that are still allowed must all happen: fewer were tried before. */
  async explore(lines: string[], mishaps: Mishaps, scripts: Scripts): Promise<void> {
    const { finding, recorder } = this;
    const moves = this.movesAfter(lines, mishaps, scripts);
    const isOwed = mishaps.crash || mishaps.pause !== undefined;
    if (moves.length === 0) return isOwed ? undefined : this.conclude(lines);
    if (lines.length === BOUNDS.moves) return this.giveUpOnSchedule();

    const { journal } = recorder.runtime;
    const { position } = journal;
    for (const { line, ...left } of moves) {
      if (finding.broken) return;
      if (finding.tried >= BOUNDS.schedules) return void (finding.isExhaustive = false);
      const { problem } = await move(recorder, line);
      if (problem) finding.broken = { lines: [...lines, line], reason: describeProblem(problem) };
      else await this.explore([...lines, line], left.mishaps, left.scripts);
      journal.moveTo(position);
    }
  }

  private movesAfter(lines: string[], mishaps: Mishaps, scripts: Scripts): Move[] {
    const live = this.recorder.runner.actors.filter(
      ({ name, program }) => scripts.get(name)?.length || (name !== JUDGE && isLive(program)),
    );
    const steps = live
      .filter(({ client }) => !client.wait)
      .map((actor): Move => {
        const [next, ...rest] = scripts.get(actor.name) ?? [];
        if (next === undefined) return { line: lineFor('@step', actor), mishaps, scripts };
        return {
          line: `${lineFor('@client', actor)}
${next}`,
          mishaps,
          scripts: new Map(scripts).set(actor.name, rest),
        };
      });

    // A client that has sent nothing might as well never have started.
    const hasBegun = (actor: Actor) =>
      actor.program?.replies.length ||
      lines.some((line) =>
        line.startsWith(`${lineFor('@client', actor)}
`),
      );
    const crashes = (mishaps.crash ? live.filter(hasBegun) : []).map((actor): Move => ({
      line: lineFor('@crash', actor),
      mishaps: { ...mishaps, crash: false },
      scripts: new Map(scripts).set(actor.name, []),
    }));
    const pause = {
      line: `@wait ${mishaps.pause}`,
      mishaps: { ...mishaps, pause: undefined },
      scripts,
    };
    return [...steps, ...crashes, ...(mishaps.pause && live.length > 0 ? [pause] : [])];
  }

  /** It counts as tried, so that endless programs can't keep the search going for ever. */
  private giveUpOnSchedule(): void {
    this.finding.tried += 1;
    this.finding.isExhaustive = false;
  }

  private async conclude(lines: string[]): Promise<void> {
    this.finding.tried += 1;
    const verdict = await judge(this.recorder);
    if (verdict && !verdict.holds) this.finding.broken = { lines, reason: verdict.reason };
  }
}

/** Orders alone come first, then one mishap, then both, so that what is found needs the least bad luck. */
export async function findBreakingSchedule(
  recorder: Recorder,
  { crash, pause }: Mishaps,
  scripts: Scripts = new Map(),
): Promise<Finding> {
  const search = new Search(recorder);
  for (const withCrash of crash ? [false, true] : [false])
    for (const withPause of pause ? [undefined, pause] : [undefined])
      await search.explore([], { crash: withCrash, pause: withPause }, scripts);
  return search.finding;
}
