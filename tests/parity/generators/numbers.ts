/** Doubles and long doubles of every size, to compare how they are read and printed. */
import type { Dice } from '../dice.ts';

function number(dice: Dice): string {
  const digits = (most: number, alphabet = '0123456789') =>
    dice.times(1, most, () => alphabet[dice.below(alphabet.length)]).join('');
  const hex = (most: number) => digits(most, '0123456789abcdef');
  const forms = [
    () => String(Buffer.from(dice.bytes(8), 'latin1').readDoubleLE()),
    () => `${digits(7)}.${digits(4)}`,
    () => `${digits(20)}.${digits(25)}`,
    () => `${digits(3)}e${dice.between(-30, 30)}`,
    () => `${digits(18)}E${dice.between(-345, 310)}`,
    () => `0x${hex(3)}.${hex(18)}p${dice.between(-1090, 1030)}`,
    () => String(2 ** dice.between(-1074, 1023)),
    () => `${digits(2)}e${dice.word('- +')}${dice.between(4925, 4955)}`,
    () =>
      dice.times(0, 4, () => dice.word('0 1 19 . . e E - + x 0x p inf inity nan \0 \t')).join(''),
  ];
  return dice.pick(['', '', '-', '+']) + dice.pick(forms)();
}

export default function* (dice: Dice) {
  for (;;) {
    yield ['ZADD', 'z', number(dice), 'a'];
    yield ['ZINCRBY', 'z', number(dice), 'b'];
    yield ['ZRANGE', 'z', '0', '-1', 'WITHSCORES'];
    yield ['ZCOUNT', 'z', dice.pick(['', '(']) + number(dice), number(dice)];
    yield ['INCREX', 'n', 'BYFLOAT', number(dice), 'UBOUND', number(dice), 'SATURATE'];
    yield ['SET', 'n', number(dice)];
    yield ['INCRBYFLOAT', 'n', number(dice)];
    yield ['DEL', 'z'];
  }
}
