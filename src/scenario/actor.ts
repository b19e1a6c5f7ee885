import type { Bytes } from '../engine/bytes.ts';
import { doubleText, type Reply } from '../engine/protocol/reply.ts';
import type { Client } from '../engine/server/client.ts';
import type { Program } from './programs.ts';
import type { Send } from './statement.ts';

/** Replaced whole and never edited, so that the journal can restore it. */
export type Names = ReadonlyMap<string, Bytes>;

/** Commands that are yet to be sent: the numbers from `next` to the end of the range. */
export interface Job {
  send: Send;
  line: number;
  next: number;
}

/** A named client of a scenario: its connection, and what the application at that end remembers. */
export interface Actor {
  readonly name: string;
  readonly client: Client;
  names: Names;
  /** Lines that came while the client was blocked. */
  backlog: Job[];
  /** Tells a reply that ends a block from one that came at once. */
  wasBlocked: boolean;
  /** The `@let` whose reply has not arrived. */
  awaiting: Job | undefined;
  /** How many commands the open pipeline has had. Undefined outside one. */
  pipelined: number | undefined;
  program: Program | undefined;
}

/** The text that `@let` binds for a reply. An array or an error has none. */
export function bindingFor(reply: Reply): Bytes | undefined {
  if (reply === null) return '';
  if (typeof reply !== 'object') return String(typeof reply === 'boolean' ? Number(reply) : reply);
  if (Array.isArray(reply)) return undefined;
  if (reply.type === 'null-array') return '';
  if (reply.type === 'double') return doubleText(reply);
  return reply.type === 'status' || reply.type === 'verbatim' ? reply.text : undefined;
}
