import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX, wrongArity } from '../../errors.ts';
import { OK, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { formatId, LARGEST_ID, makeId, type StreamId, timeOf } from '../../structures/stream-id.ts';
import { trimStream } from '../../values/stream-trim.ts';
import { StreamValue } from '../../values/stream.ts';
import { int64, keywordOf, Options } from '../arguments.ts';
import { family, FIRST_KEY } from '../command.ts';
import { existingStream } from './access.ts';
import { contentToken, type Idempotence, parseIdempotence } from './idempotence.ts';
import { exactId } from './ids.ts';
import { misuse, POLICY_SYNTAX, TRIM_SYNTAX, TrimOptions } from './trim-options.ts';

/** An ID as XADD takes it: `*`, `time-*`, or whole. */
type WantedId = { auto: 'both' } | { auto: 'sequence' | 'nothing'; id: StreamId };

function parseWantedId(word: Bytes): WantedId {
  if (keywordOf(word) === '*') return { auto: 'both' };
  const [, time] = /^([^-]*)-\*$/.exec(word) ?? [];
  if (time === undefined) return { auto: 'nothing', id: exactId(word) };
  return { auto: 'sequence', id: exactId(`${time}-0`) };
}

function chooseId(wanted: WantedId, lastId: StreamId, now: number): StreamId {
  if (lastId === LARGEST_ID)
    fail('ERR The stream has exhausted the last possible ID, unable to add more items');
  // Should the clock be behind the last ID, the sequence goes on counting.
  if (wanted.auto === 'both') return now > timeOf(lastId) ? makeId(BigInt(now), 0n) : lastId + 1n;
  if (wanted.id > lastId) return wanted.id;
  if (wanted.auto === 'sequence' && timeOf(lastId + 1n) === timeOf(wanted.id)) return lastId + 1n;
  fail('ERR The ID specified in XADD is equal or smaller than the target stream top item');
}

export function parseAdd({ runtime }: Client, args: Bytes[]) {
  const options = new Options(args, 1);
  const trimming = new TrimOptions();
  let mayCreate = true;
  let idempotence: Idempotence | undefined;
  let wanted: WantedId | undefined;
  while (!wanted && options.remaining > 0) {
    const word = options.next();
    const keyword = keywordOf(word);
    const parsed = parseIdempotence(keyword, options, idempotence);
    if (parsed) idempotence = parsed;
    else if (keyword === 'nomkstream') mayCreate = false;
    else if (!trimming.accept(keyword, options)) wanted = parseWantedId(word);
  }
  if (idempotence && wanted && wanted.auto !== 'both')
    misuse('IDMP/IDMPAUTO can be used only with auto-generated IDs');
  const trim = trimming.finish(runtime.settings);
  const pairs = options.rest();
  if (!wanted || pairs.length === 0 || pairs.length % 2 === 1) fail(wrongArity('xadd'));
  if (wanted.auto === 'nothing' && wanted.id === 0n)
    fail('ERR The ID specified in XADD must be greater than 0-0');
  return { mayCreate, idempotence, wanted, trim, pairs };
}

function add(client: Client, args: Bytes[]): Reply {
  const { db, runtime, server } = client;
  const [key] = args;
  const { mayCreate, idempotence, wanted, trim, pairs } = parseAdd(client, args);
  const found = db.get(key, 'stream');
  if (!found && !mayCreate) return null;
  const stream = found ?? db.add(key, new StreamValue(runtime));

  const { producers } = stream;
  const producer = idempotence && producers.named(idempotence.producer);
  const token = idempotence ? (idempotence.token ?? contentToken(pairs)) : '';
  const earlier = producer?.receipts.get(token);
  if (earlier) {
    producers.set('duplicates', producers.duplicates + 1);
    server.keyRevised(db, key, 1);
    stream.log.report({ kind: 'stream.duplicate', id: earlier.id });
    return formatId(earlier.id);
  }

  const id = chooseId(wanted, stream.lastId, runtime.now);
  stream.add(id, pairs);
  if (producer) producers.remember(producer, token, id);
  db.touched(key, 'stream', 'xadd');
  if (trim && trimStream(stream, trim) > 0) db.notify(key, 'stream', 'xtrim');
  server.blocking.signal(db, key);
  return formatId(id);
}

function setId({ db, server }: Client, args: Bytes[]): Reply {
  const [key] = args;
  const id = exactId(args[1]);
  const tooSmall = (than: string) => fail(`ERR The ID specified in XSETID is smaller than ${than}`);
  let entriesAdded: bigint | undefined;
  let maxDeletedId = 0n;
  for (const options = new Options(args, 2); options.remaining > 0;) {
    const keyword = options.keyword();
    if (keyword === 'entriesadded') {
      entriesAdded = BigInt(int64(options.next()));
      if (entriesAdded < 0n) fail('ERR entries_added must be positive');
    } else if (keyword === 'maxdeletedid') {
      maxDeletedId = exactId(options.next());
      if (id < maxDeletedId) tooSmall('the provided max_deleted_entry_id');
    } else {
      fail(SYNTAX);
    }
  }

  const stream = existingStream(db, key);
  if (id < stream.maxDeletedId) tooSmall('current max_deleted_entry_id');
  if (id < (stream.log.lastLiveId() ?? 0n)) tooSmall('the target stream top item');
  if (entriesAdded !== undefined && entriesAdded < stream.size)
    fail('ERR The entries_added specified in XSETID is smaller than the target stream length');
  stream.set('lastId', id);
  if (entriesAdded !== undefined) stream.set('entriesAdded', entriesAdded);
  if (maxDeletedId !== 0n) stream.set('maxDeletedId', maxDeletedId);
  server.keyRevised(db, key, 1);
  db.notify(key, 'stream', 'xsetid');
  return OK;
}

export const addingCommands = family('stream', {
  XADD: {
    syntax: `key [NOMKSTREAM] ${POLICY_SYNTAX} [IDMPAUTO producer | IDMP producer token] [${TRIM_SYNTAX}] <* | id> field value [field value ...]`,
    summary: 'Adds an entry at the end of a stream. With *, its ID comes from the clock.',
    complexity: 'O(1), and O(N) to trim N entries',
    arity: -5,
    flags: ['write', 'denyoom', 'fast'],
    keys: FIRST_KEY,
    run: add,
  },
  XSETID: {
    syntax: 'key last-id [ENTRIESADDED entries-added] [MAXDELETEDID max-deleted-id]',
    summary: 'Sets a stream’s last ID and its counters, as replication does.',
    complexity: 'O(1)',
    arity: -3,
    flags: ['write', 'denyoom', 'fast'],
    keys: FIRST_KEY,
    run: setId,
  },
});
