import type { Bytes } from '../../bytes.ts';
import type { Int64 } from '../../numbers/integer.ts';
import { OK, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { AS_READER, type Database } from '../../server/database.ts';
import { REGISTER_COUNT } from '../../structures/hyperloglog-layout.ts';
import { countOf, mergeValue } from '../../values/hyperloglog.ts';
import { ALL_KEYS, family, FIRST_KEY } from '../command.ts';
import { encodingIn, lookUp, open } from './access.ts';

/** A missing key counts as empty. */
function unite(db: Database, keys: Bytes[]): { registers: Uint8Array; isAnyDense: boolean } {
  const registers = new Uint8Array(REGISTER_COUNT);
  let isAnyDense = false;
  for (const key of keys) {
    const value = lookUp(db, key, AS_READER);
    if (!value) continue;
    mergeValue(registers, value);
    db.runtime.tracer?.report(value, { kind: 'hll.merge', key });
    isAnyDense ||= encodingIn(value) === 'dense';
  }
  return { registers, isAnyDense };
}

function add({ db }: Client, [key, ...elements]: Bytes[]): number {
  const existing = lookUp(db, key);
  const counter = open(db, key, existing);
  let changes = existing ? 0 : 1;
  for (const element of elements) if (counter.add(element)) changes += 1;
  if (changes === 0) return 0;
  counter.markStale();
  db.touched(key, 'string', 'pfadd', changes);
  return 1;
}

function count({ db, runtime }: Client, keys: Bytes[]): Int64 {
  if (keys.length > 1) return countOf(runtime, db, unite(db, keys).registers);

  const [key] = keys;
  const value = lookUp(db, key);
  if (!value) return 0;
  const counter = open(db, key, value);
  const cached = counter.cachedCount;
  if (cached !== undefined) return cached;
  const counted = counter.recount();
  // Keeping the count is a write, which breaks a WATCH, though no event tells of it.
  db.signal(key, 1);
  return counted;
}

function merge({ db }: Client, keys: Bytes[]): Reply {
  const [destination] = keys;
  const { registers, isAnyDense } = unite(db, keys);
  const counter = open(db, destination, lookUp(db, destination));
  if (isAnyDense) counter.promote({ reason: 'merge' });
  counter.raiseAll(registers);
  counter.markStale();
  db.touched(destination, 'string', 'pfadd');
  return OK;
}

export const countingCommands = family('hyperloglog', {
  PFADD: {
    syntax: 'key [element [element ...]]',
    summary: 'Shows elements to a HyperLogLog, and tells whether any of its registers changed.',
    complexity: 'O(1) for each element',
    arity: -2,
    flags: ['write', 'denyoom', 'fast'],
    keys: FIRST_KEY,
    run: add,
  },
  PFCOUNT: {
    syntax: 'key [key ...]',
    summary: 'Estimates how many different elements one or more HyperLogLogs have seen.',
    complexity: 'O(N) for N keys',
    arity: -2,
    flags: ['readonly'],
    keys: ALL_KEYS,
    run: count,
  },
  PFMERGE: {
    syntax: 'destkey [sourcekey [sourcekey ...]]',
    summary: 'Adds to one HyperLogLog all that the others have seen.',
    complexity: 'O(N) for N keys',
    arity: -2,
    flags: ['write', 'denyoom'],
    keys: ALL_KEYS,
    run: merge,
  },
});
