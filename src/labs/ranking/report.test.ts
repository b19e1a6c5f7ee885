import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { rebind } from '../../scenario/editing.ts';
import { Timeline } from '../../scenario/timeline.ts';
import { reportRanking } from './report.ts';

const SCENARIO = readFileSync('src/ui/examples/labs/ranking/popular-today.redis', 'utf8');
const DAY = 86_400_000;

async function reportOn(more: string, names: Record<string, string> = {}) {
  let text = `${SCENARIO}${more}\n`;
  for (const [name, value] of Object.entries(names))
    ({ text } = rebind({ text, position: {} }, name, value));
  const timeline = new Timeline();
  await timeline.follow(text);
  expect(timeline.records.flatMap(({ problem }) => problem ?? [])).toEqual([]);
  return reportRanking(timeline, undefined);
}

test.each(['0', '1'])('with log1p %s, the sources add up to each score', async (log1p) => {
  const { leaders } = (await reportOn('@wait 30h', { log1p })).standing!;
  expect(leaders).toHaveLength(10);
  for (const { score, parts } of leaders)
    expect((parts.view + parts.like + parts.order) / score).toBeCloseTo(1, 10);
});

test('a weight scales its own source, and the events stay the same', async () => {
  const before = (await reportOn('')).standing!.leaders;
  for (const { member, parts } of (await reportOn('', { view_weight: '0.3' })).standing!.leaders) {
    const former = before.find((leader) => leader.member === member)!.parts;
    expect(parts).toEqual({ ...former, view: expect.closeTo(former.view * 3, 8) });
  }
});

test('a rise is the change of rank in the last batch', async () => {
  const before = (await reportOn('')).standing!.leaders.map(({ member }) => member);
  const { leaders } = (await reportOn('@wait 2h')).standing!;
  expect(leaders.map(({ rise }) => rise)).toEqual(
    leaders.map(({ member, rank }) => before.indexOf(member) + 1 - rank),
  );
  expect(leaders.some(({ rise }) => rise !== 0)).toBe(true);
});

test('a day’s key lasts two days past its last write, and the stream ends', async () => {
  expect((await reportOn('@wait 88h')).days).toEqual([
    { day: '20250913', ttl: 0 },
    { day: '20250914', ttl: DAY },
    { day: '20250915', ttl: 2 * DAY },
  ]);
  expect(await reportOn('@wait 30d')).toMatchObject({
    days: [],
    standing: undefined,
    nextBatchIn: undefined,
  });
});

test.each([
  ['2', [4, 5, 6]],
  ['99', [10]],
  ['-1', [1, 2, 3]],
  ['x', [1, 2, 3]],
])('page %s has the ranks %j', async (page, ranks) => {
  expect((await reportOn('', { page })).standing!.page.rows.map(({ rank }) => rank)).toEqual(ranks);
});
