/** Bits and bit fields, on strings that are mostly empty, mostly full, or anything at all. */
import type { Dice } from '../dice.ts';
import { mixture } from '../mixture.ts';
import type { Maker } from '../syntax.ts';
import { integer } from '../vocabulary.ts';

/** Near a power of two, where some field overflows. */
const operand = (dice: Dice) =>
  dice.chance(0.5)
    ? integer(dice)
    : String(dice.pick([1n, -1n]) * 2n ** BigInt(dice.below(64)) + BigInt(dice.between(-2, 2)));

const value: Maker = (dice, { name }) => {
  if (name === 'SETBIT') return dice.word('0 1 1');
  if (name !== 'SET' || dice.chance(0.2)) return operand(dice);
  const filler = dice.pick(['\0', '\xff']);
  return dice.times(0, 40, () => (dice.chance(0.8) ? filler : dice.bytes(1))).join('');
};

const index = (dice: Dice) => (dice.chance(0.5) ? integer(dice) : String(dice.between(-200, 200)));

export default (dice: Dice) =>
  mixture(dice, [/^(SET|SETBIT|APPEND)$/, /BIT/, /BIT/, /^BITFIELD$/, /^BITOP/], {
    value,
    increment: operand,
    encoding: () => dice.word('i u') + (dice.chance(0.5) ? dice.word('1 8 63 64') : dice.below(66)),
    offset: () =>
      dice.chance(0.2) ? `#${dice.between(-1, 6)}` : String(dice.below(dice.pick([16, 200, 3000]))),
    start: index,
    end: index,
  });
