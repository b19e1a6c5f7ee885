import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import { OK } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import type { Database } from '../../server/database.ts';
import { type Definition, family } from '../command.ts';

/** The engine has no second thread to free memory on, so ASYNC and SYNC do the same. */
export const isFlushMode = (word: Bytes): boolean => /^a?sync$/i.test(word);

function flush(summary: string, choose: (client: Client) => Database[]): Definition {
  return {
    syntax: '[ASYNC | SYNC]',
    summary,
    complexity: 'O(N) for N keys',
    arity: -1,
    flags: ['write'],
    run(client, args) {
      if (args.length > 1 || !args.every(isFlushMode)) fail(SYNTAX);
      for (const db of choose(client)) db.flush();
      return OK;
    },
  };
}

export const databaseCommands = family('server', {
  DBSIZE: {
    syntax: '',
    summary: 'Counts the keys in the current database.',
    complexity: 'O(1)',
    arity: 1,
    flags: ['readonly', 'fast'],
    run: ({ db }) => db.keys.size,
  },
  FLUSHDB: flush('Deletes every key of the current database.', ({ db }) => [db]),
  FLUSHALL: flush('Deletes every key of every database.', ({ server }) => server.databases),
});
