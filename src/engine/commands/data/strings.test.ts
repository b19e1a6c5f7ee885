import { expect, test } from 'vitest';
import { openSession, play } from '../../../../tests/session.ts';

test('a string too long to read whole gives an error, and is kept', async () => {
  const reads = ['GET k', 'GETRANGE k 0 -1', 'GETDEL k', 'GETSET k v', 'GETEX k EX 9', 'DUMP k'];
  // As in the RESP server, whose data has no limit.
  const session = openSession();
  session.server.capacity = undefined;
  const replies = await session.play(
    'SETBIT k 4294967295 1',
    ...reads,
    'TTL k',
    'GETRANGE k -1 -1',
  );
  expect(replies.slice(-8)).toEqual([
    ...reads.map(() => expect.stringContaining('cannot read over 511 MB')),
    '(integer) -1',
    '"\\x01"',
  ]);
}, 60_000);

test('a huge reply is printed up to a point, with a count of the rest', async () => {
  const [, printed] = await play(`SETRANGE k ${4 * 1024 * 1024 + 6} x`, 'GET k');
  expect(printed.slice(-23)).toBe('\\x00"... (7 more bytes)');
}, 60_000);
