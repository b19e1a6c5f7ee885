/** Taking entries out of a stream: from its old end, or by ID. */
import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { AS_READER } from '../../server/database.ts';
import { trimStream } from '../../values/stream-trim.ts';
import type { DeletePolicy } from '../../values/stream.ts';
import { Options } from '../arguments.ts';
import { family, FIRST_KEY } from '../command.ts';
import { atLeast } from '../data/counts.ts';
import { exactId } from './ids.ts';
import { isPolicy, POLICY_SYNTAX, TRIM_SYNTAX, TrimOptions } from './trim-options.ts';

/** What XDELEX and XACKDEL answer for each ID. */
const FATE = { missing: -1, deleted: 1, kept: 2 };

const LIST_SYNTAX = `${POLICY_SYNTAX} IDS numids id [id ...]`;

function parseList(options: Options): { policy: DeletePolicy; words: Bytes[] } {
  let policy: DeletePolicy | undefined;
  let words: Bytes[] | undefined;
  while (options.remaining > 0) {
    const keyword = options.keyword();
    if (isPolicy(keyword) && !policy) {
      policy = keyword;
    } else if (keyword === 'ids') {
      const count = atLeast(1, options.next(), 'ERR Number of IDs must be a positive integer');
      if (count > options.remaining)
        fail('ERR The `numids` parameter must match the number of arguments');
      words = options.take(count);
    } else {
      fail(SYNTAX);
    }
  }
  return { policy: policy ?? 'keepref', words: words ?? fail('ERR IDS option is required') };
}

function trim({ db, runtime }: Client, args: Bytes[]): Reply {
  const [key] = args;
  const trimming = new TrimOptions();
  for (const options = new Options(args, 1); options.remaining > 0;)
    if (!trimming.accept(options.keyword(), options)) fail(SYNTAX);
  const wanted = trimming.finish(runtime.settings, true)!;

  const stream = db.get(key, 'stream');
  const removed = stream ? trimStream(stream, wanted) : 0;
  if (removed > 0) db.touched(key, 'stream', 'xtrim', removed);
  return removed;
}

function deleteByPolicy({ db }: Client, args: Bytes[]): Reply {
  const [key] = args;
  const stream = db.get(key, 'stream');
  const { policy, words } = parseList(new Options(args, 1));
  if (!stream) return words.map(() => FATE.missing);

  const { size } = stream;
  const fates = words.map(exactId).map((id) => {
    if (!stream.letGo(id, policy)) return FATE.kept;
    return stream.delete(id) ? FATE.deleted : FATE.missing;
  });
  if (stream.size < size) db.touched(key, 'stream', 'xdel', size - stream.size);
  return fates;
}

function acknowledgeAndDelete({ db, server }: Client, args: Bytes[]): Reply {
  const [key, name] = args;
  const stream = db.get(key, 'stream', AS_READER);
  const { policy, words } = parseList(new Options(args, 2));
  const group = stream?.groups?.get(name);
  if (!stream || !group) return words.map(() => FATE.missing);

  const { size } = stream;
  const fates = words.map(exactId).map((id) => {
    const entry = group.find(id);
    if (!entry) return FATE.missing;
    group.settle(entry, 'acknowledged');
    server.keyRevised(db, key, 1);
    if (!stream.letGo(id, policy)) return FATE.kept;
    stream.delete(id);
    return FATE.deleted;
  });
  if (stream.size < size) db.touched(key, 'stream', 'xdel', 0);
  return fates;
}

export const removalCommands = family('stream', {
  XTRIM: {
    syntax: `key ${TRIM_SYNTAX} ${POLICY_SYNTAX}`,
    summary: 'Removes the oldest entries. With ~, it removes only whole nodes.',
    complexity: 'O(N) to remove N entries',
    arity: -4,
    flags: ['write'],
    keys: FIRST_KEY,
    run: trim,
  },
  XDEL: {
    syntax: 'key id [id ...]',
    summary: 'Marks entries as deleted. Their bytes stay until their whole node is empty.',
    complexity: 'O(1) for each ID',
    arity: -3,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run({ db }, [key, ...words]) {
      const stream = db.get(key, 'stream');
      const deleted = stream ? words.map(exactId).filter((id) => stream.delete(id)).length : 0;
      if (deleted > 0) db.touched(key, 'stream', 'xdel', deleted);
      return deleted;
    },
  },
  XDELEX: {
    syntax: `key ${LIST_SYNTAX}`,
    summary: 'Deletes entries, with a choice of what to do where groups still need them.',
    complexity: 'O(1) for each ID',
    arity: -5,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run: deleteByPolicy,
  },
  XACKDEL: {
    syntax: `key group ${LIST_SYNTAX}`,
    summary: 'Acknowledges entries for a group, and deletes them from the stream.',
    complexity: 'O(1) for each ID',
    arity: -6,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run: acknowledgeAndDelete,
  },
});
