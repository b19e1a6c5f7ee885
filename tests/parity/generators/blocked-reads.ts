/** Several clients wait on two streams, while another adds to them, rewinds their groups and removes them. */
import type { Dice } from '../dice.ts';
import { maybeListener } from '../keyspace-words.ts';

const WAITS = [
  'XREAD BLOCK 0 STREAMS a|b $|+|0|9',
  'XREAD COUNT 1 BLOCK 0|500000 STREAMS a b $|+ $|5',
  'XREADGROUP GROUP g|h x|y BLOCK 0 STREAMS a|b >',
  'XREADGROUP GROUP g x|y COUNT 1 BLOCK 0 NOACK STREAMS a b > >|>|0',
  'BLPOP a|b 0',
];
const CHANGES = [
  'XGROUP CREATE a|b g|g|h $|0 MKSTREAM',
  'XGROUP CREATE a|b g $ MKSTREAM',
  'XGROUP DESTROY a|b g|h',
  'XGROUP SETID a|b g 0|$',
  'XGROUP DELCONSUMER a|b g x',
  'XTRIM a|b MAXLEN 0',
  'DEL|UNLINK a|b',
  'SET|RPUSH a|b x',
  'RENAME a|b a|b',
  'COPY a|b a|b REPLACE',
  'FLUSHDB ASYNC',
  'INFO clients|stats',
];

export default function* (dice: Dice) {
  let time = 0;
  const add = () => dice.line([`XADD a|b MAXLEN 0|9|9|9 ${++time} f v`]);
  yield* maybeListener(dice);
  for (const key of ['a', 'b']) yield ['XGROUP', 'CREATE', key, 'g', '$', 'MKSTREAM'];
  for (let waiters = 0; waiters < 10; waiters++) {
    yield { client: `waiter${waiters}`, argv: dice.line(WAITS) };
    const isAtomic = dice.chance(0.2);
    if (isAtomic) yield ['MULTI'];
    yield* dice.times(0, 2, () =>
      dice.chance(0.5) ? add() : dice.line(isAtomic && dice.chance(0.3) ? WAITS : CHANGES),
    );
    if (isAtomic) yield ['EXEC'];
  }
}
