/** Raw bytes sent to the listener, well formed and not. */
import { once } from 'node:events';
import { connect } from 'node:net';
import fc from 'fast-check';
import { beforeEach, expect, onTestFinished, test } from 'vitest';
import { encodeReply } from '../../engine/protocol/resp-encode.ts';
import { listen, type Listener, LOOPBACK } from './listener.ts';
import { ProtocolError, RequestReader } from './request-reader.ts';

let listener: Listener;
beforeEach(async () => {
  listener = await listen(0, () => {});
  onTestFinished(() => listener.close());
});

function open() {
  const socket = connect(listener.port, LOOPBACK).setEncoding('latin1');
  let received = '';
  socket.on('data', (chunk: string) => (received += chunk));
  /** All that arrived, once the server has hung up. */
  const transcript = once(socket, 'end').then(() => received);
  return { socket, transcript };
}

function exchange(request: string): Promise<string> {
  const { socket, transcript } = open();
  socket.end(request, 'latin1');
  return transcript;
}

const HTTP = 'this is a Redis port, and does not speak HTTP';

test.each([
  ['a count that is no number', '*x\r\n', 'invalid multibulk length'],
  ['too many arguments', '*3000000000\r\n', 'invalid multibulk length'],
  ['an argument of another type', '*1\r\n:1\r\n', "expected '$', got ':'"],
  ['a negative length', '*1\r\n$-1\r\n', 'invalid bulk length'],
  ['a length over 512 MB', '*1\r\n$536870913\r\n', 'invalid bulk length'],
  ['a wrong length', '*1\r\n$2\r\nPING\r\n', 'expected CRLF after bulk data'],
  ['an endless count', `*${'1'.repeat(70_000)}`, 'too big mbulk count string'],
  ['an endless length', `*1\r\n$${'1'.repeat(70_000)}`, 'too big bulk count string'],
  ['an endless line', 'a'.repeat(70_000), 'too big inline request'],
  ['an open quote', 'SET a "b\r\n', 'unbalanced quotes in request'],
  ['an HTTP POST', 'POST / HTTP/1.1\r\nHost: localhost\r\n\r\n', HTTP],
  ['an HTTP GET', 'GET /favicon.ico HTTP/1.1\r\n', HTTP],
  ['an HTTP preflight', 'OPTIONS / HTTP/1.1\r\n', HTTP],
])('%s ends that connection, and harms no other', async (_, request, problem) => {
  const bystander = open();
  bystander.socket.write('MULTI\r\nGET kept\r\n');

  const culprit = open();
  culprit.socket.write(`SET kept 1\r\n${request}FLUSHALL\r\n`);
  expect(await culprit.transcript).toBe(`+OK\r\n-ERR Protocol error: ${problem}\r\n`);

  bystander.socket.end('EXEC\r\n');
  expect(await bystander.transcript).toBe('+OK\r\n+QUEUED\r\n*1\r\n$1\r\n1\r\n');
});

test("a web page's request runs none of its body", async () => {
  const url = `http://${LOOPBACK}:${listener.port}/`;
  await expect(fetch(url, { method: 'POST', body: 'SET a 1\r\n' })).rejects.toThrow('fetch failed');
  expect(await exchange('DBSIZE\r\n')).toBe(':0\r\n');
});

test('inline commands take quotes, and empty requests are passed over', async () => {
  const replies = await exchange('\r\n*0\r\n*-1\r\nSET a "b \\x00"\nGET  a\r\n');
  expect(replies).toBe('+OK\r\n$3\r\nb \0\r\n');
});

test('a vertical tab is passed over before an inline word, but does not end one', async () => {
  expect(await exchange('ECHO \va\vb\r\n')).toBe('$3\r\na\vb\r\n');
});

test('nothing runs after QUIT, nor does half a request', async () => {
  expect(await exchange('QUIT\r\nSET a 1\r\n')).toBe('+OK\r\n');
  expect(await exchange('*3\r\n$3\r\nSET\r\n$1\r\na\r\n$5\r\n1')).toBe('');
  expect(await exchange('DBSIZE\r\n')).toBe(':0\r\n');
});

test('a client that reads nothing holds up only itself', async () => {
  const value = 'x'.repeat(2 ** 20);
  await exchange(encodeReply(['SET', 'big', value], 2));
  const idle = open();
  idle.socket.pause().end('GET big\r\nINCR sent\r\n'.repeat(100));
  await expect.poll(() => exchange('EXISTS sent\r\n')).toBe(':1\r\n');
  expect(await exchange('GET sent\r\n')).toMatch(/^\$2\r\n/);

  idle.socket.resume();
  expect((await idle.transcript).endsWith(`${value}\r\n:100\r\n`)).toBe(true);
});

test('a subscriber that reads nothing is dropped', async () => {
  const subscriber = connect(listener.port, LOOPBACK).on('error', () => {});
  onTestFinished(() => void subscriber.destroy());
  subscriber.write('SUBSCRIBE news\r\n');
  await once(subscriber, 'readable');
  await exchange(encodeReply(['PUBLISH', 'news', 'x'.repeat(2 ** 20)], 2).repeat(64));
  await expect.poll(() => exchange('PUBLISH news more\r\n')).toBe(':0\r\n');
});

test('requests are read alike wherever the stream is cut', () => {
  const word = fc.uint8Array().map((bytes) => Buffer.from(bytes).toString('latin1'));
  const requests = fc.array(fc.array(word, { minLength: 1 }));
  fc.assert(
    fc.property(requests, fc.integer({ min: 1, max: 20 }), (sent, size) => {
      const stream = Buffer.from(sent.map((argv) => encodeReply(argv, 2)).join(''), 'latin1');
      const reader = new RequestReader();
      const read: string[][] = [];
      for (let start = 0; start < stream.length; start += size) {
        reader.feed(stream.subarray(start, start + size));
        for (let argv = reader.next(); argv; argv = reader.next()) read.push(argv);
      }
      expect(read).toEqual(sent);
    }),
  );
});

test('any bytes are read as requests, or else are a protocol error', () => {
  const piece = fc.constantFrom('*', '$', '1', '2', '-1', '0', '\r\n', '\n', 'a', '"', ' ', '\xff');
  const outcomes = new Set();
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), (pieces) => {
      const reader = new RequestReader();
      reader.feed(Buffer.from(pieces.join(''), 'latin1'));
      try {
        while (reader.next()) outcomes.add('request');
      } catch (error) {
        outcomes.add(error instanceof ProtocolError ? 'refusal' : String(error));
      }
    }),
    { numRuns: 3000 },
  );
  expect(outcomes).toEqual(new Set(['request', 'refusal']));
});
