/** Checks that suit a solution, found by comparing the server before and after it on the practice seeds. */
import { type Bytes, toText } from '../engine/bytes.ts';
import { type Halt, lastReply } from './attempt.ts';
import { type Check, RESTRICTED, type Task } from './format.ts';
import { PRACTICE_SEEDS, usesOf } from './grading.ts';
import { rowsOfKeys } from './observation.ts';
import { BrokenExercise, type Outcome, perform } from './outcome.ts';

export interface Proposal {
  check: Check;
  /** The others are offered, for the author to switch on. */
  isAdvised: boolean;
}

export type Proposed =
  | { proposals: Proposal[]; allow: NonNullable<Task['allow']> }
  | { part: string; halt: Halt };

type Aspect = 'keys' | 'ttl' | 'encoding';

const MOST_KEYS_NAMED = 3;
/** Their order is the hash table's, so another right answer may give another. */
const UNORDERED = /^\s*(KEYS|SMEMBERS|SINTER|SUNION|SDIFF|HKEYS|HVALS|HGETALL)\s/i;

function byKey({ attempt }: Outcome, aspect: Aspect): Map<Bytes, string> {
  const { runner, runtime } = attempt.recorder;
  const texts = new Map<Bytes, string>();
  for (const [text, key] of rowsOfKeys(runner.server.databases[0], '*', aspect, runtime.now))
    texts.set(key!, (texts.get(key!) ?? '') + text);
  return texts;
}

/** A key that comes or goes changes `keys`. It changes `ttl` only if it comes with one. */
function changedKeys(before: Outcome, after: Outcome, aspect: Aspect): Bytes[] {
  const [was, is] = [byKey(before, aspect), byKey(after, aspect)];
  const keys = aspect === 'keys' ? new Set([...was.keys(), ...is.keys()]) : is.keys();
  const atFirst = (key: Bytes) =>
    was.get(key) ?? { keys: undefined, ttl: 'TTL -1', encoding: is.get(key) }[aspect];
  return [...keys].filter((key) => atFirst(key) !== is.get(key)).sort();
}

/** The keys by name if they are few and the same on every seed, and otherwise one glob for them all. */
function patternsFor(keysBySeed: Bytes[][]): string[] {
  const all = [...new Set(keysBySeed.flat())].map(toText);
  if (all.length <= MOST_KEYS_NAMED && keysBySeed.every(({ length }) => length === all.length))
    return all;
  let prefix = /^[^*?[\\]*:/.exec(all[0])?.[0] ?? '';
  while (!all.every((key) => key.startsWith(prefix))) prefix = prefix.replace(/[^:]*:$/, '');
  return [`${prefix}*`];
}

function proposalsFor(runs: [before: Outcome, after: Outcome][]): Proposal[] {
  const [keys, ttls, encodings] = (['keys', 'ttl', 'encoding'] as const).map((aspect) =>
    patternsFor(runs.map(([before, after]) => changedKeys(before, after, aspect))),
  );
  const onlyReads = keys.length + ttls.length === 0;
  const [[, { passage, used }]] = runs;
  const last = passage.records.findLast(({ deliveryCount }) => deliveryCount > 0);
  const most = (figure: 'commands' | 'roundTrips') =>
    Math.max(...runs.map(([, { figures }]) => figures[figure]));

  const proposals: Proposal[] = [];
  const add = (check: Check, isAdvised = false) => proposals.push({ check, isAdvised });
  if (lastReply(passage) !== undefined)
    add({ reply: UNORDERED.test(last!.statement.source) ? 'any' : 'exact' }, onlyReads);
  for (const pattern of keys) add({ keys: pattern }, true);
  // These two keep an answer from harming what the set-up made.
  if (!keys.includes('*')) add({ keys: '*' }, true);
  const hasData = runs.some(([before]) => byKey(before, 'ttl').size > 0);
  for (const pattern of hasData ? ['*'] : ttls) add({ ttl: pattern }, true);
  for (const pattern of encodings) add({ encoding: pattern }, true);
  add({ budget: { roundTrips: most('roundTrips') } });
  add({ budget: { work: '2x' } });
  if (!used.some((name) => name.toUpperCase() === 'KEYS')) add({ forbid: ['KEYS'] });
  return proposals;
}

export async function propose(setup: string, solution: string): Promise<Proposed> {
  const task: Task = { id: '', title: '', task: '', setup, checks: [] };
  const runs: [Outcome, Outcome][] = [];
  try {
    for (const seed of PRACTICE_SEEDS)
      runs.push([await perform(task, '', seed), await perform(task, solution, seed)]);
  } catch (error) {
    if (!(error instanceof BrokenExercise)) throw error;
    return { part: error.part, halt: error.halt };
  }
  const halt = runs.find(([, { passage }]) => passage.halt)?.[1].passage.halt;
  if (halt) return { part: 'solution', halt };
  const uses = usesOf(runs[0][1]).map((name) => name.toLowerCase());
  return {
    proposals: proposalsFor(runs),
    allow: RESTRICTED.filter((name) => uses.includes(name.toLowerCase())),
  };
}
