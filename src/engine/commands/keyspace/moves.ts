/** Commands that take a value, with its expiry, to another name or another database. */
import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import { OK } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { AS_READER, type Database } from '../../server/database.ts';
import { Options } from '../arguments.ts';
import { family, FIRST_KEY, type KeyPositions } from '../command.ts';
import { databaseAt, databaseIndex, refuseInCluster } from '../server/databases.ts';
import { copyValue, fitToKey } from './copy-value.ts';

const SAME_OBJECT = 'ERR source and destination objects are the same';
const TWO_KEYS: KeyPositions = { first: 1, last: 2, step: 1 };

/** The value itself travels, with any spare room, but its record of use starts afresh. The destination must be free. */
function transfer(from: Database, source: Bytes, to: Database, destination: Bytes): void {
  const entry = from.keys.peek(source)!;
  const deadline = from.deadlines.get(source);
  from.discard(source);
  to.add(destination, fitToKey(destination, entry.value));
  if (deadline !== undefined) to.deadlines.set(destination, deadline);
}

function rename({ db }: Client, [source, destination]: Bytes[], replaces: boolean): boolean {
  const value = db.find(source) ?? fail('ERR no such key');
  if (source === destination) return false;
  const old = db.find(destination);
  if (old && !replaces) return false;

  db.discard(destination);
  transfer(db, source, db, destination);
  db.touched(source, 'generic', 'rename_from', 0);
  db.touched(destination, 'generic', 'rename_to');
  if (old) db.overwritten(destination, old, value);
  return true;
}

function copy({ db, runtime, server }: Client, args: Bytes[]): number {
  const [source, destination] = args;
  let target = db;
  let replaces = false;
  for (const options = new Options(args, 2); options.remaining > 0;) {
    const word = options.keyword();
    if (word === 'replace') replaces = true;
    else if (word === 'db') target = databaseAt(server, databaseIndex(options.next()));
    else fail(SYNTAX);
  }
  if (target === db && source === destination) fail(SAME_OBJECT);

  const value = db.find(source, AS_READER);
  if (!value) return 0;
  const old = target.find(destination);
  if (old && !replaces) return 0;

  const deadline = db.deadlines.get(source);
  target.discard(destination);
  target.add(destination, fitToKey(destination, copyValue(runtime, value)));
  if (deadline !== undefined) target.deadlines.set(destination, deadline);
  target.touched(destination, 'generic', 'copy_to');
  if (old) target.overwritten(destination, old, value);
  return 1;
}

export const moveCommands = family('generic', {
  RENAME: {
    syntax: 'key newkey',
    summary: 'Gives a key another name, replacing any key that has it.',
    complexity: 'O(1)',
    arity: 3,
    flags: ['write'],
    keys: TWO_KEYS,
    run(client, args) {
      rename(client, args, true);
      return OK;
    },
  },
  RENAMENX: {
    syntax: 'key newkey',
    summary: 'Gives a key another name, unless that name is taken.',
    complexity: 'O(1)',
    arity: 3,
    flags: ['write', 'fast'],
    keys: TWO_KEYS,
    run: (client, args) => (rename(client, args, false) ? 1 : 0),
  },
  COPY: {
    syntax: 'source destination [DB destination-db] [REPLACE]',
    summary: 'Copies a key’s value and expiry to another key.',
    complexity: 'O(N) for N elements in the value',
    arity: -3,
    flags: ['write', 'denyoom'],
    keys: TWO_KEYS,
    run: copy,
  },
  MOVE: {
    syntax: 'key db',
    summary: 'Moves a key to another database, unless its name is taken there.',
    complexity: 'O(1)',
    arity: 3,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run({ db, server }, [key, index]) {
      refuseInCluster(server, 'MOVE');
      const target = databaseAt(server, databaseIndex(index));
      if (target === db) fail(SAME_OBJECT);
      if (!db.find(key) || target.find(key)) return 0;
      transfer(db, key, target, key);
      db.touched(key, 'generic', 'move_from', 0);
      target.touched(key, 'generic', 'move_to');
      return 1;
    },
  },
});
