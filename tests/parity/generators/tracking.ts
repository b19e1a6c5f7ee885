/** Clients that cache, in each mode, while they and others read and write a few keys. */
import type { Dice } from '../dice.ts';

const KEY = 'a|ab|b|c';
const SWITCHING = [
  'CLIENT TRACKING on|on|ON|off|x',
  'CLIENT TRACKING on BCAST|OPTIN|OPTOUT|NOLOOP',
  'CLIENT TRACKING on|off BCAST|OPTIN|OPTOUT|PREFIX NOLOOP|NOLOOP|OPTIN|x',
  'CLIENT TRACKING on BCAST|BCAST|NOLOOP PREFIX a|ab|b| PREFIX|NOLOOP|REDIRECT c|NOLOOP|0',
];
const COMMANDS = [
  `GET|GET|EXISTS|TYPE|LLEN|HGETALL|XLEN|PFCOUNT|TOUCH ${KEY}`,
  `MGET|SINTER|LCS ${KEY} ${KEY}`,
  `SET|APPEND|RPUSH|PFADD|GETSET ${KEY} 1`,
  `DEL|DEL|INCR|LPOP|PERSIST|GETDEL ${KEY}`,
  `MSET ${KEY} 1 ${KEY} 2`,
  `RENAME|COPY|RPOPLPUSH ${KEY} ${KEY}`,
  `HSET ${KEY} f 1`,
  `EXPIREAT ${KEY} 1|4102444800`,
  `MOVE ${KEY} 0|1`,
];
const OTHERS = [
  'CLIENT CACHING yes|no',
  'CLIENT CACHING yes|no|x',
  'CLIENT TRACKINGINFO|GETREDIR|INFO',
  'MULTI|EXEC|EXEC|EXEC',
  'MULTI|EXEC|DISCARD|PING|NOPE',
  'SELECT 0|0|1',
  'SWAPDB 0 1',
  'FLUSHDB|FLUSHALL ASYNC',
  'INFO clients|stats',
];

export default function* (dice: Dice) {
  const clients = ['A', 'B', 'C'];
  for (const client of clients) {
    yield { client, argv: ['HELLO', dice.word('3 3 3 2')] };
    yield { client, argv: dice.line(SWITCHING.slice(0, 2)) };
  }
  for (;;) {
    const client = dice.pick(clients);
    const lines = dice.pick([SWITCHING, OTHERS, OTHERS, COMMANDS, COMMANDS, COMMANDS, COMMANDS]);
    const argv = dice.line(lines);
    if (lines === COMMANDS && dice.chance(0.2))
      argv.unshift(dice.word('EVAL EVAL EVAL_RO'), 'return redis.pcall(unpack(ARGV))', '1', 'c');
    yield { client, argv };
    if (dice.chance(0.002)) yield { client, argv: ['RESET'] };
  }
}
