/** Sets that overlap, of integers alone or of anything, and all that combines or draws from them. */
import type { Dice } from '../dice.ts';
import { mixture } from '../mixture.ts';
import { element, integer } from '../vocabulary.ts';

export default function* (dice: Dice) {
  const range = dice.pick([10, 40, 700]);
  const textShare = dice.pick([0, 0.05, 0.5]);
  const member = () => {
    if (dice.chance(textShare)) return element(dice);
    return dice.chance(0.9) ? String(dice.below(range)) : integer(dice);
  };
  const count = () => String(dice.between(-6, dice.pick([6, range])));
  const patterns = [
    /^SADD/,
    /^S(INTER|UNION|DIFF)/,
    /^S(REM|M?ISMEMBER|MEMBERS|CARD|MOVE|POP|RANDMEMBER)/,
  ];
  for (const line of mixture(dice, patterns, { member, count })) {
    yield line;
    if (dice.chance(0.03))
      yield ['SADD', `set${dice.between(1, 3)}`, ...dice.times(1, range, member)];
  }
}
