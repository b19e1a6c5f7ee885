/** Random Lua expressions. */
import type { Dice } from './dice.ts';

const NUMBERS =
  '0 1 -1 7 31 32 -32 -33 127 128 255 256 -128 -129 65535 65536 -32769 2^31 -2^31 2^31-1 2^32 2^40+3 -2^40 1700000000000 1e14 2^53 2^63 -2^63 2^64 1e100 0.5 -2.5 0.1 1/3 1e-7 1/0 -1/0';
/** The fields that make a table a typed reply, and some that don't. */
const FIELDS =
  'ok err double big_number map set verbatim_string format string a name [1] [2] [3] [20] [0] [1.5] [true]';

export const luaNumber = (dice: Dice): string =>
  dice.chance(0.7) ? dice.word(NUMBERS) : String((dice.fraction() - 0.5) * 10 ** dice.below(18));

export function luaString(dice: Dice): string {
  if (dice.chance(0.6)) return `'${dice.word('a OK 12 0x1f txt hello  1.5')}'`;
  return `'${dice.times(0, dice.pick([3, 40]), () => `\\${dice.below(256)}`).join('')}'`;
}

export function luaValue(dice: Dice, depth = 3): string {
  if (depth === 0 || dice.chance(0.5))
    return dice.pick([luaNumber, luaString, () => dice.word('true false nil cjson.null')])(dice);
  const fieldChance = dice.pick([0, 0.3, 1]);
  const entry = () =>
    (dice.chance(fieldChance) ? `${dice.word(FIELDS)}=` : '') + luaValue(dice, depth - 1);
  return `{${dice.times(0, dice.chance(0.03) ? 18 : 4, entry).join(',')}}`;
}
