/** A model of INFO's `used_memory`: an empty server, its keys, and the tables that hold them. */
import type { Server } from '../server/server.ts';
import { dictBytes, keyBytes } from './usage.ts';

/** A little under what Redis 8.8 has allocated before its first client connects. */
export const EMPTY_SERVER_BYTES = 700_000;
/** INFO must stay quick, so in each database this many keys stand for the rest. */
const KEY_SAMPLES = 10_000;
const ELEMENT_SAMPLES = 20;
/** In these tables only a key that shares its bucket costs an entry. This is the measured average. */
const ENTRY_BYTES = 5;

export function usedMemory({ databases, runtime }: Server): number {
  // Redis keeps a running total, so this walk is no part of the command's work.
  const { tracer } = runtime;
  runtime.tracer = undefined;
  let bytes = EMPTY_SERVER_BYTES;
  for (const { keys, deadlines } of databases.filter((db) => db.keys.size > 0)) {
    bytes += dictBytes(keys, KEY_SAMPLES, (entry) => keyBytes(entry, ELEMENT_SAMPLES), ENTRY_BYTES);
    bytes += dictBytes(deadlines.dict, 1, () => 0, ENTRY_BYTES);
  }
  runtime.tracer = tracer;
  return Math.round(bytes);
}
