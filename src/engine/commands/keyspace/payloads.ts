import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import { addInt64 } from '../../numbers/integer.ts';
import { OK, type Reply } from '../../protocol/reply.ts';
import { dump } from '../../serialization/dump.ts';
import { restore } from '../../serialization/restore.ts';
import type { Client } from '../../server/client.ts';
import { countsUses, HIGHEST_FREQUENCY } from '../../server/key-use.ts';
import { int64, integer, Options } from '../arguments.ts';
import { family, FIRST_KEY } from '../command.ts';

interface RestoreOptions {
  replace?: boolean;
  absttl?: boolean;
  idleTime?: number;
  frequency?: number;
}

function parseRestoreOptions(options: Options): RestoreOptions {
  const parsed: RestoreOptions = {};
  while (options.remaining > 0) {
    const word = options.keyword();
    if (word === 'replace' || word === 'absttl') {
      parsed[word] = true;
    } else if (word === 'idletime' && parsed.frequency === undefined) {
      parsed.idleTime = integer(options.next());
      if (parsed.idleTime < 0) fail('ERR Invalid IDLETIME value, must be >= 0');
    } else if (word === 'freq' && parsed.idleTime === undefined) {
      parsed.frequency = integer(options.next());
      if (parsed.frequency < 0 || parsed.frequency > HIGHEST_FREQUENCY)
        fail('ERR Invalid FREQ value, must be >= 0 and <= 255');
    } else {
      fail(SYNTAX);
    }
  }
  return parsed;
}

function restoreKey({ db, runtime }: Client, args: Bytes[]): Reply {
  const [key, time, payload] = args;
  const { replace, absttl, idleTime = 0, frequency } = parseRestoreOptions(new Options(args, 3));
  const old = db.find(key);
  if (old && !replace) fail('BUSYKEY Target key name already exists.');
  const ttl = int64(time);
  if (ttl < 0) fail('ERR Invalid TTL value, must be >= 0');
  const value = restore(runtime, key, payload);

  // In Redis a sum that overflows wraps round into the past.
  const deadline = absttl ? ttl : (addInt64(ttl, runtime.now) ?? 0);
  if (ttl !== 0 && deadline <= runtime.now) {
    db.expireOnArrival(key);
    return OK;
  }
  db.discard(key);
  db.add(key, value);
  if (ttl !== 0) db.deadlines.set(key, deadline);
  const header = db.header(key);
  if (countsUses(runtime)) runtime.journal.set(header, 'frequency', frequency ?? header.frequency);
  else runtime.journal.set(header, 'lastUsed', header.lastUsed - idleTime);
  db.touched(key, 'generic', 'restore');
  if (old) db.overwritten(key, old, value);
  return OK;
}

export const payloadCommands = family('generic', {
  DUMP: {
    syntax: 'key',
    summary: 'Packs a key’s value into bytes that RESTORE accepts, here or on a real server.',
    complexity: 'O(N) for N bytes in the value',
    arity: 2,
    flags: ['readonly'],
    keys: FIRST_KEY,
    run({ db }, [key]) {
      const value = db.find(key);
      return value ? dump(value) : null;
    },
  },
  RESTORE: {
    syntax: 'key ttl serialized-value [REPLACE] [ABSTTL] [IDLETIME seconds] [FREQ frequency]',
    summary:
      'Makes a key from the bytes that DUMP gave. Its ttl is in milliseconds, or 0 for none.',
    complexity: 'O(N) for N bytes, and O(N log N) for a skip list',
    arity: -4,
    flags: ['write', 'denyoom'],
    keys: FIRST_KEY,
    run: restoreKey,
  },
});
