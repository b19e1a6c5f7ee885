/** `maxmemory`. A server has an evictor only while it has a limit, so without one all this is free. */
import type { Bytes } from '../bytes.ts';
import type { Command } from '../commands/command.ts';
import type { Evictor } from '../eviction/evictor.ts';
import type { Tracer } from '../runtime/tracer.ts';
import type { Client } from './client.ts';
import type { Server } from './server.ts';

export const OUT_OF_MEMORY = "OOM command not allowed when used memory > 'maxmemory'.";

/** Filled in when the later commands are loaded. */
export const eviction: { Evictor?: typeof Evictor } = {};

export const isFull = ({ server }: Client): boolean =>
  server.evictor !== undefined && server.wasFull;

/** A script with a `#!` line is taken to need memory, unless the line says otherwise. */
export const scriptMayGrow = (flags: string[] | undefined): boolean =>
  flags?.every((flag) => flag !== 'allow-oom' && flag !== 'no-writes') ?? false;

export function needsMemory(client: Client, command: Command, argv: Bytes[]): boolean {
  if (command.name === 'EXEC') return Boolean(client.transaction?.needsMemory);
  return command.mayGrow || scriptMayGrow(command.scriptFlags?.(client, argv));
}

export const ranIntoLimit = (trace: Tracer): boolean =>
  trace.eventsOf('evict.victim', 'evict.refuse').length > 0;

/** Call after a change of settings. */
export function followLimit(server: Server): void {
  const hasLimit = server.runtime.settings.maxmemory > 0;
  if (hasLimit !== (server.evictor !== undefined))
    server.set('evictor', hasLimit ? new eviction.Evictor!(server) : undefined);
  server.evictor?.set('isDue', true);
}
