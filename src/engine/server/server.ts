import type { Bytes } from '../bytes.ts';
import type { Command, Outcome } from '../commands/command.ts';
import { findCommand } from '../commands/table.ts';
import type { Evictor } from '../eviction/evictor.ts';
import { error, NULL_ARRAY, Replies, type Reply } from '../protocol/reply.ts';
import { Runtime } from '../runtime/runtime.ts';
import { ScriptCache } from '../scripting/script-cache.ts';
import { nextBusyTick, runTick } from './background.ts';
import { Blocking, Wait } from './blocking.ts';
import type { Capacity } from './capacity.ts';
import { Client, type Link } from './client.ts';
import { Cluster } from './cluster.ts';
import { Database, type EventClass } from './database.ts';
import { dispatch, record } from './dispatch.ts';
import type { KeyHeader } from './key-header.ts';
import { recordWrite, tracksWrites } from './key-use.ts';
import { Monitors } from './monitors.ts';
import { publishEvent } from './notifications.ts';
import { PubSub } from './pubsub.ts';
import { Statistics } from './statistics.ts';
import type { Tracking } from './tracking.ts';
import { Watches } from './watches.ts';

const DATABASE_COUNT = 16;

/** What only a server on a real port and a real clock has. */
export interface Host {
  port: number;
  /** The fields of INFO that describe the process, by section. */
  describe(): Record<'server' | 'cpu', Record<string, string | number>>;
  /** Holds the whole process up, for DEBUG SLEEP. */
  sleep(milliseconds: number): void;
  /** Tells whoever started the server of something that no reply can carry. */
  warn(message: string): void;
}

/** One client's turn at the server, and what is left to do once it has its reply. */
interface Turn {
  client: Client;
  /** Whether the command ran before, and blocked. */
  isRerun: boolean;
  messages?: Reply[];
  closes?: boolean;
  slept?: number;
  /** The keys whose strings are still arguments of this MSET or EXEC, and so are shared with it. */
  shared?: Set<KeyHeader>;
  /** For each value that a script's command has yet to store, whether it came in a raw object. */
  areRaw?: boolean[];
  /** In a cluster, a key whose slot the request is bound to. */
  anchor?: Bytes;
}

export interface LuaMemory {
  /** The state of C's `rand48`, once a script has chosen a seed. */
  seed: bigint | undefined;
  /** By position, the room in each raw object that is kept for a command's arguments. */
  rooms: ReadonlyMap<number, number>;
  /** Whether a script may send DEBUG PROTOCOL. */
  maySample: boolean;
}

/** One Redis server: it runs one command at a time, and time passes only when it is told so. */
export class Server {
  /** For the server's own dicts, whose steps belong in no command's trace. */
  readonly untraced: Runtime;
  readonly databases: Database[];
  readonly blocking: Blocking;
  readonly watches: Watches;
  readonly pubsub: PubSub;
  readonly monitors: Monitors;
  statistics: Statistics;
  scripts: ScriptCache;
  /** What one script leaves to the next, even past SCRIPT FLUSH. */
  readonly lua: LuaMemory = { seed: undefined, rooms: new Map(), maySample: false };
  clients: Client[] = [];
  lastClientId = 0;
  /** Writes since the start, counted as Redis counts them to decide when to save. */
  changes = 0;
  /** When the first command arrived. A scenario may set its clock at any time before that. */
  startedAt = 0;
  isActiveExpiryOn = true;
  /** The CONFIG parameters that were changed, of those that the engine does not act on. */
  inertSettings: ReadonlyMap<string, string> = new Map();
  host: Host | undefined = undefined;
  cluster: Cluster | undefined = undefined;
  /** Only a scenario's server has one. */
  capacity: Capacity | undefined = undefined;
  /** Only one with a `maxmemory` has one. */
  evictor: Evictor | undefined = undefined;
  /** Only one on which a client has turned tracking on has one. */
  tracking: Tracking | undefined = undefined;
  /** Whether memory stayed over the limit when a command last began under one. As in Redis, it outlasts the limit. */
  wasFull = false;
  /** Hears of each command that ran to its end, in a transaction or a script too. */
  onRun:
    | ((client: Client, command: Command, argv: Bytes[], reply: Reply | Replies) => void)
    | undefined = undefined;

  /** These two are set only while a command runs, so the journal has no need of them. */
  turn: Turn | undefined = undefined;
  /** Inside a transaction or a script, this is the inner command. */
  running: Command | undefined = undefined;

  constructor(readonly runtime = new Runtime()) {
    const { journal } = runtime;
    this.untraced = new Runtime(journal);
    this.databases = Array.from(
      { length: DATABASE_COUNT },
      (_, index) => new Database(this, index),
    );
    this.blocking = new Blocking(journal);
    this.watches = new Watches(this.untraced);
    this.pubsub = new PubSub(this.untraced);
    this.monitors = new Monitors(journal);
    this.statistics = new Statistics(journal);
    this.scripts = new ScriptCache(this.untraced);
  }

  /** Changes a field through the journal. */
  set<Field extends keyof Server>(field: Field, content: Server[Field]): void {
    this.runtime.journal.set<Server, Field>(this, field, content);
  }

  /** Turns cluster mode on. A cluster has only database 0, so this fails while another is in use. */
  formCluster(nodeCount: number): boolean {
    const isInUse = (db: Database) =>
      db.keys.size > 0 || this.clients.some((client) => client.db === db);
    if (this.databases.slice(1).some(isInUse)) return false;
    this.set('cluster', new Cluster(this.runtime.journal, nodeCount));
    return true;
  }

  connect(send: (reply: Reply) => void, link?: Link): Client {
    const client = new Client(this, send, link);
    this.admit(client);
    return client;
  }

  /** Ends a connection. A client in the middle of its own command gets its reply first. */
  disconnect(client: Client): void {
    if (!client.isConnected) return;
    if (this.turn?.client === client) {
      this.turn.closes = true;
      return;
    }
    const wasBlocked = client.wait !== undefined;
    if (wasBlocked) this.blocking.unblock(client);
    client.reset();
    client.set('libraryName', '');
    client.set('libraryVersion', '');
    client.set('isConnected', false);
    this.set(
      'clients',
      this.clients.filter((other) => other !== client),
    );
    if (client.link) client.link.close();
    // With no socket to close, this is the only way for a waiting client to learn of it.
    else if (wasBlocked) client.send(error('Server closed the connection'));
  }

  /**
   * Runs a command line, name first. The reply goes to `client.send`: now, or when a block ends.
   * A client whose connection was ended connects afresh, as redis-cli does.
   */
  execute(client: Client, argv: Bytes[]): void {
    if (this.startedAt === 0) this.start();
    if (!client.isConnected) this.admit(client);
    this.takeTurn(client, argv);
    this.blocking.serve(this.takeTurn);
    if (this.evictor) {
      this.evictor.afterCommand();
      // Someone may have been waiting on a stream that was evicted.
      this.blocking.serve(this.takeTurn);
    }
    this.tracking?.whenIdle();
  }

  /** Sends a message that is no reply. It never overtakes the reply to the command that caused it. */
  tell(client: Client, message: Reply): void {
    if (this.turn?.client === client) (this.turn.messages ??= []).push(message);
    else client.send(message);
  }

  /** Ends a client's wait with nothing to give it. */
  giveUp(client: Client, reply: Reply = NULL_ARRAY): void {
    const { argv } = client.wait!;
    this.blocking.unblock(client);
    record(client, findCommand(argv)!, reply);
    this.answer(client, reply);
  }

  /**
   * Moves the clock toward `time`, doing the background work on the way. It stops early at a moment
   * when a blocked client wakes or times out, so that the caller can let that client go on; call it again.
   */
  advance(time: number): void {
    const { runtime, blocking } = this;
    let stop = Math.min(time, blocking.nextDeadline);
    runtime.journal.save(runtime, 'now');
    for (let tick = this.nextTick; tick <= stop; tick = this.nextTick) {
      runtime.now = tick;
      runTick(this);
      runtime.onProgress?.();
      if (blocking.signalDue(tick)) stop = tick;
    }
    runtime.now = Math.max(runtime.now, stop);
    if (blocking.signalDue(runtime.now)) blocking.serve(this.takeTurn);
    this.evictor?.ledger.settle();
    this.tracking?.whenIdle();
    for (const client of blocking.dueAt(runtime.now)) this.giveUp(client);
  }

  /** When background work is next due, or Infinity. */
  get nextTick(): number {
    return this.isActiveExpiryOn ? nextBusyTick(this.databases, this.runtime.now) : Infinity;
  }

  countChanges(changes: number): void {
    this.runtime.journal.save(this, 'changes');
    this.changes += changes;
  }

  /** The one place that hears of every change to a key's contents. */
  keyChanged(db: Database, key: Bytes, changes: number, hasExpired = false): void {
    this.watches.touch(db, key);
    this.tracking?.keyChanged(key, hasExpired);
    this.keyRevised(db, key, changes);
  }

  /** A change that breaks no WATCH, such as one to a stream's groups, comes straight here. */
  keyRevised(db: Database, key: Bytes, changes: number): void {
    this.countChanges(changes);
    this.evictor?.ledger.note(db, key);
    if (tracksWrites(this.runtime)) recordWrite(db, key);
  }

  /** The one place that hears of every keyspace event. */
  notify(db: Database, key: Bytes, eventClass: EventClass, event: string): void {
    if (eventClass === 'expired') this.statistics.count('expiredKeys');
    const letters = this.runtime.settings['notify-keyspace-events'];
    if (letters !== '') publishEvent(this.pubsub, letters, { db, key, eventClass, event });
  }

  private start(): void {
    this.set('startedAt', this.runtime.now);
    for (const client of this.clients) client.set('connectedAt', this.runtime.now);
  }

  private admit(client: Client): void {
    this.set('lastClientId', this.lastClientId + 1);
    this.set('clients', [...this.clients, client]);
    this.statistics.count('connections');
    client.set('id', this.lastClientId);
    client.set('isConnected', true);
    client.set('connectedAt', this.runtime.now);
    client.set('lastActiveAt', this.runtime.now);
  }

  /** `deadline` is that of the wait which just ended, and holds again if the client must wait on. */
  private readonly takeTurn = (client: Client, argv: Bytes[], deadline?: number): void => {
    if (client.replyMode === 'skip-next') client.set('replyMode', 'skipping');
    const turn: Turn = { client, isRerun: deadline !== undefined };
    let outcome: Outcome;
    this.turn = turn;
    try {
      outcome = dispatch(client, argv);
    } finally {
      this.turn = undefined;
    }

    if (outcome instanceof Wait) this.blocking.block(client, outcome, argv, deadline);
    else this.answer(client, outcome);
    turn.messages?.forEach((message) => client.send(message));
    this.tracking?.afterTurn(client);
    if (turn.closes) this.disconnect(client);
    if (turn.slept) this.oversleep(turn.slept);
  };

  /** No background work is done while a command holds the server up. Waits end as soon as it lets go. */
  private oversleep(milliseconds: number): void {
    const { runtime } = this;
    runtime.journal.set(runtime, 'now', runtime.now + milliseconds);
    this.advance(runtime.now);
  }

  private answer(client: Client, reply: Reply | Replies): void {
    if (reply instanceof Replies) for (const item of reply.items) client.send(item);
    else if (client.replyMode === 'on') client.send(reply);
    if (client.replyMode === 'skipping') client.set('replyMode', 'on');
  }
}
