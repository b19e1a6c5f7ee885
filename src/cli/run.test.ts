import { spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';

function playFile(content) {
  const path = join(mkdtempSync(join(tmpdir(), 'keyglass-')), 'lesson.redis');
  writeFileSync(path, content);
  return spawnSync(process.execPath, ['--import', 'tsx', 'src/cli/main.ts', 'run', path], {
    encoding: 'utf8',
  });
}

test('prints the replies alone, as redis-cli would, and an error reply is one of them', () => {
  expect(
    playFile('\ufeff# greeting\r\nSET a 가\r\nGET a\r\nLLEN a\r\nEVAL "return 1" 0\r\nBLPOP q 0'),
  ).toMatchObject({
    status: 0,
    stderr: '',
    stdout:
      'OK\n"\\xea\\xb0\\x80"\n(error) WRONGTYPE Operation against a key holding the wrong kind of value\n(integer) 1\n',
  });
});

test('a transcript from a blog plays as its commands', () => {
  const pasted = '```\n127.0.0.1:6379> SET a “b c”\nOK\n\n• GET a\n```\n';
  expect(playFile(pasted)).toMatchObject({ status: 0, stdout: 'OK\n"b c"\n' });
});

test('a file that can’t be run exits 1 with line and cause', () => {
  expect(playFile('PING\n@sleep 1s\n')).toMatchObject({
    status: 1,
    stdout: '',
    stderr: expect.stringContaining('line 2: Unknown directive @sleep'),
  });
});

test('a file that is not UTF-8 says so', () => {
  expect(playFile(Buffer.from('\ufeffPING', 'utf16le'))).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('not UTF-8'),
  });
});

test('a line that hangs ends the run with its number, after the replies before it', () => {
  const hang = `EVAL "redis.call('SET', ('a'):rep(2e6), 1) redis.call('KEYS', '*' .. ('a'):rep(1e6) .. 'b')" 0`;
  expect(playFile(`PING\n${hang}\nPING`)).toMatchObject({
    status: 1,
    stdout: 'PONG\n',
    stderr: expect.stringContaining('line 2: Stopped after 15 s without progress'),
  });
}, 60_000);
