import type { Settings } from '../runtime/settings.ts';
import type { DictEntry } from '../structures/dict.ts';
import type { Value } from '../values/value.ts';

/** What Redis knows of a key besides its value. It hangs on the key's entry in the keyspace. */
export interface KeyHeader {
  /** When a command last used the key, in whole seconds since 1970. */
  lastUsed: number;
  /** How often it is used, on a logarithmic scale. Kept up only under an LFU policy. */
  frequency: number;
  /** A key that has had a deadline keeps the eight bytes that held it. */
  hasDeadlineSlot: boolean;
  /** Whether the value is embedded in the same allocation. */
  holdsValue: boolean;
}

/** Above zero, so that a new key is not the first to be evicted. */
export const FIRST_FREQUENCY = 5;
/** A command's argument arrives embedded in its object up to this length. */
export const LONGEST_EMBEDDED_ARGUMENT = 44;
/** Redis has one ready-made object for each integer from 0 up to this. */
const SHARED_INTEGERS = 10_000;

export const headerOf = (entry: DictEntry<unknown>): KeyHeader => entry.note as KeyHeader;

export const inSeconds = (milliseconds: number): number => Math.floor(milliseconds / 1000);

export const newHeader = (value: Value, now: number): KeyHeader => ({
  lastUsed: inSeconds(now),
  frequency: FIRST_FREQUENCY,
  hasDeadlineSlot: false,
  holdsValue: value.encoding === 'embstr',
});

/** Redis overwrites a key by swapping pointers, which it can't if a value is embedded or shared. */
export function survivesOverwrite(
  { holdsValue }: KeyHeader,
  value: Value,
  settings: Settings,
  isRaw = false,
): boolean {
  if (holdsValue) return false;
  if (value.type !== 'string') return true;
  const { content } = value;
  if (typeof content === 'string') return content.length > LONGEST_EMBEDDED_ARGUMENT;
  // An integer is encoded inside a raw argument's own object.
  if (isRaw) return true;
  // A shared object can't hold the record of use of each key that it is the value of.
  if (settings.maxmemory > 0 && /-l(ru|fu|rm)$/.test(settings['maxmemory-policy'])) return true;
  return typeof content !== 'number' || content < 0 || content >= SHARED_INTEGERS;
}
