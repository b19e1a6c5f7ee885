/** Strings as counters, as text that grows, and as values that are swapped on a condition. */
import { StringValue } from '../../../src/engine/values/string.ts';
import type { Dice } from '../dice.ts';
import { mixture } from '../mixture.ts';
import { element, float, integer, unixSeconds } from '../vocabulary.ts';

const text = (dice: Dice) => dice.times(0, 30, () => dice.word('a b c')).join('');
const anyBytes = (dice: Dice) => dice.bytes(dice.below(dice.pick([20, 260, 2200])));
const short = (dice: Dice) => dice.word('a b 7');

export default function (dice: Dice) {
  const value = dice.pick([element, element, integer, float, text, anyBytes, short]);
  const bound = dice.pick([integer, float]);
  const unixTime = (suffix: string) => () =>
    dice.chance(0.8) ? unixSeconds(dice) + suffix : dice.word('1 0');
  return mixture(
    dice,
    [
      /^(P?SETEX|SETNX|SET|MSET|DELEX)/,
      /^(SET|DELEX)$/,
      /^GET(?!BIT)|^MGET|^SUBSTR|^STRLEN/,
      /^(APPEND|SETRANGE|DIGEST|LCS)/,
      /^(IN|DE)CR/,
      /^INCREX/,
    ],
    {
      value,
      lowerbound: bound,
      upperbound: bound,
      digest: () => StringValue.text('', value(dice)).digest(),
      offset: () => String(dice.between(-1, dice.pick([5, 40, 300]))),
      'unix-time-seconds': unixTime(''),
      'unix-time-milliseconds': unixTime('000'),
    },
  );
}
