/** What Redis does between commands, ten times a second: active expiry, and rehashing the keyspace. */
import type { Dict } from '../structures/dict.ts';
import type { Database } from './database.ts';
import { sweepFields } from './field-expiry.ts';
import type { Server } from './server.ts';

const TICK_MS = 100;
/** Stands in for Redis's millisecond of rehashing in each tick. */
const REHASH_STEPS_PER_TICK = 10_000;

const tickAfter = (time: number): number => (Math.floor(time / TICK_MS) + 1) * TICK_MS;
const dictsOf = (db: Database): Dict<unknown>[] => [db.keys, db.deadlines.dict];

/** The next tick that has work to do, or Infinity. Skipping the others makes a long wait instant. */
export function nextBusyTick(databases: Database[], now: number): number {
  let earliest = Infinity;
  for (const db of databases) {
    if (db.keys.target || db.deadlines.dict.target) return tickAfter(now);
    earliest = Math.min(earliest, db.deadlines.earliest, db.expiringHashes.earliest);
  }
  return tickAfter(Math.max(now, earliest));
}

export function runTick({ databases, statistics }: Server): void {
  const { expiredKeys, expiredFields } = statistics.totals;
  for (const db of databases) {
    db.deadlines.sweep((key) => db.expire(key));
    sweepFields(db);
    for (const dict of dictsOf(db)) {
      for (let step = 0; dict.target && step < REHASH_STEPS_PER_TICK; step++) dict.rehashStep();
    }
  }
  statistics.count('sweptKeys', statistics.totals.expiredKeys - expiredKeys);
  statistics.count('sweptFields', statistics.totals.expiredFields - expiredFields);
}
