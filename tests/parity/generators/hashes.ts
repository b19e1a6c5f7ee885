/** Hash commands on a few fields, so that deadlines are set, moved and taken away again and again. */
import type { Dice } from '../dice.ts';
import { commandsNamed, maybeListener } from '../keyspace-words.ts';
import { randomCommand } from '../syntax.ts';
import { element } from '../vocabulary.ts';

const field = (dice: Dice) => (dice.chance(0.85) ? dice.word('a b c d e 7') : element(dice));

export default function* (dice: Dice) {
  const pools = [/^H(?!ELLO)/, /^H(?!ELLO)/, /^HSET/, /^H.*(EX|EXPIRE|AT|PERSIST)$/].map(
    commandsNamed,
  );
  yield* maybeListener(dice);
  for (;;) {
    yield randomCommand(dice, dice.pick(dice.pick(pools)), { field });
    if (dice.chance(0.05))
      yield [dice.word('COPY RENAME'), `hash${dice.between(1, 3)}`, `hash${dice.between(1, 3)}`];
  }
}
