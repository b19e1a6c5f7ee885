/** Several clients on a few keys: transactions, watches, blocking, scripts and whole databases. */
import type { Dice } from '../dice.ts';

const LINES = [
  'MULTI',
  'MULTI',
  'EXEC',
  'EXEC',
  'EXEC',
  'DISCARD|UNWATCH|RESET|NOPE|GET',
  'INFO clients|stats|errorstats|persistence|commandstats',
  'WATCH a|b|c',
  'WATCH a|b b|c',
  'SET|SETNX|APPEND a|b|c 1',
  'GET|INCR|DEL|DEL|PERSIST|TYPE a|b|c',
  'EXPIRE a|b|c 0|10000',
  'RPUSH|LPUSH a|b|c x|y',
  'RPUSH a|b|c x y z',
  'LPOP|ZPOPMIN|DEL a|b|c',
  'ZADD a|b|c 1|2 x|y',
  'RENAME|RENAMENX|COPY|RPOPLPUSH a|b|c a|b|c',
  'MOVE a|b|c 0|1',
  'SORT a|b ALPHA STORE b|c',
  'ZUNIONSTORE a|b 1 b|c',
  'SELECT 0|0|1',
  'SWAPDB 0|1 1',
  'CONFIG SET maxmemory 0|0|0|1',
  // A plain flush waits for another thread, and woken clients race to go on in the meantime.
  'FLUSHDB|FLUSHALL ASYNC',
  'DBSIZE|PING',
  'EVAL|EVAL_RO #!lua\nreturn(1)|#!lua\tflags=allow-oom\nreturn(1)|#!lua\tflags=no-writes\nreturn(1)|#!x\n 0|0|x',
  'EVALSHA f9fa78a452c66cff82762c5d6c9d1ac40c0d9015 0',
  'EVAL return(redis.call(unpack(ARGV))) 0 RPUSH|SET|BLPOP a|b|c 0',
];

const BLOCKING_LINES = [
  'BLPOP|BRPOP|BZPOPMIN|BZPOPMAX a|b|c 0',
  'BLPOP|BZPOPMIN a|b b|c 0',
  'BLMOVE a|b|c a|b|c LEFT|RIGHT LEFT|RIGHT 0',
  'BRPOPLPUSH a|b|c a|b|c 0',
  'BLMPOP 0 2 a|b b|c LEFT COUNT 1|2',
  'BZMPOP 0 1 a|b|c MAX COUNT 1|2',
];

export default function* (dice: Dice) {
  const blockingChance = dice.pick([0, 0.3]);
  for (;;) {
    // Client A never blocks, so there is always someone to wake the others.
    const client = dice.word('A A B C D');
    const blocks = client !== 'A' && dice.chance(blockingChance);
    const argv = dice.line(blocks ? BLOCKING_LINES : LINES);
    // When a swap brings several awaited keys at once, Redis serves them in hash order.
    if (argv[0] !== 'SWAPDB' || blockingChance === 0) yield { client, argv };
  }
}
