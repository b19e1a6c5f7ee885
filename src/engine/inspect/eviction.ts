import { type Candidate, evictableIn, judge, type Rule, ruleOf } from '../eviction/policy.ts';
import { EMPTY_SERVER_BYTES } from '../memory/server-usage.ts';
import type { Step, StepOf } from '../runtime/steps.ts';
import type { Server } from '../server/server.ts';
import { clip, type Look } from './window.ts';

export interface Judged extends Candidate {
  role?: 'victim' | 'sampled' | 'pooled';
  /** For an entry of the pool: whether its key no longer exists. */
  isGone?: boolean;
}

export interface EvictionPicture {
  kind: 'eviction';
  policy: string;
  /** Absent under `noeviction`. */
  rule?: Rule;
  memory: { empty: number; used: number; limit: number; before?: number };
  /** The keys that the policy may take, the best victim first. With too many, some stand for the rest. */
  lineUp: Judged[];
  evictable: number;
  spared: number;
  /** The latest. Empty if none was taken, or if the trace was cut short before it. */
  sample: Judged[];
  /** How many samples the command has taken. Absent without a trace. */
  samplesTaken?: number;
  /** The best victim first. */
  pool: Judged[];
  /** The latest, as it was when it went. */
  victim?: Candidate;
  /** How many keys were better victims than it. Absent if there were too many keys to tell. */
  passedOver?: number;
  /** Whether it had been used since the pool took note of it. */
  wasMisjudged: boolean;
  evicted: { now: number; ever: number };
  isRefused: boolean;
}

const MOST_KEYS_JUDGED = 5000;
const NARROWEST_BAR = 5;

const idOf = ({ db, key }: Candidate): string => `${db} ${key}`;
const clipped = <Item extends Candidate>(item: Item): Item => ({ ...item, key: clip(item.key) });

/** The steps since the last sample, or since the last draw. */
function latestRound(steps: Step[]): Step[] {
  const start = steps.findLastIndex(
    (step) =>
      step.kind === 'evict.sample' ||
      (step.kind === 'evict.victim' && step.victim.rule === 'random'),
  );
  return steps.slice(Math.max(start, 0));
}

function judgeAll({ databases }: Server, rule: Rule): Candidate[] {
  const candidates: Candidate[] = [];
  for (const db of databases)
    evictableIn(db).each((entry) => candidates.push(judge(db, entry, rule)) < MOST_KEYS_JUDGED);
  return candidates;
}

/** Keeps every key that has a role, the last, and an even share of the others. */
function thin(lineUp: Judged[], width: number): Judged[] {
  const room = Math.max(width / NARROWEST_BAR - lineUp.filter(({ role }) => role).length, 8);
  const every = lineUp.length * NARROWEST_BAR <= width ? 1 : Math.ceil(lineUp.length / room);
  return lineUp.filter(
    ({ role }, place) => role ?? (place % every === 0 || place === lineUp.length - 1),
  );
}

/** Undefined when there is no limit. */
export function inspectEviction(server: Server, look: Look): EvictionPicture | undefined {
  const { evictor, runtime, databases, statistics } = server;
  if (!evictor) return undefined;
  const steps = look.trace?.stepsBy(evictor) ?? [];
  // A trace that was cut short does not hold the last round.
  const isListed =
    steps.filter(({ kind }) => kind === 'evict.free').length ===
    look.trace?.count(evictor, 'evict.free');
  const round = isListed ? latestRound(steps) : [];
  const find = <Kind extends Step['kind']>(among: Step[], kind: Kind) =>
    among.find((step): step is StepOf<Kind> => step.kind === kind);
  const sample = find(round, 'evict.sample')?.sample ?? [];
  const chosen = find(round, 'evict.victim');
  const isFreed = find(round, 'evict.free') !== undefined;
  const pool = find(round, 'evict.pool')?.pool ?? evictor.pool;

  const rule = ruleOf(runtime);
  const standing = judgeAll(server, rule ?? 'lru');
  const sampled = new Set(sample.map(idOf));
  const pooled = new Set(evictor.pool.map(idOf));
  const roleOf = (candidate: Candidate): Judged['role'] => {
    if (sampled.has(idOf(candidate))) return 'sampled';
    return pooled.has(idOf(candidate)) ? 'pooled' : undefined;
  };
  // The command may since have made a key of the victim's name, which is another key.
  const others = standing.filter(
    (each) => isFreed || !chosen || idOf(each) !== idOf(chosen.victim),
  );
  // A command that changes the policy has made its room under the old one, whose scores do not compare.
  const isComparable = chosen !== undefined && chosen.present.rule === rule;
  const lineUp: Judged[] = [
    ...(isComparable ? [{ ...chosen.present, role: 'victim' as const }] : []),
    ...others.map((each) => ({ ...each, role: roleOf(each) })),
  ].sort((a, b) => b.score - a.score);

  const sum = (measure: (db: Server['databases'][number]) => number) =>
    databases.reduce((total, db) => total + measure(db), 0);
  const evictable = sum((db) => evictableIn(db).size);
  const asChosen = (candidate: Candidate, role: Judged['role']): Judged => ({
    ...clipped(candidate),
    role: candidate === chosen?.victim ? 'victim' : role,
  });
  return {
    kind: 'eviction',
    policy: runtime.settings['maxmemory-policy'],
    rule,
    memory: {
      empty: EMPTY_SERVER_BYTES,
      used: evictor.ledger.used,
      limit: runtime.settings.maxmemory,
      before: find(steps, 'evict.over')?.used,
    },
    lineUp: thin(lineUp, look.width).map(clipped),
    evictable,
    spared: sum((db) => db.keys.size) - evictable,
    sample: sample.map((each) => asChosen(each, 'sampled')),
    samplesTaken: look.trace?.count(evictor, 'evict.sample'),
    pool: pool.toReversed().map((each) => ({
      ...asChosen(each, sample.includes(each) ? 'sampled' : undefined),
      isGone: !evictableIn(databases[each.db]).peek(each.key),
    })),
    victim: chosen && clipped(chosen.present),
    passedOver:
      isComparable && evictable <= MOST_KEYS_JUDGED
        ? lineUp.findIndex(({ role }) => role === 'victim')
        : undefined,
    wasMisjudged: chosen !== undefined && chosen.present.score < chosen.victim.score,
    evicted: {
      now: look.trace?.count(evictor, 'evict.free') ?? 0,
      ever: statistics.totals.evictedKeys,
    },
    isRefused: (look.trace?.count(evictor, 'evict.refuse') ?? 0) > 0,
  };
}
