/** Any command on keys, made from its `syntax`. A new command is covered without a word here. */
import { COMMANDS } from '../../../src/engine/commands/table.ts';
import type { Dice } from '../dice.ts';
import { randomCommand } from '../syntax.ts';

const GROUPS = ['string', 'bitmap', 'hash', 'list', 'set', 'sorted-set', 'generic'];

/** These need arguments that a syntax can't describe, or other clients. */
const NEEDS_OWN_GENERATOR = /^(RESTORE|SORT|BITFIELD|OBJECT HELP)/;

export default function* (dice: Dice) {
  const all = COMMANDS.filter(
    ({ name, group, flags }) =>
      GROUPS.includes(group) && !flags.includes('blocking') && !NEEDS_OWN_GENERATOR.test(name),
  );
  // Dwelling on one group lets its values grow, and its commands meet each other's work.
  const focus = dice.pick(GROUPS);
  const focused = all.filter(({ group }) => group === focus);
  const adding = COMMANDS.filter(({ name }) => /^(SET|HSET|RPUSH|SADD|ZADD)$/.test(name));
  const growing = adding.filter(({ group }) => group === focus || focus === 'generic');
  for (;;) {
    const pool = dice.pick([all, focused, focused, focused, growing.length > 0 ? growing : adding]);
    yield randomCommand(dice, dice.pick(pool));
  }
}
