/** Ranges of members. Scores are all equal, except where the set is sure to stay a listpack. */
import type { Dice } from '../dice.ts';
import { commandsNamed } from '../keyspace-words.ts';
import { randomCommand } from '../syntax.ts';
import { smallInteger } from '../vocabulary.ts';

const member = (dice: Dice) => dice.times(0, 3, () => dice.word('a b 1 \0 \xff')).join('');
const bound = (dice: Dice) =>
  dice.chance(0.25) ? dice.word('- +') : dice.word('[ (') + member(dice);
const key = (dice: Dice) => dice.word('lex1 lex2');
const makers = {
  key,
  source: key,
  destination: key,
  min: bound,
  max: bound,
  start: bound,
  stop: bound,
};

export default function* (dice: Dice) {
  const commands = commandsNamed(/LEX(COUNT)?$(?<!DELEX)|^ZRANGE(STORE)?$/);
  const scoresDiffer = dice.chance(0.3);
  if (scoresDiffer)
    yield ['CONFIG', 'SET', 'zset-max-listpack-entries', '999', 'zset-max-listpack-value', '99'];
  for (;;) {
    const pairs = dice.times(1, 8, () => [scoresDiffer ? smallInteger(dice) : '0', member(dice)]);
    yield ['ZADD', key(dice), ...pairs.flat()];
    yield* dice.times(1, 6, () => randomCommand(dice, dice.pick(commands), makers));
  }
}
