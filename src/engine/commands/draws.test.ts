import { expect, test } from 'vitest';
import { play } from '../../../tests/session.ts';

const MEMBERS = 10;
const DRAWS = 3000;
/** With nine degrees of freedom, a fair draw passes this once in a hundred thousand tries. */
const CHI_SQUARE_LIMIT = 40;

const LARGE = 'CONFIG SET set-max-listpack-entries 0 zset-max-listpack-entries 0';
const DRAWING = [
  ['SADD k m${i}', `SRANDMEMBER k -${DRAWS}`],
  ['SADD k m${i}', `@repeat 1..${DRAWS / 2} SRANDMEMBER k 2`],
  ['SADD k m${i}', `@repeat 1..${DRAWS / 6} SRANDMEMBER k 6`],
  ['ZADD k 0 m${i}', `@repeat 1..${DRAWS} ZRANDMEMBER k`],
];

test.each(
  DRAWING.flatMap((pair) => [
    [...pair, 'PING'],
    [...pair, LARGE],
  ]),
)('after %s, %s favours no member (%s)', async (adding, drawing, setUp) => {
  const replies = await play(setUp, `@repeat 0..${MEMBERS - 1} ${adding}`, drawing);
  const counts = new Array<number>(MEMBERS).fill(0);
  for (const [, digit] of replies.join().matchAll(/"m(\d)"/g)) counts[Number(digit)] += 1;
  const fair = DRAWS / MEMBERS;
  const chiSquare = counts.reduce((sum, count) => sum + (count - fair) ** 2 / fair, 0);
  expect(chiSquare).toBeLessThan(CHI_SQUARE_LIMIT);
});

test('a draw too large to hold is refused, and says why', async () => {
  const [, reply] = await play('SADD k a', 'SRANDMEMBER k -9999999999');
  expect(reply).toMatch(/^\(error\) ERR Keyglass draws at most 10,000,000 members/);
});
