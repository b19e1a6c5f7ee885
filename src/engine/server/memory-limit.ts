/**
 * `maxmemory`, as far as it can be followed exactly. Only a limit that even an empty Redis is over
 * is accepted, so a server with any limit is full: it evicts all that it may, and still refuses
 * whatever might need more memory.
 */
import type { Command } from '../commands/command.ts';
import type { Client } from './client.ts';
import type { Server } from './server.ts';

export const OUT_OF_MEMORY = "OOM command not allowed when used memory > 'maxmemory'.";

export const isFull = ({ runtime }: Client): boolean => runtime.settings.maxmemory > 0;

export const needsMemory = ({ transaction }: Client, { name, flags }: Command): boolean =>
  name === 'EXEC' ? Boolean(transaction?.needsMemory) : flags.includes('denyoom');

/** Evicting never makes enough room, so the policy decides only which keys are spared. */
export function evictAll({ databases, runtime, statistics }: Server): void {
  const policy = runtime.settings['maxmemory-policy'];
  if (policy === 'noeviction') return;
  for (const db of databases) {
    const candidates = policy.startsWith('volatile') ? db.deadlines.dict : db.keys;
    for (const { key } of candidates.entries()) {
      db.discard(key);
      db.signal(key, 0);
      db.notify(key, 'evicted', 'evicted');
      statistics.count('evictedKeys');
    }
  }
}
