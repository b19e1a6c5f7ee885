import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { Timeline } from '../../scenario/timeline.ts';
import { reportCost, reportGrowth } from './report.ts';

async function open(name, after = '') {
  const timeline = new Timeline();
  await timeline.follow(readFileSync(`src/ui/examples/labs/cost/${name}.redis`, 'utf8') + after);
  return timeline;
}

test('KEYS’s pause grows with the keyspace, SCAN’s trips do, and DEL’s cost does not', async () => {
  const [small, , , large] = (await reportGrowth(await open('invalidation'))).map(
    ({ approaches }) => approaches,
  );
  expect(large.map(({ result }) => result)).toEqual(['(integer) 3', '(integer) 3', '(integer) 3']);
  expect(large[0].cost.longest).toMatchObject({ name: 'KEYS' });
  expect(large[0].cost.longest.work).toBeGreaterThan(100_000);
  expect(large[1].cost.longest.work).toBeLessThan(1000);
  expect(large[1].cost.roundTrips).toBeGreaterThan(900);
  expect(large[2].cost.bytesSent).toBe(small[2].cost.bytesSent);
  expect(large[2].cost.work).toBeLessThan(60);
});

test('a comparison gives the figures that running the program then gives', async () => {
  const { approaches } = await reportCost(await open('batching'));
  expect(approaches.map(({ cost }) => [cost.commands, cost.roundTrips])).toEqual([
    [1000, 1000],
    [1000, 1],
    [20, 1],
  ]);
  expect((await reportCost(await open('batching', '@finish pipeline'))).total).toEqual(
    approaches[1].cost,
  );
});

test('memory is that of MEMORY USAGE', async () => {
  const { approaches } = await reportCost(await open('hash-or-keys'));
  const timeline = await open('hash-or-keys', '@finish "one hash each"\n');
  await timeline.follow(
    timeline.records.map(({ statement }) => statement.source).join('\n') +
      Array.from({ length: 100 }, (_, id) => `\nMEMORY USAGE user:${id + 1}`).join(''),
  );
  const used = timeline.records
    .slice(-100)
    .reduce((sum, { deliveries }) => sum + deliveries[0].reply, 0);
  expect(approaches[1].memory).toBe(used);
  expect(approaches[0].memory).toBeGreaterThan(used);
});
