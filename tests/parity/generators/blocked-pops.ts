/** Several clients wait on a few lists and sorted sets, while another fills, moves and replaces them. */
import type { Dice } from '../dice.ts';
import { commandsNamed, maybeListener } from '../keyspace-words.ts';
import { randomCommand } from '../syntax.ts';

const key = (dice: Dice) => dice.word('a b c');
const makers = { key, newkey: key, source: key, destination: key };

export default function* (dice: Dice) {
  const blocking = commandsNamed(/^B[LRZ]/);
  const feeding = commandsNamed(/^([LR]PUSH|ZADD|LMOVE|ZUNIONSTORE|ZDIFFSTORE|DEL|RENAME)$/);
  yield* maybeListener(dice);
  for (let waiters = 0; waiters < 10; waiters++) {
    yield { client: `waiter${waiters}`, argv: randomCommand(dice, dice.pick(blocking), makers) };
    const isAtomic = dice.chance(0.2);
    if (isAtomic) yield ['MULTI'];
    yield* dice.times(0, 2, () =>
      randomCommand(dice, dice.pick(isAtomic && dice.chance(0.3) ? blocking : feeding), makers),
    );
    if (isAtomic) yield ['EXEC'];
  }
}
