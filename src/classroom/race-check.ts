/** Two clients send the same answer at once, under every interleaving. Each has its name as `me`. */
import { findBreakingSchedule, JUDGE } from '../labs/race/schedules.ts';
import { parseScenario } from '../scenario/parse.ts';
import type { Statement } from '../scenario/statement.ts';
import { writeWord } from '../scenario/words.ts';
import { preamble } from './answer.ts';
import { Attempt } from './attempt.ts';
import { describeFault } from './failure-words.ts';
import type { Check, Task } from './format.ts';

/** The lines before the race, and the moves of each client if the answer is plain commands. */
function entrants(answer: string, clients: string[]): { lines: string[]; moves: string[] } {
  const statements = [...parseScenario(answer)];
  const ofKind = (...kinds: Statement['action']['kind'][]) =>
    statements.filter(({ action }) => kinds.includes(action.kind)).map(({ source }) => source);
  const [program] = ofKind('program');
  const asEach = (lines: (name: string) => string[]) =>
    clients.flatMap((name) => [`@client ${name}`, `@let me = ECHO ${name}`, ...lines(name)]);

  if (!program)
    return { lines: [...ofKind('set'), ...asEach(() => [])], moves: ofKind('send', 'deferred') };
  const define = (name: string) => [program.replace(/^\S+\s+("[^"]*"|\S+)/, `@program ${name}`)];
  return { lines: [...ofKind('set', 'data', 'send'), ...asEach(define)], moves: [] };
}

type RaceCheck = Extract<Check, { race: string }>;

async function race(start: string, check: RaceCheck, answer: string, clients: string[]) {
  const { lines, moves } = entrants(answer, clients);
  // The race lab reads these, and so searches as the check did.
  const settings = [
    check.crash && '@set crashes 1\n',
    check.pause && `@set pause ${check.pause}\n`,
  ];
  const text =
    start + [...lines, `@program ${JUDGE} <<LUA`, check.race.trim(), 'LUA', ''].join('\n');
  const attempt = new Attempt();
  const { halt } = await attempt.run(text);
  if (halt) return { reason: describeFault(halt), scenario: text };

  const scripts = new Map(moves.length > 0 ? clients.map((name) => [name, moves]) : []);
  const mishaps = { crash: check.crash ?? false, pause: check.pause };
  const { broken } = await findBreakingSchedule(attempt.recorder, mishaps, scripts);
  return (
    broken && {
      reason: broken.reason,
      scenario: `${text}${settings.filter(Boolean).join('')}${broken.lines.join('\n')}\n`,
    }
  );
}

/** Undefined if no schedule within the search's bounds breaks the invariant. */
export async function raceAgainstItself(
  task: Task,
  check: RaceCheck,
  answer: string,
  seed: number,
) {
  const attempt = new Attempt();
  await attempt.run(preamble(task, seed));
  // What the set-up bound with `@let` is client A's alone, and both clients need it.
  const shared = [...attempt.recorder.runner.actor.names].map(
    ([name, value]) => `@set ${name} ${writeWord(value)}\n`,
  );
  const start = preamble(task, seed) + shared.join('');
  // A second client may mend what the first one's crash left, so a crash is also tried alone.
  const alone = check.crash ? await race(start, check, answer, ['A']) : undefined;
  return alone ?? race(start, check, answer, ['A', 'B']);
}
