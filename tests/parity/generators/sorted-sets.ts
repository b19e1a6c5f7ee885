/** Sorted sets with tied and infinite scores, read by rank and by score, and combined with plain sets. */
import type { Dice } from '../dice.ts';
import { mixture } from '../mixture.ts';
import { element, float, key, smallInteger } from '../vocabulary.ts';

export default function* (dice: Dice) {
  const range = dice.pick([10, 40, 200]);
  const member = () => (dice.chance(0.5) ? element(dice) : `m${dice.below(range)}`);
  const score = dice.pick([float, smallInteger]);
  const far = () => String(dice.between(-2, dice.pick([6, range])));
  const mostly = (words: string) => () =>
    dice.chance(0.7) ? dice.word(words) : dice.pick(['', '(']) + float(dice);
  const makers = {
    member,
    score,
    min: mostly('-inf -6 0 (0 1'),
    max: mostly('+inf 9 (5 -1 3'),
    start: mostly('0 1 -6 9'),
    stop: mostly('-1 -2 -6 9'),
    offset: far,
    count: far,
    key: () => key(dice, dice.chance(0.9) ? 'zset' : 'set'),
  };
  const patterns = [/^[SZ]ADD/, /^Z(?!.*LEX|SCAN)/, /^Z(INTER|UNION|DIFF)/, /^Z(?!.*LEX).*RANGE/];
  for (const line of mixture(dice, patterns, makers)) {
    yield line;
    if (dice.chance(0.03))
      yield [
        'ZADD',
        key(dice, 'zset'),
        ...dice.times(1, range, () => [score(dice), member()]).flat(),
      ];
  }
}
