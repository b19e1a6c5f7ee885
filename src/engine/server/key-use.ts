/**
 * What eviction would go by: how long ago a key was used or, under an LFU policy, how often.
 *
 * The frequency fits in a byte because it counts by chance: the higher it is, the less likely a use
 * is to raise it. It falls by one for each period in which the key lies idle.
 */
import type { Runtime } from '../runtime/runtime.ts';
import { FIRST_FREQUENCY, inSeconds, type KeyHeader } from './key-header.ts';

export const HIGHEST_FREQUENCY = 255;
/** Redis keeps the time of last use in 24 bits, so idle time wraps round after 194 days. */
export const IDLE_CLOCK_PERIOD = 2 ** 24;

export const countsUses = ({ settings }: Runtime): boolean =>
  settings['maxmemory-policy'].endsWith('lfu');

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
  if (header.lastUsed !== now) journal.set(header, 'lastUsed', now);
}
