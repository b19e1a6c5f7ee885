/** What the parity run can't compare, since it rests on a client's id or on chance. */
import { expect, test } from 'vitest';
import { play } from '../../../tests/session.ts';

const LISTEN = ['@client B', 'PING'];
const TRACK = ['@client A', 'CLIENT TRACKING ON REDIRECT 2', 'GET k'];

test('a RESP2 subscriber hears for the client that redirects to it', async () => {
  const replies = await play(
    'PING',
    ...LISTEN,
    'SUBSCRIBE __redis__:invalidate',
    ...TRACK,
    'SET k 1',
  );
  expect(replies.slice(-2)).toEqual(['OK', '1) "message"\n2) "__redis__:invalidate"\n3) 1) "k"']);
});

test('a client is told when its listener has gone', async () => {
  const replies = await play(
    'HELLO 3',
    ...LISTEN,
    ...TRACK,
    'CLIENT KILL ID 2',
    'SET k 1',
    'CLIENT INFO',
  );
  expect(replies.at(-2)).toBe('1) "tracking-redir-broken"\n2) (integer) 2');
  expect(replies.at(-1)).toContain(' flags=tR ');
});

test('what a transaction owes goes to the listener, though it turns tracking off', async () => {
  const transaction = ['MULTI', 'SET k 1', 'CLIENT TRACKING OFF', 'EXEC'];
  const replies = await play('PING', '@client B', 'HELLO 3', ...TRACK, ...transaction);
  expect(replies.at(-1)).toBe('1) "invalidate"\n2) 1) "k"');
});

test('a full table forgets keys, and tells their readers', async () => {
  const replies = await play(
    'HELLO 3',
    'CONFIG SET tracking-table-max-keys 3',
    'CLIENT TRACKING ON',
    'MGET a b c d e',
    'INFO stats',
  );
  expect(replies.filter((reply) => reply.startsWith('1) "invalidate"'))).toHaveLength(2);
  expect(replies.at(-1)).toContain('tracking_total_keys:3\r');
});
