/** Fills Redis's pool of script arguments with raw objects, runs a command, and finds where they are left. */
import { COMMANDS } from '../../../src/engine/commands/table.ts';
import type { Dice } from '../dice.ts';
import { FUTURE, streamMakers } from '../stream-words.ts';
import { randomCommand } from '../syntax.ts';
import { isUnjudgeable } from '../unjudgeable.ts';
import { element, key } from '../vocabulary.ts';

const GROUPS = 'string string hash hash list set sorted-set generic geo stream'.split(' ');
/** What these store is left to chance, to hash order or to the maths library. */
const VARIES = /^(SPOP|SORT|GEO(RADIUS|SEARCH)|S(UNION|INTER|DIFF)STORE|Z(UNION|INTER|DIFF)STORE)/;
const SEND = 'redis.pcall(unpack(ARGV))';

/** Stores a small integer from each position, over keys that have room for a deadline. */
const PROBES = Array.from({ length: 16 }, (_, index) => `probe${index + 10}`);
const PROBE = `local even, odd, sizes = {}, {}, {}
for i, key in ipairs(KEYS) do local to = i % 2 == 1 and even or odd to[#to + 1] = key to[#to + 1] = 5 end
redis.call('MSET', unpack(even)) redis.call('MSETEX', #odd / 2, unpack(odd))
for i, key in ipairs(KEYS) do sizes[i] = redis.call('MEMORY', 'USAGE', key) end return sizes`;

const GROWING = [
  'SET string1|string2 1|1.5|a',
  'HSET hash1|hash2 a 1 b 2 c 3',
  'HEXPIREAT hash1|hash2 4102444800 FIELDS 1 a|b',
  'RPUSH list1|list2 a b',
  'ZADD zset1|zset2 1 a 2 b',
  `XADD s ${FUTURE}-* f v`,
];

/** The first ID of a new stream may come from the clock. */
const startsStream = ([name, key]: string[]) => name === 'XADD' && !/^(s|t|none)$/.test(key);

export default function* (dice: Dice) {
  const long = () => 'y'.repeat(dice.pick([44, 45, 52, 53, 60, 61, 64, 65, 76, 77]));
  const word = () => (dice.chance(0.2) ? long() : element(dice));
  const group = dice.pick(GROUPS);
  const commands = COMMANDS.filter(
    (command) =>
      command.group === group && command.flags.includes('write') && !VARIES.test(command.name),
  );
  const degrees = () => String(dice.between(-90, 90));
  const makers = {
    value: word,
    member: word,
    field: () => (dice.chance(0.8) ? dice.word('a b c') : word()),
    longitude: degrees,
    latitude: degrees,
    ...(group === 'stream' && streamMakers(dice)),
    ...(group === 'generic' && { key: () => key(dice, 'string') }),
  };

  for (const stream of ['s', 't', 'none']) yield ['XADD', stream, `${FUTURE}-0`, 'f', 'v'];
  yield ['SET', 'text', 'x'];
  for (;;) {
    yield* dice.times(1, 2, () => dice.line(GROWING));
    const fillers = dice.times(0, 16, () => (dice.chance(0.6) ? long() : 'a'));
    yield ['EVAL', SEND, '0', dice.word('EXISTS EXISTS NOSUCH'), ...fillers];
    for (const argv of dice.times(1, 2, () => randomCommand(dice, dice.pick(commands), makers)))
      if (!isUnjudgeable(argv) && !startsStream(argv)) yield ['EVAL', SEND, '0', ...argv];
    const pairs = PROBES.flatMap((probe) => [probe, '20000']);
    yield ['MSETEX', String(PROBES.length), ...pairs, 'EX', '100000'];
    yield ['EVAL', PROBE, String(PROBES.length), ...PROBES];
  }
}
