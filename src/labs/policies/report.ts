/** One workload, run under each policy with the scenario's own settings, and on an exact LRU. */
import type { Runner } from '../../scenario/runner.ts';
import type { Timeline } from '../../scenario/timeline.ts';
import { hitRate, type Outcome, runExactLru, runServer } from './caches.ts';
import { drawRequests, PATTERNS, type Workload } from './workload.ts';

/** Every key has a TTL, so each of the other volatile policies would do as its allkeys twin does. */
export const POLICIES = [
  'allkeys-lru',
  'allkeys-lfu',
  'allkeys-random',
  'allkeys-lrm',
  'volatile-ttl',
  'noeviction',
] as const;
export type Contender = (typeof POLICIES)[number] | 'exact';

export interface Result extends Omit<Outcome, 'hits'> {
  name: Contender;
  hitRate: number;
  /** The hit rate in each of some equal parts of the run. */
  course: number[];
}

interface Trial {
  workload: Workload;
  /** Requests a second. */
  rate: number;
  settings: Record<(typeof SETTINGS)[number], number>;
}

export interface PoliciesReport extends Trial {
  /** The names that the scenario binds, and so that a control can rewrite. */
  bound: string[];
  /** Empty while the scenario has no `maxmemory`. */
  results: Result[];
}

const SETTINGS = ['maxmemory', 'maxmemory-samples', 'lfu-log-factor', 'lfu-decay-time'] as const;
const PARTS = 18;

function trialOf({ names, server: { runtime } }: Runner): Trial {
  function within(name: string, usual: number, least: number, most: number): number {
    const given = Number.parseFloat(names.get(name) ?? '');
    return Number.isNaN(given) ? usual : Math.min(Math.max(given, least), most);
  }
  return {
    workload: {
      seed: runtime.journal.aside(() => runtime.random.rand.below(2 ** 32)),
      keys: Math.round(within('keys', 2000, 1, 100_000)),
      skew: within('skew', 1, 0, 3),
      requests: Math.round(within('requests', 18_000, PARTS, 100_000)),
      pattern: PATTERNS.find((pattern) => pattern === names.get('pattern')) ?? 'steady',
    },
    rate: within('rate', 200, 1, 100_000),
    settings: Object.fromEntries(
      SETTINGS.map((name) => [name, runtime.settings[name]]),
    ) as Trial['settings'],
  };
}

function resultOf(name: Contender, { hits, ...counts }: Outcome): Result {
  const edge = (part: number) => Math.round((part * hits.length) / PARTS);
  const course = Array.from({ length: PARTS }, (_, part) =>
    hitRate(hits.subarray(edge(part), edge(part + 1))),
  );
  return { name, hitRate: hitRate(hits), course, ...counts };
}

function compare({ workload, rate, settings }: Trial): Result[] {
  const requests = drawRequests(workload);
  const words = SETTINGS.flatMap((name) => [name, String(BigInt(settings[name]))]);
  const results = POLICIES.map((policy) => {
    const outcome = runServer(requests, {
      seed: workload.seed,
      settings: [...words, 'maxmemory-policy', policy],
      secondOf: (index) => Math.floor(index / rate),
    });
    return resultOf(policy, outcome);
  });
  const { held } = results.find(({ name }) => name === 'allkeys-lru')!;
  return [resultOf('exact', runExactLru(requests, held)), ...results];
}

/** Most lines of a scenario change nothing that the runs depend on. */
let latest: { question: string; results: Result[] } | undefined;

export async function reportPolicies(
  { runner }: Timeline,
  _request: undefined,
): Promise<PoliciesReport> {
  const trial = trialOf(runner);
  const question = JSON.stringify(trial);
  if (latest?.question !== question)
    latest = { question, results: trial.settings.maxmemory > 0 ? compare(trial) : [] };
  const bound = ['limit', 'samples', 'skew', 'pattern'].filter((name) => runner.names.has(name));
  return { ...trial, bound, results: latest.results };
}
