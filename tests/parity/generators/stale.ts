/** With active expiry off, every command meets keys and fields whose time is up. */
import { COMMANDS } from '../../../src/engine/commands/table.ts';
import type { Dice } from '../dice.ts';
import { commandsNamed, maybeListener, outlive } from '../keyspace-words.ts';
import { randomCommand } from '../syntax.ts';

const GROUPS = ['string', 'bitmap', 'hash', 'list', 'set', 'sorted-set', 'generic'];
/** Which of the expired keys SCAN and RANDOMKEY come across is a matter of chance. */
const UNSUITED = /^(SCAN|RANDOMKEY|RESTORE|SORT|BITFIELD|OBJECT HELP)/;

const key = (dice: Dice) => dice.word('one two');
const field = (dice: Dice) => dice.word('a b c d');
const makers = { key, newkey: key, source: key, destination: key, field };

export default function* (dice: Dice) {
  const all = COMMANDS.filter(
    ({ name, group, flags }) =>
      GROUPS.includes(group) && !flags.includes('blocking') && !UNSUITED.test(name),
  );
  const hashes = all.filter(({ group }) => group === 'hash');
  const ofFields = dice.chance(0.6);
  const adding = commandsNamed(ofFields ? /^HSET$/ : /^(SET|HSET|RPUSH|SADD|ZADD)$/);
  yield ['DEBUG', 'SET-ACTIVE-EXPIRE', '0'];
  yield* maybeListener(dice);
  // A whole number of rounds, as one that was cut short would end before its wait.
  for (let round = 0; round < 17; round++) {
    yield randomCommand(dice, dice.pick(adding), makers);
    const fields = dice.times(1, 4, () => field(dice));
    yield* outlive(
      ofFields
        ? ['HPEXPIRE', key(dice), '1', 'FIELDS', String(fields.length), ...fields]
        : ['PEXPIRE', key(dice), '1'],
    );
    const pool = ofFields && dice.chance(0.9) ? hashes : all;
    yield* dice.times(1, 5, () => randomCommand(dice, dice.pick(pool), makers));
    yield ['INFO', 'stats', 'keyspace'];
  }
}
