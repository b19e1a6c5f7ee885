/**
 * What eviction goes by: how long ago a key was used or, under an LFU policy, how often. Under an
 * LRM policy only a write counts as a use.
 *
 * The frequency fits in a byte because it counts by chance: the higher it is, the less likely a use
 * is to raise it. It falls by one for each period in which the key lies idle.
 */
import type { Bytes } from '../bytes.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Database } from './database.ts';
import { FIRST_FREQUENCY, headerOf, inSeconds, type KeyHeader } from './key-header.ts';

export const HIGHEST_FREQUENCY = 255;
/** Redis keeps the time of last use in 24 bits, so idle time wraps round after 194 days. */
export const IDLE_CLOCK_PERIOD = 2 ** 24;

// Every command asks these two. Comparing with a constant is quicker than looking at a name's end.

export function countsUses({ settings }: Runtime): boolean {
  const policy = settings['maxmemory-policy'];
  return policy === 'allkeys-lfu' || policy === 'volatile-lfu';
}

export function tracksWrites({ settings }: Runtime): boolean {
  const policy = settings['maxmemory-policy'];
  return policy === 'allkeys-lrm' || policy === 'volatile-lrm';
}

export const idleSeconds = ({ now }: Runtime, { lastUsed }: KeyHeader): number =>
  (inSeconds(now) - lastUsed) % IDLE_CLOCK_PERIOD;

export function frequencyOf({ now, settings }: Runtime, header: KeyHeader): number {
  const period = settings['lfu-decay-time'];
  const idleMinutes = Math.floor(now / 60_000) - Math.floor(header.lastUsed / 60);
  return Math.max(header.frequency - (period && Math.floor(idleMinutes / period)), 0);
}

export function recordUse(runtime: Runtime, header: KeyHeader): void {
  const { journal, random, settings } = runtime;
  if (countsUses(runtime)) {
    const frequency = frequencyOf(runtime, header);
    const odds = Math.max(frequency - FIRST_FREQUENCY, 0) * settings['lfu-log-factor'] + 1;
    const rises = frequency < HIGHEST_FREQUENCY && random.eviction.below(odds) === 0;
    journal.set(header, 'frequency', rises ? frequency + 1 : frequency);
  }
  const now = inSeconds(runtime.now);
  if (header.lastUsed !== now && !tracksWrites(runtime)) journal.set(header, 'lastUsed', now);
}

export function recordWrite(db: Database, key: Bytes): void {
  const { journal, now } = db.runtime;
  const entry = db.inHand(key);
  if (entry) journal.set(headerOf(entry), 'lastUsed', inSeconds(now));
}
