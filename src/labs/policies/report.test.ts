import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Timeline } from '../../scenario/timeline.ts';
import { runExactLru } from './caches.ts';
import { reportPolicies } from './report.ts';
import { drawRequests } from './workload.ts';

const TEXT = readFileSync('src/ui/examples/labs/eviction/policies.redis', 'utf8');

async function resultsAfter(...lines) {
  const timeline = new Timeline({});
  await timeline.follow(`${TEXT}${lines.join('\n')}\n`, {});
  const { results } = await reportPolicies(timeline, undefined);
  return Object.fromEntries(results.map((result) => [result.name.replace('allkeys-', ''), result]));
}

test('an exact LRU drops the key that was used longest ago', () => {
  const { hits, evicted } = runExactLru(['a', 'b', 'a', 'c', 'a', 'b'], 2);
  expect([[...hits], evicted]).toEqual([[0, 0, 1, 0, 1, 0], 2]);
});

test('requests follow Zipf’s law', () => {
  const requests = drawRequests({
    seed: 1,
    keys: 100,
    skew: 1,
    requests: 50_000,
    pattern: 'steady',
  });
  const times = (name) => requests.filter((key) => key === name).length;
  expect(times('item:000000') / times('item:000003')).toBeCloseTo(4, 0);
});

test('on a steady workload sampled LRU is close under exact LRU, and LFU above both', async () => {
  const { exact, lru, lfu, random, noeviction } = await resultsAfter();
  expect(exact.hitRate - lru.hitRate).toBeGreaterThan(0);
  expect(exact.hitRate - lru.hitRate).toBeLessThan(0.015);
  expect(lfu.hitRate).toBeGreaterThan(exact.hitRate + 0.02);
  expect(random.hitRate).toBeLessThan(lru.hitRate - 0.03);
  expect(noeviction).toMatchObject({
    evicted: 0,
    refused: expect.toSatisfy((writes) => writes > 5000),
  });
});

test('the other two examples do what their titles say', async () => {
  const scan = await resultsAfter('@set pattern scan');
  expect(scan.lfu.course[10]).toBeGreaterThan(scan.lru.course[10] + 0.05);
  const shift = await resultsAfter('@set pattern shift');
  expect(shift.lfu.course[10]).toBeLessThan(shift.lru.course[10] - 0.05);
});

test('with no limit there is nothing to compare', async () => {
  expect(await resultsAfter('CONFIG SET maxmemory 0')).toEqual({});
});
