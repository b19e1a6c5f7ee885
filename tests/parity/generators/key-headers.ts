/** Overwrites a few strings in every way, alone and in transactions and scripts, to see which keep their headers. */
import type { Dice } from '../dice.ts';

const KEY = 'a|a|b';
const VALUE = `5|20000|20000|-1|1.5|text|${'y'.repeat(42)}|${'y'.repeat(50)}|${'y'.repeat(70)}`;
const WRITES = [
  `SET|SET|GETSET|SETNX|APPEND ${KEY} ${VALUE}`,
  `SET ${KEY} ${VALUE} KEEPTTL|GET|XX`,
  `SET ${KEY} ${VALUE} EXAT|PXAT 4102444800000`,
  `SETEX ${KEY} 100000 ${VALUE}`,
  `MSET|MSET|MSETNX ${KEY} ${VALUE} ${KEY} ${VALUE}`,
  `MSETEX 2 ${KEY} ${VALUE} ${KEY} ${VALUE} EXAT 4102444800`,
  `MSETEX 1 ${KEY} ${VALUE} KEEPTTL`,
  `EXPIREAT ${KEY} 4102444800`,
  `GETEX ${KEY} EXAT 4102444800`,
  `PERSIST|PERSIST|DEL|INCR ${KEY}`,
  `INCRBY|INCRBYFLOAT ${KEY} 1|20000|-20000`,
  `INCREX ${KEY} BYINT|BYFLOAT 1|20000`,
  `INCREX ${KEY} BYINT|BYFLOAT 1|20000 EXAT 4102444800`,
  `SETRANGE|SETBIT ${KEY} 1 1`,
  `RENAME ${KEY} ${KEY}`,
  `COPY ${KEY} ${KEY} REPLACE`,
  `GETEX ${KEY} PERSIST`,
  `BITFIELD ${KEY} SET|INCRBY u8 0 0|1`,
  `PFADD|RPUSH|SADD ${KEY} x`,
  `SUNIONSTORE|PFMERGE ${KEY} ${KEY}`,
  `MOVE ${KEY} 0|1`,
  'SELECT 0|0|1',
  `BITOP OR ${KEY} ${KEY}`,
];

export default function* (dice: Dice) {
  const write = () => [
    ...(dice.chance(0.3) ? ['EVAL', 'return redis.pcall(unpack(ARGV))', '0'] : []),
    ...dice.line(WRITES),
  ];
  for (;;) {
    if (dice.chance(0.5)) yield* [['MULTI'], ...dice.times(2, 5, write), ['EXEC']];
    else yield write();
    yield ['MEMORY', 'USAGE', 'a'];
    yield ['MEMORY', 'USAGE', 'b'];
  }
}
