import type { Bytes } from '../bytes.ts';
import type { Command } from '../commands/command.ts';
import type { Protocol, Reply } from '../protocol/reply.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Wait } from './blocking.ts';
import type { Database } from './database.ts';
import { noSubscriptions, type Subscriptions } from './pubsub.ts';
import type { Server } from './server.ts';
import type { Interest } from './tracking.ts';
import type { Watch } from './watches.ts';

/** The socket under a client, where there is one. */
export interface Link {
  address: string;
  localAddress: string;
  /** Called when the server ends the connection, after the last reply. */
  close(): void;
}

/** The commands queued since MULTI. */
export interface Transaction {
  queue: { command: Command; argv: Bytes[] }[];
  /** Whether a command was refused while queueing, which makes EXEC refuse them all. */
  hasFailed: boolean;
  /** Whether a command that may need more memory was queued while EXEC still stood a chance. */
  needsMemory: boolean;
}

/** One connection. Command handlers reach everything through it. */
export class Client {
  readonly runtime: Runtime;
  id = 0;
  isConnected = false;
  db: Database;
  protocol: Protocol = 2;
  /** What the client is blocked on. It must not be given another command until this is cleared. */
  wait: Wait | undefined = undefined;
  /** Undefined outside MULTI. */
  transaction: Transaction | undefined = undefined;
  watches: Watch[] = [];
  /** Whether a watched key has changed, so that EXEC will run nothing. */
  isWatchBroken = false;
  readonly subscriptions: Subscriptions;
  /** Set by CLIENT REPLY. `skip-next` turns into `skipping` as the next command starts. */
  replyMode: 'on' | 'off' | 'skip-next' | 'skipping' = 'on';
  /** Set by CLIENT TRACKING. */
  interest: Interest | undefined = undefined;
  noTouch = false;
  noEvict = false;

  name: Bytes = '';
  libraryName: Bytes = '';
  libraryVersion: Bytes = '';
  connectedAt = 0;
  lastActiveAt = 0;
  /** In capitals, or empty if the last line named no command. */
  lastCommand = '';

  constructor(
    readonly server: Server,
    /** Takes every reply and message, whenever it is ready. It must not run commands. */
    readonly send: (reply: Reply) => void,
    readonly link?: Link,
  ) {
    this.runtime = server.runtime;
    this.db = server.databases[0];
    this.subscriptions = noSubscriptions(server.untraced);
  }

  get address(): string {
    return this.link?.address ?? `keyglass:${this.id}`;
  }

  get localAddress(): string {
    return this.link?.localAddress ?? 'keyglass:0';
  }

  /** A script's own client is the only kind that is never given an id. */
  get isScript(): boolean {
    return this.id === 0;
  }

  get isSubscriber(): boolean {
    const { channel, pattern, shard } = this.subscriptions;
    return channel.size + pattern.size + shard.size > 0;
  }

  get isMonitor(): boolean {
    const { clients } = this.server.monitors;
    return clients.length > 0 && clients.includes(this);
  }

  /** Changes a field through the journal. */
  set<Field extends keyof Client>(field: Field, content: Client[Field]): void {
    if (this[field] !== content) this.runtime.journal.set<Client, Field>(this, field, content);
  }

  endTransaction(): void {
    this.set('transaction', undefined);
    this.server.watches.clear(this);
  }

  /** Returns the connection to how it began, as RESET does. */
  reset(): void {
    const { server } = this;
    this.endTransaction();
    server.pubsub.leaveAll(this);
    server.monitors.remove(this);
    this.set('db', server.databases[0]);
    this.set('protocol', 2);
    if (this.replyMode !== 'skipping') this.set('replyMode', 'on');
    server.tracking?.stop(this);
    this.set('noTouch', false);
    this.set('noEvict', false);
    this.set('name', '');
  }
}
