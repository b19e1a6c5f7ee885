/** Values of every type on their way between names, databases and payloads. */
import { dump } from '../../../src/engine/serialization/dump.ts';
import { Server } from '../../../src/engine/server/server.ts';
import type { Dice } from '../dice.ts';
import { commandsNamed, maybeListener } from '../keyspace-words.ts';
import { randomCommand } from '../syntax.ts';
import { THRESHOLDS } from '../trial.ts';
import { integer, unixSeconds } from '../vocabulary.ts';

const ADDING = commandsNamed(/^(SETEX|SETNX|APPEND|HSET|RPUSH|SADD|ZADD)$/);
const EDITING = commandsNamed(
  /^(APPEND|SETRANGE|SETBIT|INCR|INCREX|INCRBYFLOAT|GETSET|MSET|PERSIST)$/,
);
const MOVING = commandsNamed(/^(RENAME|RENAMENX|COPY|MOVE|RESTORE)$/);
const OTHERS = commandsNamed(
  /^(P?EXPIRE|P?TTL|PERSIST|DEL$|UNLINK|TOUCH|EXISTS|TYPE|KEYS|RANDOMKEY|[HSZ]?SCAN|OBJECT [EFIR]|MEMORY USAGE)/,
);

/** Lengths near where a key's header changes its form or its size. */
const key = (dice: Dice) =>
  dice.chance(0.8) ? dice.word('a b c') : 'k'.repeat(dice.pick([0, 6, 31, 32, 40, 127, 128, 253]));

/** The payload of a value that was made under other limits. Now and then it is damaged. */
function payload(dice: Dice): string {
  const server = new Server();
  const client = server.connect(() => {});
  Object.assign(server.runtime.settings, dice.pick(Object.values(THRESHOLDS)));
  const command = dice.pick(ADDING);
  const makers = { key: () => 'k', ...(dice.chance(0.3) && { member: integer }) };
  for (let count = dice.between(1, 4); count > 0; count--) {
    server.execute(client, randomCommand(dice, command, makers));
    const deadline = String(unixSeconds(dice));
    if (dice.chance(0.5))
      server.execute(client, ['HEXPIREAT', 'k', deadline, 'FIELDS', '2', 'a', dice.word('b c d')]);
  }
  const value = client.db.find('k');
  const bytes = value ? dump(value) : '';
  const at = dice.below(bytes.length);
  return dice.chance(0.05) ? bytes.slice(0, at) + bytes.slice(at + 1) : bytes;
}

const makers = {
  key,
  newkey: key,
  source: key,
  destination: key,
  db: (dice: Dice) => dice.word('0 1 1 15 16 -1'),
  'destination-db': (dice: Dice) => dice.word('0 1 1 16'),
  'serialized-value': payload,
  offset: (dice: Dice) => String(dice.below(dice.pick([10, 50, 600, 3000]))),
  frequency: (dice: Dice) => dice.word('0 100 255 256'),
};

export default function* (dice: Dice) {
  yield* maybeListener(dice);
  for (;;) {
    yield randomCommand(
      dice,
      dice.pick(dice.pick([ADDING, EDITING, MOVING, MOVING, OTHERS])),
      makers,
    );
    if (dice.chance(0.03)) yield ['SELECT', dice.word('0 1')];
  }
}
