/** Words for random commands: few enough to collide often, and odd enough to find edges. */
import type { Bytes } from '../../src/engine/bytes.ts';
import type { Dice } from './dice.ts';

const EDGE_INTEGERS =
  '127 128 -4096 4095 4096 32767 32768 -32769 8388608 2147483647 2147483648 -2147483649 4294967296 ' +
  '9007199254740993 9223372036854775806 9223372036854775807 -9223372036854775807 -9223372036854775808';
const EDGE_FLOATS =
  'inf -inf +inf Infinity -0 0.0 1e23 5e18 1e-5 0.1 .5 5. +1 0x10 0x1.8p1 1e308 -1e308 4.9e-324 1e3 ' +
  '4611686018427387904 1.0000000000000002 123456789.123456789';
/** No small positive number is here: as a time to live, one would race against the real clock. */
const NONSENSE = [
  '',
  ' ',
  ' 1',
  '1 ',
  '\xff\0',
  ...'x - ( nan 1e400 -1 -0 1x 9223372036854775808'.split(' '),
];

export const nonsense = (dice: Dice): Bytes => dice.pick(NONSENSE);

export const smallInteger = (dice: Dice): Bytes => String(dice.between(-6, 9));

export const integer = (dice: Dice): Bytes =>
  dice.chance(0.85) ? smallInteger(dice) : dice.word(EDGE_INTEGERS);

export function float(dice: Dice): Bytes {
  if (dice.chance(0.5)) return integer(dice);
  if (dice.chance(0.3)) return dice.word(EDGE_FLOATS);
  return dice.chance(0.5)
    ? String(dice.between(-40, 40) / 8)
    : `${dice.fraction() * 20 - 10}e${dice.between(-12, 22)}`.replace(/e.*e/, 'e');
}

export function element(dice: Dice): Bytes {
  if (dice.chance(0.5)) return dice.word('a b c d e f g');
  if (dice.chance(0.7)) return integer(dice);
  if (dice.chance(0.5))
    return dice.pick(['', '007', '-0', '1.5', ' 1', 'a\0b', '\xea\xb0\x80', '\xff']);
  return 'x'.repeat(dice.pick([12, 13, 38, 39, 40, 63, 64, 65, 130]));
}

/** Mostly a key that is meant for this type, and sometimes any. */
export function key(dice: Dice, type?: string): Bytes {
  const prefix = type && dice.chance(0.93) ? type : dice.word('string hash list set zset geo');
  return prefix + dice.between(1, 3);
}

/** Far off, and far from any other, so that the real clock's progress decides nothing. */
export const secondsToLive = (dice: Dice): number => dice.between(10_000, 2_000_000_000);

const YEAR_2100 = 4_102_444_800;
export const unixSeconds = (dice: Dice): number => YEAR_2100 + dice.between(0, 5) * 1000;
