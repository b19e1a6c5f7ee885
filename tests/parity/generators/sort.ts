/** SORT over lists, sets and sorted sets, with weights and lookups that may be missing or odd. */
import { keywordOf } from '../../../src/engine/commands/arguments.ts';
import type { Dice } from '../dice.ts';
import { commandsNamed, maybeListener } from '../keyspace-words.ts';
import { randomCommand } from '../syntax.ts';
import { element, float, smallInteger } from '../vocabulary.ts';

const PATTERNS = 'w:* w:* h:*->f h:*->f h:*->g h:*-> h:* *:1 w:*->f nosort # w:1';

const makers = {
  key: (dice: Dice) => dice.word('list list set zset w:1 none'),
  destination: (dice: Dice) => dice.word('out out out list'),
  'by-pattern': (dice: Dice) => dice.word(PATTERNS),
  'get-pattern': (dice: Dice) => dice.word(PATTERNS),
};

/** Sets and sorted sets are read in hash order, which shows where texts tie or nothing is sorted. */
function leavesOrderToChance([, key, ...options]: string[]): boolean {
  const line = options.map(keywordOf).join(' ');
  if (!key?.endsWith('set') || !line.includes('by ')) return false;
  const isUnsorted = /by [^* ]*( |$)/.test(line);
  return line.includes('alpha') || (key === 'set' && isUnsorted && /limit|get/.test(line));
}

export default function* (dice: Dice) {
  const sorts = commandsNamed(/^SORT/);
  const item = dice.pick([smallInteger, smallInteger, float, element]);
  // Texts that differ only after a NUL tie.
  const member = () => item(dice).replace('\0', '');
  const weight = dice.pick([smallInteger, float, element]);
  // Misses would come in hash order too.
  yield* maybeListener(dice, 'Anoc');
  for (;;) {
    yield dice.pick([
      ['RPUSH', 'list', ...dice.times(1, 9, () => item(dice))],
      ['SADD', 'set', member()],
      ['ZADD', 'zset', smallInteger(dice), member()],
      ['SET', `w:${item(dice)}`, weight(dice)],
      ['HSET', `h:${item(dice)}`, 'f', weight(dice)],
      ['DEL', dice.word('list set zset out out out')],
    ]);
    const command = randomCommand(dice, dice.pick(sorts), makers);
    if (!leavesOrderToChance(command)) yield command;
  }
}
