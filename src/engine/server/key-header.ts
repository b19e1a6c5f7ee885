import type { DictEntry } from '../structures/dict.ts';

/** What Redis knows of a key besides its value. It hangs on the key's entry in the keyspace. */
export interface KeyHeader {
  /** When a command last used the key, in whole seconds since 1970. */
  lastUsed: number;
  /** A key that has had a deadline keeps the eight bytes that held it. */
  hasDeadlineSlot: boolean;
  /** For a string, the length that it has room for. One that grows takes more than it needs. */
  capacity: number;
}

export const headerOf = (entry: DictEntry<unknown>): KeyHeader => entry.note as KeyHeader;

export const inSeconds = (milliseconds: number): number => Math.floor(milliseconds / 1000);
