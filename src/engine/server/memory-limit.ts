/**
 * `maxmemory`, as far as it can be followed exactly. Only a limit that even an empty Redis is over
 * is accepted, so a server with any limit is full, and refuses whatever might need more memory.
 */
import type { Command } from '../commands/command.ts';
import type { Client } from './client.ts';

export const OUT_OF_MEMORY = "OOM command not allowed when used memory > 'maxmemory'.";

export const isFull = ({ runtime }: Client): boolean => runtime.settings.maxmemory > 0;

export const needsMemory = ({ transaction }: Client, { name, flags }: Command): boolean =>
  name === 'EXEC' ? Boolean(transaction?.needsMemory) : flags.includes('denyoom');
