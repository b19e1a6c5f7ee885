/** The commands about the connection and the server, with good and bad arguments. */
import { PARAMETER_NAMES, PARAMETERS } from '../../../src/engine/commands/server/parameters.ts';
import { wireName } from '../../../src/engine/commands/command.ts';
import { COMMANDS } from '../../../src/engine/commands/table.ts';
import type { Dice } from '../dice.ts';

const LINES = [
  'PING|ECHO|SELECT|AUTH|HELLO|FLUSHDB|FLUSHALL 0|2|3|15|16|-1|x|sync|ASYNC|4294967296',
  'PING|DBSIZE|RESET|HELLO|ROLE|TIME|FLUSHDB',
  'SWAPDB 0|1|16|x 0|2|-1|x',
  'SET a|b 1',
  'HELLO 2|3 AUTH|SETNAME default|me|\x7f SETNAME|secret',
  'AUTH default|nobody secret',
  'CLIENT GETNAME|INFO|ID|UNPAUSE|GETREDIR|TRACKINGINFO',
  'CLIENT SETNAME|NO-TOUCH|NO-EVICT me|on|OFF|\n|',
  'CLIENT SETINFO lib-name|LIB-VER|x 1|\x7f|',
  'CLIENT UNBLOCK 0|-1|x TIMEOUT|error|x',
  'CLIENT KILL ID|TYPE|USER|ADDR|LADDR|MAXAGE|x 999999999|-1|x|master',
  'CONFIG SET notify-keyspace-events|hz|slave-priority An|5|x notify-keyspace-events|replica-priority 7|Ko|x',
  'SCRIPT FLUSH|EXISTS|LOAD|KILL sync|x|return',
  'FUNCTION FLUSH sync|x',
  'EVAL|EVALSHA|EVAL_RO|EVALSHA_RO return|63143b6f8007b98c53ca2149822777b3566f9241 0|1|2|-1|x a',
  'COMMAND GETKEYS GEORADIUS|GEORADIUSBYMEMBER|SORT a 1 1|store 1|store m|store store|STOREDIST|b b|store store|storedist|c c|store',
  'COMMAND GETKEYS GET|MSET|EVAL|ZUNION|ZUNIONSTORE|LMPOP|BLMPOP|PING|x a|1|2 b|1|0 c',
];

const VALUES =
  '0 1 5 64 -1 -2 1kb 2MB 1x 01 +1 1.5 2147483648 9223372036854775807 9223372036854775808 yes NO always allkeys-lru warning KEA An ';
const SETTINGS = [...PARAMETER_NAMES]
  .filter(([, name]) => PARAMETERS.get(name)!.effect !== 'fixed')
  // These would make real Redis compress, evict or hang up, which the engine leaves out. Its folder is its own.
  .filter(([, name]) => !/compress|^maxmemory(-policy)?$|^timeout|^dir$/.test(name))
  .map(([alias]) => alias);

const NAMES = COMMANDS.map(({ name }) => wireName(name).replace(/^debug.*/, 'nope'));

export default function* (dice: Dice) {
  for (;;) {
    const argv = dice.line(LINES);
    if (dice.chance(0.1)) yield argv.slice(0, dice.between(2, argv.length + 1));
    else yield dice.chance(0.05) ? [...argv, 'x'] : argv;

    yield ['COMMAND', 'INFO', dice.pick(NAMES)];
    const name = dice.pick(SETTINGS);
    yield dice.chance(0.5) ? ['CONFIG', 'GET', name] : ['CONFIG', 'SET', name, dice.word(VALUES)];
  }
}
