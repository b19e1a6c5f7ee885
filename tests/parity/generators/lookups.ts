/** Which keys a command looks up before it fails or gives up. Each is seen by whether it expires. */
import type { Dice } from '../dice.ts';
import { outlive } from '../keyspace-words.ts';

const KEY = 'one|two|three';
const MAKERS = ['SET|RPUSH|SADD 1', 'SET|RPUSH|SADD 1', 'ZADD 1 1', 'DEL'];
const LINES = [
  `SMOVE ${KEY} ${KEY} 1|2`,
  `RPOPLPUSH|RENAME|RENAMENX|COPY|LCS|MGET|EXISTS|TOUCH|UNLINK ${KEY} ${KEY}`,
  `LMOVE ${KEY} ${KEY} LEFT RIGHT|x`,
  `SINTER|SUNION|SDIFF|SINTERSTORE|SUNIONSTORE|SDIFFSTORE ${KEY} ${KEY} ${KEY}`,
  `SINTERCARD|ZINTERCARD 2 ${KEY} ${KEY} LIMIT 1|x`,
  `ZINTER|ZUNION|ZDIFF 2 ${KEY} ${KEY} WITHSCORES|x`,
  `ZINTERSTORE|ZUNIONSTORE|ZDIFFSTORE ${KEY} 2 ${KEY} ${KEY}`,
  `ZRANGESTORE ${KEY} ${KEY} 0|5|x -1`,
  `LMPOP|ZMPOP 2 ${KEY} ${KEY} LEFT|MIN`,
  `BITOP AND|OR|DIFF ${KEY} ${KEY} ${KEY}`,
  `MSETNX ${KEY} 1 ${KEY} 2`,
  `MSETEX 2 ${KEY} 1 ${KEY} 2 NX|XX`,
  `SORT ${KEY} LIMIT 0 0|1|x STORE ${KEY}`,
  `GEOSEARCHSTORE ${KEY} ${KEY} FROMLONLAT 0 0 BYRADIUS 1|x km`,
  `GEORADIUS ${KEY} 0 0 1|x km STORE ${KEY}`,
];

export default function* (dice: Dice) {
  const keys = KEY.split('|');
  yield ['DEBUG', 'SET-ACTIVE-EXPIRE', '0'];
  // A whole number of rounds, as one that was cut short would end before its wait.
  for (let round = 0; round < 16; round++) {
    yield ['FLUSHALL', 'ASYNC'];
    for (const key of keys) yield dice.line(MAKERS).toSpliced(1, 0, key);
    yield* outlive(['PEXPIRE', dice.pick(keys), '1']);
    yield dice.line(LINES);
    yield ['INFO', 'stats', 'keyspace'];
  }
}
