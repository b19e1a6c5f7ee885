/** Clients wait on one key in database 0, so that a swap has one order in which to wake them. */
import type { Dice } from '../dice.ts';
import { maybeListener, outlive } from '../keyspace-words.ts';

const WAITS = [
  'BLPOP|BZPOPMIN k 0',
  'XREAD BLOCK 0 STREAMS k $|0',
  'XREADGROUP GROUP g c BLOCK 0 STREAMS k >',
  'XREADGROUP GROUP g c BLOCK 0 STREAMS k >',
];
const CHANGES = [
  'SELECT 0|1',
  'SWAPDB 0|1 1',
  'SWAPDB 0|1 0|1|2',
  'XGROUP CREATE k g $|0 MKSTREAM',
  'XGROUP CREATE k g $|0 MKSTREAM',
  'XADD k 1-* f v',
  'RPUSH|SET k x',
  'ZADD k 1 x',
  'DEL k',
  'MOVE k 0|1',
  'DBSIZE',
  'INFO clients|stats',
];

export default function* (dice: Dice) {
  yield* maybeListener(dice);
  yield ['DEBUG', 'SET-ACTIVE-EXPIRE', '0'];
  for (let waiters = 0; waiters < 12; waiters++) {
    yield* dice.times(1, 4, () => dice.line(CHANGES));
    if (dice.chance(0.1)) yield* outlive(['PEXPIRE', 'k', '1']);
    yield { client: `waiter${waiters}`, argv: dice.line(WAITS) };
  }
}
