/** Lists whose nodes split, merge and turn plain, under limits of both kinds. */
import type { Dice } from '../dice.ts';
import { mixture } from '../mixture.ts';
import { element, integer } from '../vocabulary.ts';

const long = (dice: Dice) =>
  dice.word('x y').repeat(dice.pick([500, 1000, 1350, 2030, 4080, 4096, 4097, 8180, 8193]));

export default function* (dice: Dice) {
  const longShare = dice.pick([0, 0, 0.1, 0.5]);
  const item = () => (dice.chance(longShare) ? long(dice) : element(dice));
  const makers = {
    element: item,
    pivot: item,
    start: () => (dice.chance(0.5) ? dice.word('0 1 2') : integer(dice)),
    stop: () => (dice.chance(0.5) ? dice.word('-1 -2 -3') : integer(dice)),
  };
  const setFill = () => [
    'CONFIG',
    'SET',
    'list-max-listpack-size',
    dice.word('-2 -1 -1 0 1 2 3 5 8'),
  ];
  if (dice.chance(0.7)) yield setFill();
  if (dice.chance(0.1)) yield ['DEBUG', 'QUICKLIST-PACKED-THRESHOLD', dice.word('1 3 100')];
  for (const line of mixture(
    dice,
    [/^[LR]PUSH/, /^(LINSERT|LSET)/, /^(L(?!CS|A|OL)|RP)/, /^(L(?!CS|A|OL)|RP)/],
    makers,
  )) {
    yield line;
    if (dice.chance(0.003)) yield setFill();
  }
}
