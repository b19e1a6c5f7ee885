import type { Protocol, Reply } from '../protocol/reply.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Wait } from './blocking.ts';
import type { Database } from './database.ts';
import type { Server } from './server.ts';

/** One connection. Command handlers reach everything through it. */
export class Client {
  readonly runtime: Runtime;
  db: Database;
  protocol: Protocol = 2;
  /** What the client is blocked on. It must not be given another command until this is cleared. */
  wait: Wait | undefined = undefined;

  constructor(
    readonly server: Server,
    readonly id: number,
    /** Takes every reply and message, whenever it is ready. It must not run commands. */
    readonly send: (reply: Reply) => void,
  ) {
    this.runtime = server.runtime;
    this.db = server.databases[0];
  }
}
