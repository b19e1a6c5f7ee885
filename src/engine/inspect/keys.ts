import { type Bytes, compareBytes } from '../bytes.ts';
import { type MemoryUsage, memoryUsage } from '../memory/usage.ts';
import type { Database } from '../server/database.ts';
import type { Value, ValueType } from '../values/value.ts';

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

/** Up to `limit` keys that pass the test, sorted. When more pass, which ones are listed is arbitrary. */
export function listKeys(
  db: Database,
  limit: number,
  accepts: (key: Bytes, value: Value) => boolean = () => true,
): { keys: KeySummary[]; isWhole: boolean } {
  const keys: KeySummary[] = [];
  let searched = 0;
  db.keys.each(({ key, value }) => {
    if (accepts(key, value)) keys.push(summarise(db, key)!);
    return ++searched < MOST_KEYS_SEARCHED && keys.length < limit;
  });
  keys.sort((a, b) => compareBytes(a.key, b.key));
  return { keys, isWhole: searched === db.keys.size };
}
