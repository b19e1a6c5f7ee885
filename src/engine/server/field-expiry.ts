/** How the fields of a hash expire: when a command comes across them, and in the background. */
import type { Bytes } from '../bytes.ts';
import { type HashValue, NEVER } from '../values/hash.ts';
import type { Database } from './database.ts';
import { touchFields } from './field-events.ts';

const FIELDS_PER_SWEEP = 16_000;
/** Redis does not reschedule a hash for less than this, so a field can outlive its deadline by it. */
const SMALLEST_RESCHEDULE_MS = 4000;

function schedule(db: Database, key: Bytes, hash: HashValue): void {
  db.runtime.journal.set(hash, 'dueAt', hash.earliestDeadline);
  db.expiringHashes.set(key, hash.dueAt);
}

/** Call after changing deadlines. `earliestTouched` is the earliest that was given or taken away. */
export function reschedule(
  db: Database,
  key: Bytes,
  hash: HashValue,
  earliestTouched: number,
): void {
  if (hash.dueAt < earliestTouched) return;
  if (Math.abs(hash.dueAt - hash.earliestDeadline) >= SMALLEST_RESCHEDULE_MS)
    schedule(db, key, hash);
}

/** Runs a deletion of fields. If the last deadline goes with them, the hash is no longer due. */
export function whileDeleting<Result>(
  db: Database,
  key: Bytes,
  hash: HashValue,
  deletion: () => Result,
): Result {
  const hadDeadlines = hash.earliestDeadline !== NEVER;
  const result = deletion();
  if (hadDeadlines && hash.earliestDeadline === NEVER) schedule(db, key, hash);
  return result;
}

/** Removes the field if its time is up, and tells whether it did. The caller announces it. */
export function expireField(db: Database, hash: HashValue, field: Bytes): boolean {
  const { now } = db.runtime;
  const hasPassed = hash.earliestDeadline < now && (hash.deadlineOf(field) ?? NEVER) < now;
  if (hasPassed) db.server.statistics.count('expiredFields');
  return hasPassed && hash.remove(field);
}

export function announceExpired(db: Database, key: Bytes, fields: Bytes[]): void {
  touchFields(db, key, 'hexpired', fields, 0);
}

export const liveHash = (db: Database, key: Bytes, fields: Bytes[]): HashValue | undefined =>
  withoutExpired(db, key, db.get(key, 'hash'), fields);

/** The hash, once those of `fields` that have expired are gone. That may empty it. */
export function withoutExpired(
  db: Database,
  key: Bytes,
  hash: HashValue | undefined,
  fields: Bytes[],
): HashValue | undefined {
  if (!hash?.allowsDeadlines) return hash;
  const expired = fields.filter((field) => expireField(db, hash, field));
  if (hash.size === 0) {
    // Here Redis announces the last field only as the deletion of its key.
    expired.pop();
    db.signal(key, 0);
  }
  announceExpired(db, key, expired);
  return db.dropIfEmpty(key, hash) ? undefined : hash;
}

/** Removes up to `limit` expired fields, and the key if none is left. Returns how many went. */
export function expireFields(db: Database, key: Bytes, hash: HashValue, limit = Infinity): number {
  const expired = hash.removeExpired(db.runtime.now, limit);
  db.server.statistics.count('expiredFields', expired.length);
  announceExpired(db, key, expired);
  if (!db.dropIfEmpty(key, hash) && expired.length > 0) schedule(db, key, hash);
  return expired.length;
}

/** Active expiry. Unlike keys, fields are not sampled: the hash that is due first goes first. */
export function sweepFields(db: Database): void {
  const { expiringHashes, runtime } = db;
  let quota = FIELDS_PER_SWEEP;
  while (quota > 0 && expiringHashes.earliest < runtime.now) {
    const key = expiringHashes.first;
    const hash = db.keys.peek(key)!.value as HashValue;
    if (hash.earliestDeadline < runtime.now) quota -= expireFields(db, key, hash, quota);
    else schedule(db, key, hash);
  }
}
