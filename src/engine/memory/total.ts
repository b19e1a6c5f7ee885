import type { Server } from '../server/server.ts';
import { memoryUsage } from './usage.ts';

/** MEMORY USAGE over every key. It goes through them all, so it is for comparisons and not for each command. */
export function totalMemory({ databases }: Server): number {
  let bytes = 0;
  for (const db of databases)
    db.keys.each(({ key }) => void (bytes += memoryUsage(db, key)!.bytes));
  return bytes;
}
