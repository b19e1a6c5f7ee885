/** A model of INFO's `used_memory`: an empty server, its keys, and the tables that hold them. */
import type { Database } from '../server/database.ts';
import type { Server } from '../server/server.ts';
import { bucketBytes, dictBytes, keyBytes } from './usage.ts';

/** A little under what Redis 8.8 has allocated before its first client connects. */
export const EMPTY_SERVER_BYTES = 700_000;
/** INFO must stay quick, so in each database this many keys stand for the rest. */
const KEY_SAMPLES = 10_000;
const ELEMENT_SAMPLES = 20;
/** In these tables only a key that shares its bucket costs an entry. This is the measured average. */
const ENTRY_BYTES = 5;

/** What a database that has keys spends on holding them and their deadlines. */
export const tablesBytes = ({ keys, deadlines: { dict } }: Database): number =>
  bucketBytes(keys) + bucketBytes(dict) + ENTRY_BYTES * (keys.size + dict.size);

export function usedMemory({ databases, runtime, evictor }: Server): number {
  if (evictor) {
    evictor.ledger.settle();
    return evictor.ledger.used;
  }
  // Redis keeps a running total, so this walk is no part of the command's work.
  const { tracer } = runtime;
  runtime.tracer = undefined;
  let bytes = EMPTY_SERVER_BYTES;
  for (const db of databases.filter(({ keys }) => keys.size > 0)) {
    const withBuckets = dictBytes(
      db.keys,
      KEY_SAMPLES,
      (entry) => keyBytes(entry, ELEMENT_SAMPLES),
      0,
    );
    bytes += withBuckets - bucketBytes(db.keys) + tablesBytes(db);
  }
  runtime.tracer = tracer;
  return Math.round(bytes);
}
