/** A policy's name has two parts: which keys may go, and what makes one of them the next to go. */
import type { Bytes } from '../bytes.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Database } from '../server/database.ts';
import { headerOf } from '../server/key-header.ts';
import { frequencyOf, HIGHEST_FREQUENCY, idleSeconds } from '../server/key-use.ts';
import type { Dict, DictEntry } from '../structures/dict.ts';

/** Least recently used, least recently modified, least frequently used, soonest to expire, or any. */
export type Rule = 'lru' | 'lrm' | 'lfu' | 'ttl' | 'random';

/** A key as it was when it was looked at. */
export interface Candidate {
  db: number;
  key: Bytes;
  rule: Rule;
  /** What the rule goes by: the frequency, the seconds left to live, or else the seconds idle. */
  reading: number;
  /** The higher, the sooner it goes. */
  score: number;
}

/** Undefined under `noeviction`. */
export function ruleOf({ settings }: Runtime): Rule | undefined {
  const policy = settings['maxmemory-policy'];
  return policy === 'noeviction' ? undefined : (policy.slice(policy.indexOf('-') + 1) as Rule);
}

export const sparesLastingKeys = ({ settings }: Runtime): boolean =>
  settings['maxmemory-policy'].startsWith('volatile');

export const evictableIn = (db: Database): Dict<unknown> =>
  sparesLastingKeys(db.runtime) ? db.deadlines.dict : db.keys;

/** The entry is one of `evictableIn(db)`. */
export function judge(db: Database, entry: DictEntry<unknown>, rule: Rule): Candidate {
  const { runtime, index } = db;
  const { key } = entry;
  if (rule === 'ttl') {
    const deadline = Number(entry.value);
    const reading = (deadline - runtime.now) / 1000;
    return { db: index, key, rule, reading, score: Number.MAX_SAFE_INTEGER - deadline };
  }
  // An entry among the deadlines has no header of its own.
  const header = entry.note ? headerOf(entry) : db.header(key);
  const reading = (rule === 'lfu' ? frequencyOf : idleSeconds)(runtime, header);
  const score = rule === 'lfu' ? HIGHEST_FREQUENCY - reading : reading * 1000;
  return { db: index, key, rule, reading, score };
}
