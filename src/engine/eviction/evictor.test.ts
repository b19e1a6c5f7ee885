import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { expectExactRollback } from '../../../tests/rollback.ts';
import { anyScenario } from '../../../tests/scenarios.ts';
import { openSession, play } from '../../../tests/session.ts';
import { totalMemory } from '../memory/total.ts';
import { EMPTY_SERVER_BYTES, tablesBytes } from '../memory/server-usage.ts';
import { Tracer } from '../runtime/tracer.ts';
import { Server } from '../server/server.ts';
import { admit, POOL_SIZE } from './pool.ts';

const RULES = ['lru', 'lfu', 'lrm', 'random'];
const VOLATILE = [...RULES, 'ttl'].map((rule) => `volatile-${rule}`);
const ALL_KEYS = RULES.map((rule) => `allkeys-${rule}`);

const namesIn = (server) => server.databases[0].keys.entries().map(({ key }) => key);
const weighedAfresh = (server) =>
  server.databases
    .filter((db) => db.keys.size > 0)
    .reduce((bytes, db) => bytes + tablesBytes(db), EMPTY_SERVER_BYTES + totalMemory(server));

test('the pool keeps the best victims, the best of them last', () => {
  fc.assert(
    fc.property(fc.array(fc.nat(30), { maxLength: 60, size: 'max' }), (scores) => {
      const pool = scores.map((score) => [{ score }]).reduce(admit, []);
      expect(pool.map(({ score }) => score)).toEqual(
        scores.toSorted((a, b) => a - b).slice(-POOL_SIZE),
      );
    }),
  );
});

describe('the ledger', () => {
  test('agrees with weighing every key, after any line', async () => {
    await fc.assert(
      fc.asyncProperty(anyScenario, async (lines) => {
        const { play: run, server } = openSession();
        await run('CONFIG SET maxmemory 1gb');
        for (const line of [...lines, 'SWAPDB 0 1', 'DEBUG POPULATE 9', 'FLUSHDB']) {
          await run(line);
          if (!server.evictor) continue;
          // A read can finish a value's rehash, which frees a small table unnoticed.
          const unnoticed = server.evictor.ledger.used - weighedAfresh(server);
          expect(unnoticed).toBeGreaterThanOrEqual(0);
          expect(unnoticed).toBeLessThanOrEqual(
            /SCAN|GET|RANK|INTER|DIFF|UNION|RAND/.test(lines.join()) ? 256 : 0,
          );
        }
      }),
    );
  });

  test('follows a large value to within a few percent', async () => {
    const { play: run, server } = openSession();
    await run('CONFIG SET maxmemory 1gb');
    for (const line of ['@repeat 1..3000 SADD s m${i}', '@repeat 1..1500 SREM s m${i}']) {
      await run(line);
      const [kept, real] = [server.evictor.ledger.used, weighedAfresh(server)];
      expect(Math.abs(kept - real) / (real - EMPTY_SERVER_BYTES)).toBeLessThan(0.04);
    }
  });

  test('does not walk the keys for a command, and is gone with the limit', async () => {
    const { play: run, server } = openSession();
    await run(
      'CONFIG SET maxmemory 760000 maxmemory-policy allkeys-lru',
      '@repeat 1..2000 SET k${i} v',
    );
    server.databases[0].keys.each = () => expect.unreachable();
    await run('@repeat 1..200 SET new${i} v', 'INFO memory', 'CONFIG SET maxmemory 0');
    expect(server.evictor).toBeUndefined();
  });
});

test.each(ALL_KEYS)('%s takes any key, and no more than it must', async (policy) => {
  const { play: run, server } = openSession();
  const replies = await run(
    `CONFIG SET maxmemory 705000 maxmemory-policy ${policy}`,
    '@repeat 1..300 SET k${i} v',
    'PING',
  );
  expect(new Set(replies)).toEqual(new Set(['OK', 'PONG']));
  expect(705_000 - weighedAfresh(server)).toBeGreaterThanOrEqual(0);
  expect(705_000 - weighedAfresh(server)).toBeLessThan(50);
  expect(server.statistics.totals.evictedKeys).toBe(300 - namesIn(server).length);
});

test.each(VOLATILE)('%s takes only keys with a deadline, and then refuses', async (policy) => {
  const { play: run, server } = openSession();
  const replies = await run(
    `CONFIG SET maxmemory 705000 maxmemory-policy ${policy}`,
    '@repeat 1..40 SET passing${i} v EX 1000',
    '@repeat 1..300 SET kept${i} v',
  );
  expect(replies.at(-1)).toMatch(/OOM/);
  const accepted = replies.slice(41).filter((reply) => reply === 'OK').length;
  expect(namesIn(server).filter((name) => name.startsWith('kept'))).toHaveLength(accepted);
  expect(namesIn(server)).toHaveLength(accepted);
});

test('a write may pass the limit, and the next command pays', async () => {
  const { play: run, server } = openSession();
  await run('CONFIG SET maxmemory 701000 maxmemory-policy allkeys-lru', 'SETRANGE big 5000 x');
  expect(namesIn(server)).toEqual(['big']);
  expect(await run('EXISTS big')).toEqual(['(integer) 0']);
});

test('larger samples spare more of the keys that were used lately', async () => {
  async function survivors(samples) {
    const replies = await play(
      '@repeat 1..400 SET k${i} v',
      '@wait 10s',
      '@repeat 1..200 GET k${i}',
      `CONFIG SET maxmemory-policy allkeys-lru maxmemory-samples ${samples} maxmemory 711600`,
      '@repeat 1..200 EXISTS k${i}',
    );
    return replies.slice(-200).filter((reply) => reply.endsWith('1')).length;
  }
  const [one, five, many] = [await survivors(1), await survivors(5), await survivors(64)];
  expect(one).toBeLessThan(130);
  expect(five).toBeGreaterThan(one + 40);
  expect(many).toBeGreaterThan(195);
});

test.each([...ALL_KEYS, 'volatile-ttl'])(
  '%s rolls back exactly, and tracing changes nothing',
  (policy) => {
    const lines = [
      `CONFIG SET maxmemory 701000 maxmemory-policy ${policy}`,
      ...Array.from({ length: 40 }, (_, index) => `SET k${index} v EX ${1000 - index}`),
      'CONFIG SET maxmemory 700300',
    ];
    const [plain, traced] = [false, true].map((isTraced) => {
      const server = new Server();
      const client = server.connect(() => {});
      expectExactRollback(server.runtime, server, lines, (line) => {
        server.runtime.tracer = isTraced ? new Tracer(server.runtime.journal) : undefined;
        server.execute(client, line.split(' '));
        server.runtime.tracer = undefined;
      });
      return namesIn(server);
    });
    expect(plain.length).toBeLessThan(5);
    expect(traced).toEqual(plain);
  },
);
