import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openSession } from '../../tests/session.ts';
import { rowsOfKeys } from '../classroom/observation.ts';
import { plainCommands } from './plain-commands.ts';

/** The scenario's clock starts at this many seconds. */
const START = 1_767_225_600;

/** Lines are parted by `; ` here. */
const CASES = [
  ['# note; @set v "a b"; @repeat 1..2 SET k${i} ${v}', 'SET k1 "a b"; SET k2 "a b"'],
  ['EVAL <<LUA 0; return; "가"; LUA', 'EVAL "return\\n\\"가\\"" 0'],
  ['BRPOP jobs 0; @client B; BRPOP jobs 30; @client C; LPUSH jobs x', 'LPUSH jobs x; BRPOP jobs 0'],
  ['BLPOP nothing 7200; SET a 1; @wait 2h', 'SET a 1'],
  ['MULTI; INCR n; @client B; SET n 5; @client A; EXEC', 'SET n 5; MULTI; INCR n; EXEC'],
  ['WATCH n; MULTI; INCR n; @client B; SET n 5; @client A; EXEC', 'SET n 5'],
  ['MULTI; INCR n; @crash A; MULTI; INCR m', ''],
  [
    'SELECT 2; SET a 1; @client B; SET a 2; @client A; INCR a',
    'SELECT 2; SET a 1; SELECT 0; SET a 2; SELECT 2; INCR a',
  ],
  ['SUBSCRIBE c; @client M; MONITOR; @client B; CLIENT REPLY OFF; PUBLISH c x', 'PUBLISH c x'],
  ['@cluster 3; MSET a 1 b 2; SET a 3; LPUSH a x', 'SET a 3'],
  [`SET a 1; EXPIREAT a ${START + 60}`, 'SET a 1; PEXPIRE a 60000'],
  [`SET a 1; EXPIREAT a ${START}`, 'SET a 1; EXPIREAT a 1'],
  [
    `SET exat 1 EXAT ${START + 9}; GETEX exat PXAT ${START}500`,
    'SET exat 1 PX 9000; GETEX exat PX 500',
  ],
  [`HSET h f 1; HEXPIREAT h ${START + 9} FIELDS 1 f`, 'HSET h f 1; HPEXPIRE h 9000 FIELDS 1 f'],
  [
    'SET a 1 EX 5; SET b 1 EX 60; @wait 6s; INCR a',
    'SET a 1 EX 5; SET b 1 EX 60; DEL a; INCR a; PEXPIRE b 54000',
  ],
  [
    'HSET h f 1 g 2; HEXPIRE h 5 FIELDS 1 f; @wait 6s; @wait 1s',
    'HSET h f 1 g 2; HEXPIRE h 5 FIELDS 1 f; HDEL h f',
  ],
  ['SADD s x; SPOP s; SPOP s', 'SADD s x; SREM s x; SPOP s'],
  ['XADD s MAXLEN 5 * f *; XADD t 1-1 f *', `XADD s MAXLEN 5 ${START}000-0 f *; XADD t 1-1 f *`],
  ['XREAD BLOCK 0 STREAMS s 0; @client B; XADD s 1-1 f v', 'XADD s 1-1 f v; XREAD STREAMS s 0'],
  [
    `EVAL "redis.call('SET','t',redis.call('TIME')[1])" 0`,
    `SCRIPT LOAD "redis.call('SET','t',redis.call('TIME')[1])"; MULTI; SET t ${START}; EXEC`,
  ],
  [`EVAL "redis.call('SET','t',1) error('x')" 0`, 'MULTI; SET t 1; EXEC'],
];

test.each(CASES)('%s', async (scenario, expected) => {
  const text = await plainCommands(scenario.replaceAll('; ', '\n'));
  expect(text.trimEnd().replaceAll('\n', '; ')).toBe(expected);
});

async function endOf(text) {
  const { server, play } = openSession();
  await play(text);
  return {
    blocked: server.blocking.clients.length,
    rows: server.databases.map((db) => rowsOfKeys(db, '*', 'keys', server.runtime.now)),
  };
}

const LABS = 'src/ui/examples/labs/';
const EXAMPLES = readdirSync(LABS, { recursive: true }).filter((path) =>
  /^(ranking|race|eviction).*redis$/.test(path),
);

test.each(EXAMPLES)('%s leaves the same data in another year, with other luck', async (path) => {
  const scenario = readFileSync(LABS + path, 'utf8');
  const replayed = await endOf(`@seed 99\n@time 2040-01-01\n${await plainCommands(scenario)}`);
  expect(replayed).toEqual({ ...(await endOf(scenario)), blocked: 0 });
});
