import { expect, test } from 'vitest';
import { Timeline } from '../../scenario/timeline.ts';
import { reportSlots } from './report.ts';

async function reportOn(...lines: string[]) {
  const timeline = new Timeline();
  await timeline.follow(['@cluster 3', ...lines, ''].join('\n'));
  return reportSlots(timeline, {})!;
}

test('a stray key is shown however late it comes', async () => {
  const { placements, request } = await reportOn('MGET {a}1 {a}2 {a}3 {a}4 {a}5 {a}5 b');
  expect(placements.map(({ slot }) => slot)).toEqual([15_495, 15_495, 15_495, 3300]);
  expect(request).toMatchObject({ keys: 6, slots: 2, isRefused: true });
});

test('a script’s refusal shows the declared key and the one that strayed', async () => {
  const { placements, request } = await reportOn(
    String.raw`EVAL "#!lua\nreturn redis.call('GET', 'b')" 1 a`,
  );
  expect(placements.map(({ hashed }) => hashed)).toEqual(['a', 'b']);
  expect(request).toMatchObject({ line: 'GET b', isRefused: true });
});

test('a shared tag crowds one node, which without it would hold about a third', async () => {
  const { nodes, crowd, bins } = await reportOn('@repeat 1..900 SET {a}:${i} x');
  expect(crowd).toEqual({ tag: 'a', keys: 900, slot: 15_495, node: 2 });
  expect(nodes.map(({ keys }) => keys)).toEqual([0, 0, 900]);
  expect(bins[15_495 >> 7]).toBe(900);
  for (const { keysWithoutTags } of nodes) expect(Math.abs(keysWithoutTags - 300)).toBeLessThan(40);
});
