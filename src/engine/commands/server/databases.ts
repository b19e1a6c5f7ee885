import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import { OK } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import type { Database } from '../../server/database.ts';
import type { Server } from '../../server/server.ts';
import { integer, keywordOf } from '../arguments.ts';
import { type Definition, family } from '../command.ts';

/** The engine has no second thread to free memory on, so ASYNC and SYNC do the same. */
export const isFlushMode = (word: Bytes): boolean => /^a?sync$/.test(keywordOf(word));

export function databaseIndex(text: Bytes, message?: string): number {
  const index = integer(text, message);
  if (index === (index | 0)) return index;
  fail(message ?? 'ERR value is out of range, value must between -2147483648 and 2147483647');
}

/** A cluster has only database 0. */
export function databaseAt({ databases, cluster }: Server, index: number): Database {
  const db = cluster && index > 0 ? undefined : databases[index];
  return db ?? fail('ERR DB index is out of range');
}

export function refuseInCluster({ cluster }: Server, name: string): void {
  if (cluster) fail(`ERR ${name} is not allowed in cluster mode`);
}

function flush(summary: string, choose: (client: Client) => Database[]): Definition {
  return {
    syntax: '[ASYNC | SYNC]',
    summary,
    complexity: 'O(N) for N keys',
    arity: -1,
    flags: ['write'],
    run(client, args) {
      if (args.length > 1 || !args.every(isFlushMode)) fail(SYNTAX);
      for (const db of choose(client)) {
        client.server.watches.touchAll(db);
        client.server.countChanges(db.keys.size);
        db.flush();
      }
      // Where it can, a flush that is not ASYNC answers only once another thread has freed the memory.
      const mayWait = !client.transaction && !client.isScript;
      client.server.tracking?.flushed(mayWait && keywordOf(args[0] ?? '') !== 'async');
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
  SWAPDB: {
    syntax: 'index1 index2',
    summary: 'Exchanges the contents of two databases, for every client at once.',
    complexity: 'O(N) for N clients that watch or wait in them',
    arity: 3,
    flags: ['write', 'fast'],
    run({ server }, args) {
      refuseInCluster(server, 'SWAPDB');
      const indexes = [
        databaseIndex(args[0], 'ERR invalid first DB index'),
        databaseIndex(args[1], 'ERR invalid second DB index'),
      ];
      const [first, second] = indexes.map((index) => databaseAt(server, index));
      server.countChanges(1);
      if (first === second) return OK;
      server.watches.touchAll(first, second);
      server.watches.touchAll(second, first);
      first.swapWith(second);
      server.blocking.signalLoss(first);
      server.blocking.signalLoss(second);
      server.blocking.signalAll(first);
      server.blocking.signalAll(second);
      return OK;
    },
  },
});
