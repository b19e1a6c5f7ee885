import type { Bytes } from '../bytes.ts';
import { keyBytes, type MemoryUsage, memoryUsage } from '../memory/usage.ts';
import type { Database } from '../server/database.ts';
import type { DictEntry } from '../structures/dict.ts';
import type { Value, ValueType } from '../values/value.ts';

export type KeyEntry = DictEntry<Value>;

export interface KeySummary {
  key: Bytes;
  type: ValueType;
  encoding: string;
  /** Elements, or bytes for a string. */
  size: number;
  memory: MemoryUsage;
  deadline?: number;
}

/** However large the database, no more keys than this are tested against a search. */
const MOST_KEYS_SEARCHED = 50_000;
const MEMORY_SAMPLE = 1000;

export function summarise(db: Database, key: Bytes | undefined): KeySummary | undefined {
  const value = key === undefined ? undefined : db.keys.peek(key)?.value;
  if (!value || key === undefined) return undefined;
  const { type, encoding, size } = value;
  const deadline = db.deadlines.dict.peek(key)?.value;
  return {
    key,
    type,
    encoding,
    size,
    memory: memoryUsage(db, key, MEMORY_SAMPLE)!,
    deadline: deadline === undefined ? undefined : Number(deadline),
  };
}

export const bytesOf = (entry: KeyEntry): number => keyBytes(entry, MEMORY_SAMPLE);

/** Up to `limit` keys that pass the test. When more pass, which ones are found is arbitrary. */
export function findKeys(
  db: Database,
  limit: number,
  accepts: (key: Bytes, value: Value) => boolean,
): { keys: KeyEntry[]; isWhole: boolean } {
  const keys: KeyEntry[] = [];
  let searched = 0;
  db.keys.each((entry) => {
    if (accepts(entry.key, entry.value)) keys.push(entry);
    return ++searched < MOST_KEYS_SEARCHED && keys.length < limit;
  });
  return { keys, isWhole: searched === db.keys.size };
}
