/**
 * Which key is evicted is chance, so eviction is compared by its results. Real Redis serves a
 * workload under each policy. The engine then serves it at the same seconds, with room for as many keys.
 */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bytes } from '../../src/engine/bytes.ts';
import { EMPTY_SERVER_BYTES } from '../../src/engine/memory/server-usage.ts';
import { fillCommand, hitRate, runServer } from '../../src/labs/policies/caches.ts';
import { POLICIES } from '../../src/labs/policies/report.ts';
import { drawRequests } from '../../src/labs/policies/workload.ts';
import { Connection } from './connection.ts';
import { launchRedis } from './launch.ts';

/** Large, so that the keys outweigh the buffers of a connection, which the engine does not model. */
const VALUE = 'x'.repeat(4000);
const ROOM = 3_000_000;
const REQUESTS_A_SECOND = 1000;
/** In percentage points. */
const TOLERANCE = 1.5;

const seed = Number(process.argv[2] ?? Math.floor(Math.random() * 2 ** 31));
const requests = drawRequests({ seed, keys: 6000, skew: 1, requests: 15_000, pattern: 'steady' });

async function runReal(settings: Bytes[]) {
  const redis = await Connection.open(await launchRedis());
  const ask = async (argv: Bytes[]) => (await redis.ask([argv]))[0].raw;
  // A command's first call allocates its statistics.
  for (const argv of [fillCommand('k', VALUE), ['GET', 'k'], ['DEL', 'k'], ['INFO']])
    await ask(argv);
  const used = Number(/used_memory:(\d+)/.exec(await ask(['INFO', 'memory']))![1]);
  await ask(['CONFIG', 'SET', 'maxmemory', String(used + ROOM), ...settings]);

  const start = Date.now();
  const seconds: number[] = [];
  const hits = new Uint8Array(requests.length);
  for (const [index, key] of requests.entries()) {
    const early = start + (1000 * index) / REQUESTS_A_SECOND - Date.now();
    if (early > 0) await sleep(early);
    seconds.push(Math.floor(Date.now() / 1000) - Math.floor(start / 1000));
    hits[index] = Number(!(await ask(['GET', key])).startsWith('$-1'));
    if (!hits[index]) await ask(fillCommand(key, VALUE));
  }
  return { hits, seconds, held: Number((await ask(['DBSIZE'])).slice(1)) };
}

async function compare(policy: string, samples: number) {
  const settings = ['maxmemory-policy', policy, 'maxmemory-samples', String(samples)];
  const real = await runReal(settings);
  const withRoom = (room: number) =>
    runServer(requests, {
      seed,
      settings: ['maxmemory', String(EMPTY_SERVER_BYTES + Math.round(room)), ...settings],
      secondOf: (index) => real.seconds[index],
      value: VALUE,
    });
  const equalBytes = withRoom(ROOM);
  const equalKeys = withRoom((ROOM * real.held) / equalBytes.held);
  const [inRedis, inEngine] = [real, equalKeys].map(
    ({ hits }) => +(100 * hitRate(hits)).toFixed(1),
  );
  return {
    policy,
    samples,
    'Redis %': inRedis,
    'Keyglass %': inEngine,
    'Redis keys': real.held,
    'Keyglass keys in as many bytes': equalBytes.held,
    agrees: Math.abs(inRedis - inEngine) <= TOLERANCE,
  };
}

const rows = [];
for (const policy of POLICIES) rows.push(await compare(policy, 5));
rows.push(await compare('allkeys-lru', 1), await compare('allkeys-lfu', 1));
console.log(`Seed ${seed}`);
console.table(rows);
process.exit(rows.every(({ agrees }) => agrees) ? 0 : 1);
