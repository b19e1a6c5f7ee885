/** Keys in the same slot and in others: in any command, in transactions, in scripts and in SORT. */
import type { Bytes } from '../../../src/engine/bytes.ts';
import { COMMANDS, findCommand } from '../../../src/engine/commands/table.ts';
import type { Dice } from '../dice.ts';
import { randomCommand } from '../syntax.ts';
import type { Step } from '../trial.ts';
import { key } from '../vocabulary.ts';

/** These need arguments that a syntax can't describe, or give replies that can't be judged. */
const LEFT_OUT = /^(RESTORE|SORT|BITFIELD|GEO|EVAL|S?(UN)?SUBSCRIBE|WATCH|MEMORY)/;
const SHEBANGS = [
  '',
  '#!lua\n',
  '#!lua\n',
  ...['allow-cross-slot-keys', 'no-cluster', 'no-writes'].map((flag) => `#!lua flags=${flag}\n`),
];

const KEY = '{a}1|{a}2|a|{b}1';
const PATTERN = '{a}*|{a}*->f|{b}*|*{a}|{a*}|{a}?*|[{a}*|{}{a}*|w*|#|a|b|{a';
const SCRIPT_LINES = [
  `GET|INCR ${KEY}`,
  `MGET|EXISTS|DEL ${KEY} ${KEY}`,
  'PING',
  'SELECT 0|1',
  `SPUBLISH ${KEY} x`,
];
const LINES = [
  ...SCRIPT_LINES,
  'MULTI',
  'EXEC|EXEC|EXEC|DISCARD|UNWATCH',
  'READONLY|READWRITE|ASKING|DBSIZE',
  `WATCH ${KEY} ${KEY}`,
  `MOVE ${KEY} 0|1`,
  `COPY ${KEY} ${KEY} DB 0|1|-1`,
  'SWAPDB 0|1 0',
  'RPUSH {a}list 1|2|3',
  `SORT|SORT_RO {a}list BY|GET ${PATTERN} GET ${PATTERN}`,
  `SORT {a}list GET ${PATTERN} STORE {a}out|{b}out`,
  `GEOSEARCHSTORE ${KEY} ${KEY} FROMLONLAT 0 0 BYRADIUS 1 km`,
  'CLUSTER COUNTKEYSINSLOT 15495|3300|0|-1|16384|x',
  'CLUSTER GETKEYSINSLOT 15495|3300|16384|x 0|1|100|-1',
  'INFO errorstats|cluster',
];

function script(dice: Dice): Bytes[] {
  const calls = dice.times(
    1,
    3,
    () => `redis.${dice.word('call pcall')}('${dice.line(SCRIPT_LINES).join("','")}')`,
  );
  const keys = dice.times(0, 2, () => dice.line([KEY])[0]);
  const text = `${dice.pick(SHEBANGS)}return {${calls.join(',')}}`;
  return [dice.word('EVAL EVAL EVAL_RO'), text, String(keys.length), ...keys];
}

function* anyCommand(dice: Dice): Iterable<Bytes[]> {
  const pool = COMMANDS.filter(({ name, keys }) => keys && !LEFT_OUT.test(name));
  const tagged = () => dice.word('{a} {a} {a} {a} {a} {b}') + key(dice);
  const names = 'key key1 key2 newkey source destination destkey'.split(' ');
  const makers = Object.fromEntries(names.map((name) => [name, tagged]));
  for (;;) {
    const command = dice.pick(pool);
    const argv = randomCommand(dice, command, makers);
    // Inside a transaction, nothing blocks.
    yield* command.flags.includes('blocking') ? [['MULTI'], argv, ['EXEC']] : [argv];
  }
}

export default function* (dice: Dice): Iterable<Bytes[] | Step> {
  yield { cluster: dice.between(1, 6) };
  if (dice.chance(0.5)) yield* anyCommand(dice);
  // After a queued `#!` script, Redis files a plain command's key under the script's slot, and so loses it.
  for (let isQueueing = false, hasBoundScript = false; ;) {
    const name = dice.times(0, 6, () => (dice.chance(0.5) ? dice.word('{ }') : dice.bytes(1)));
    const argv = dice.pick([
      ['CLUSTER', 'KEYSLOT', name.join('')],
      script(dice),
      dice.line(LINES),
      dice.line(LINES),
    ]);
    const isScript = argv[0].startsWith('EVAL');
    if (hasBoundScript && !isScript && findCommand(argv)?.keys) continue;
    isQueueing = argv[0] === 'MULTI' || (isQueueing && !/^(EXEC|DISCARD)$/.test(argv[0]));
    hasBoundScript = isQueueing && (hasBoundScript || (isScript && argv[1].startsWith('#!')));
    yield argv;
  }
}
