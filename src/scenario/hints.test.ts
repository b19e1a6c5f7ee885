import { expect, test } from 'vitest';
import { openSession } from '../../tests/session.ts';
import { fromText } from '../engine/bytes.ts';
import { hintFor } from './hints.ts';

const { runner, play } = openSession();
await play('HSET user name a', 'SET word hello');

async function hint(line) {
  const [reply] = await play(line);
  return hintFor(runner.actor.client.db, fromText(line).split(' '), reply.replace('(error) ', ''));
}

test.each([
  ['GET user', { kind: 'wrong-type', type: 'hash', line: 'HGETALL user' }],
  ['ZRNGE z 0 -1', { kind: 'misspelt', line: 'ZRANGE z 0 -1' }],
  ['GTE word', { kind: 'misspelt', line: 'GET word' }],
  ['OBJECT ENCODNG user', { kind: 'misspelt', name: 'OBJECT ENCODING' }],
  ['GEOADD g 37.5 127 a', { kind: 'swapped', line: 'GEOADD g 127 37.5 a' }],
  ['ZRANGEBYLEX z a b', { kind: 'lex-bound' }],
  ['help', { kind: 'help' }],
  ['ㄴㄷㅅ a 1', { kind: 'hangul-keys' }],
  ['ZADD board {score} {user_id}', { kind: 'placeholder', word: '{score}' }],
  ['SETBIT {day} {user_id} 1', { kind: 'placeholder', word: '{user_id}' }],
  ['SET session:{id} {data} EX {ttl}', { kind: 'placeholder', word: '{ttl}' }],
  ['ZADD board NX 1 {a} {score} {b}', { kind: 'placeholder', word: '{score}' }],
  ['HINCRBY {cart} {item} {quantity}', { kind: 'placeholder', word: '{quantity}' }],
  ['SETEX k {ttl} {data}', { kind: 'placeholder', word: '{ttl}' }],
  ['SET k {data} EX soon', { kind: 'usage' }],
  ['ㅇ디 a', { kind: 'hangul-keys' }],
  ['다음 명령을 실행합니다', { kind: 'prose' }],
  ['get a # read it', { kind: 'trailing-comment', line: 'get a' }],
  ['SET a 1 // note', { kind: 'trailing-comment', line: 'SET a 1' }],
  ['SET a “two words”', { kind: 'curly-quotes' }],
  ['INCR word', { kind: 'not-a-counter' }],
  ['HGET user', { kind: 'usage', usage: 'HGET key field' }],
])('%s gets a hint', async (line, expected) => {
  expect(await hint(line)).toMatchObject(expected);
});

test('a word that resembles no command gets none', async () => {
  expect(await hint('xylophone')).toBeUndefined();
});

test('a real command that is not built says so', async () => {
  expect(await play('VADD k')).toEqual([
    '(error) NOTBUILT VADD is part of Redis 8.8, but Keyglass has not built it',
  ]);
});
