import type { Bytes } from '../../bytes.ts';
import { fail, SubcommandError } from '../../errors.ts';
import { OK, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import type { Database } from '../../server/database.ts';
import { StreamValue } from '../../values/stream.ts';
import { int64, keywordOf, Options } from '../arguments.ts';
import { SUBCOMMAND_KEY } from '../command.ts';
import { subcommands } from '../server/help.ts';
import { createConsumer, groupChanged, groupOf } from './access.ts';
import { exactId, idOrEnd } from './ids.ts';

const requiredStream = (db: Database, key: Bytes): StreamValue =>
  db.get(key, 'stream') ??
  fail(
    'ERR The XGROUP subcommand requires the key to exist. Note that for CREATE you may want to use the MKSTREAM option to create an empty stream automatically.',
  );

function parseOptions(args: Bytes[], isCreating: boolean) {
  let makesStream = false;
  let entriesRead: bigint | undefined;
  for (const options = new Options(args, 3); options.remaining > 0;) {
    const keyword = options.keyword();
    if (keyword === 'mkstream' && isCreating) {
      makesStream = true;
    } else if (keyword === 'entriesread' && options.remaining > 0) {
      const count = BigInt(int64(options.next()));
      if (count < -1n) fail('ERR value for ENTRIESREAD must be positive or -1');
      entriesRead = count === -1n ? undefined : count;
    } else {
      throw new SubcommandError();
    }
  }
  return { makesStream, entriesRead };
}

/** No group can have read more than was ever added. */
const capped = (count: bigint | undefined, { entriesAdded }: StreamValue): bigint | undefined =>
  count !== undefined && count > entriesAdded ? entriesAdded : count;

function create({ db, runtime }: Client, args: Bytes[]): Reply {
  const [key, name, start] = args;
  const { makesStream, entriesRead } = parseOptions(args, true);
  let stream = makesStream ? db.get(key, 'stream') : requiredStream(db, key);
  if (args.length > 6) throw new SubcommandError();
  const id = keywordOf(start) === '$' ? (stream?.lastId ?? 0n) : exactId(start);
  if (!stream) {
    stream = db.add(key, new StreamValue(runtime));
    db.signal(key, 0);
  }
  if (stream.groups?.get(name)) fail('BUSYGROUP Consumer Group name already exists');
  stream.addGroup(name, id, capped(entriesRead, stream));
  groupChanged(db, key, 'xgroup-create');
  return OK;
}

function setId({ db }: Client, args: Bytes[]): Reply {
  const [key, name, start] = args;
  const { entriesRead } = parseOptions(args, false);
  const stream = requiredStream(db, key);
  const group = groupOf(stream, key, name);
  if (args.length > 5) throw new SubcommandError();
  group.moveTo(
    keywordOf(start) === '$' ? stream.lastId : idOrEnd(start),
    capped(entriesRead, stream),
  );
  groupChanged(db, key, 'xgroup-setid');
  return OK;
}

export const groupCommands = subcommands('stream', 'XGROUP', {
  CREATE: {
    syntax: 'key group <id | $> [MKSTREAM] [ENTRIESREAD entries-read]',
    summary: 'Makes a consumer group that reads what comes after an ID. $ is the last one so far.',
    complexity: 'O(1)',
    arity: -5,
    flags: ['write', 'denyoom'],
    keys: SUBCOMMAND_KEY,
    run: create,
  },
  SETID: {
    syntax: 'key group <id | $> [ENTRIESREAD entries-read]',
    summary: 'Moves a group’s position, to read entries again or to skip them.',
    complexity: 'O(1)',
    arity: -5,
    flags: ['write'],
    keys: SUBCOMMAND_KEY,
    run: setId,
  },
  DESTROY: {
    syntax: 'key group',
    summary: 'Removes a group, with its consumers and its record of pending entries.',
    complexity: 'O(N) for N pending entries',
    arity: 4,
    flags: ['write'],
    keys: SUBCOMMAND_KEY,
    run({ db, server }, [key, name]) {
      const stream = requiredStream(db, key);
      const group = stream.groups?.get(name);
      if (!group) return 0;
      stream.removeGroup(group);
      groupChanged(db, key, 'xgroup-destroy');
      server.blocking.signal(db, key);
      return 1;
    },
  },
  CREATECONSUMER: {
    syntax: 'key group consumer',
    summary: 'Adds a consumer to a group. Its first read would do that too.',
    complexity: 'O(1)',
    arity: 5,
    flags: ['write', 'denyoom'],
    keys: SUBCOMMAND_KEY,
    run({ db }, [key, groupName, name]) {
      const group = groupOf(requiredStream(db, key), key, groupName);
      if (group.consumers.get(name)) return 0;
      createConsumer(db, key, group, name);
      return 1;
    },
  },
  DELCONSUMER: {
    syntax: 'key group consumer',
    summary: 'Removes a consumer. Its pending entries are forgotten, and nobody can claim them.',
    complexity: 'O(N) for N pending entries',
    arity: 5,
    flags: ['write'],
    keys: SUBCOMMAND_KEY,
    run({ db }, [key, groupName, name]) {
      const group = groupOf(requiredStream(db, key), key, groupName);
      const consumer = group.consumers.get(name);
      if (!consumer) return 0;
      const { size } = consumer.pending;
      group.removeConsumer(consumer);
      groupChanged(db, key, 'xgroup-delconsumer');
      return size;
    },
  },
});
