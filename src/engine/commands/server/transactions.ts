import { fail } from '../../errors.ts';
import { NULL_ARRAY, OK, Replies, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { callWithoutBlocking } from '../../server/dispatch.ts';
import { ALL_KEYS, family, type Flag, type Outcome } from '../command.ts';

const FLAGS: Flag[] = ['noscript', 'loading', 'stale', 'fast', 'allow_busy'];

/** An error in one command doesn't stop the rest, and nothing is rolled back. */
function exec(client: Client): Outcome {
  const { queue, hasFailed } = client.transaction ?? fail('ERR EXEC without MULTI');
  try {
    if (hasFailed) fail('EXECABORT Transaction discarded because of previous errors.');
    if (!client.server.watches.allowsExec(client)) return NULL_ARRAY;
    client.server.watches.clear(client);

    let replies: Reply[] = [];
    for (const { command, argv } of queue) {
      const { protocol } = client;
      const given = callWithoutBlocking(client, command, argv);
      if (client.protocol !== protocol)
        replies = replies.map((reply) => ({ type: 'earlier', protocol, reply }));
      replies.push(...(given instanceof Replies ? given.items : [given]));
    }
    if (replies.length <= queue.length) return replies;
    // Redis announces one item for each command, so a SUBSCRIBE to two channels spills over the end.
    return new Replies([replies.slice(0, queue.length), ...replies.slice(queue.length)]);
  } finally {
    client.endTransaction();
  }
}

export const transactionCommands = family('transactions', {
  MULTI: {
    syntax: '',
    summary: 'Starts a transaction: later commands are queued until EXEC.',
    complexity: 'O(1)',
    arity: 1,
    flags: FLAGS,
    run(client) {
      if (client.transaction) fail('ERR MULTI calls can not be nested');
      client.set('transaction', { queue: [], hasFailed: false, needsMemory: false });
      return OK;
    },
  },
  EXEC: {
    syntax: '',
    summary:
      'Runs the queued commands with no other client in between, unless a watched key changed.',
    complexity: 'That of the queued commands',
    arity: 1,
    flags: ['noscript', 'loading', 'stale', 'skip_slowlog'],
    run: exec,
  },
  DISCARD: {
    syntax: '',
    summary: 'Drops the queued commands and all watches.',
    complexity: 'O(N) for N queued commands',
    arity: 1,
    flags: FLAGS,
    run(client) {
      if (!client.transaction) fail('ERR DISCARD without MULTI');
      client.endTransaction();
      return OK;
    },
  },
  WATCH: {
    syntax: 'key [key ...]',
    summary: 'Makes the next EXEC give up if any of these keys changes first.',
    complexity: 'O(1) for each key',
    arity: -2,
    flags: FLAGS,
    keys: ALL_KEYS,
    run(client, keys) {
      if (client.transaction) fail('ERR WATCH inside MULTI is not allowed');
      if (!client.isWatchBroken) for (const key of keys) client.server.watches.add(client, key);
      return OK;
    },
  },
  UNWATCH: {
    syntax: '',
    summary: 'Stops watching all keys.',
    complexity: 'O(1)',
    arity: 1,
    flags: FLAGS,
    run(client) {
      client.server.watches.clear(client);
      return OK;
    },
  },
});
