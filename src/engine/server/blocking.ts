import type { Bytes } from '../bytes.ts';
import type { Reply } from '../protocol/reply.ts';
import type { Journal } from '../runtime/journal.ts';
import type { ValueType } from '../values/value.ts';
import type { Client } from './client.ts';
import type { Database } from './database.ts';

/** What a blocking command returns when it has nothing to give yet. */
export class Wait {
  /** The command to run again on waking. Unless the handler fills it in, the server does. */
  argv: Bytes[] = [];
  /** Whether losing one of the keys wakes the client too, to be told so. */
  needsKeys = false;
  /** When the passing of time alone will give the client something. */
  retryAt?: () => number;

  constructor(
    readonly keys: Bytes[],
    readonly type: ValueType,
    /** Infinity waits for ever. */
    public deadline: number,
    /** The reply where blocking is not allowed: inside MULTI or a script. */
    readonly immediateReply: Reply,
  ) {}
}

/** A key whose time is up satisfies no one, and is left for something else to remove. */
const isSatisfied = (wait: Wait, db: Database, key: Bytes): boolean =>
  wait.needsKeys || (db.keys.peek(key)?.value.type === wait.type && !db.deadlines.hasPassed(key));

/** The blocked clients, oldest first, and the keys that may have something for them. */
export class Blocking {
  clients: Client[] = [];
  /** Filled and emptied within one command, so the journal has no need of it. */
  readonly ready: { db: Database; key: Bytes }[] = [];

  constructor(private readonly journal: Journal) {}

  get nextDeadline(): number {
    return this.clients.reduce(
      (earliest, { wait }) => Math.min(earliest, wait!.deadline, wait!.retryAt?.() ?? Infinity),
      Infinity,
    );
  }

  block(client: Client, wait: Wait, argv: Bytes[], deadline = wait.deadline): void {
    if (wait.argv.length === 0) wait.argv = argv;
    wait.deadline = deadline;
    this.journal.set(client, 'wait', wait);
    this.journal.save(this, 'clients');
    this.clients = [...this.clients, client];
  }

  unblock(client: Client): void {
    this.journal.set(client, 'wait', undefined);
    this.journal.save(this, 'clients');
    this.clients = this.clients.filter((other) => other !== client);
  }

  /**
   * Redis asks only whether someone waits on the key, and someone, anywhere, for its type. Whom it
   * suits is asked on serving, by when a transaction may have put another type there.
   */
  signal(db: Database, key: Bytes): void {
    if (this.clients.length === 0 || this.waitingOn(db, key).length === 0) return;
    const type = db.keys.peek(key)?.value.type;
    if (this.clients.some(({ wait }) => wait!.type === type)) this.markReady(db, key);
  }

  /** For when a key was deleted or overwritten. With no key named, all of them were. */
  signalLoss(db: Database, key?: Bytes): void {
    for (const { db: own, wait } of this.clients) {
      if (own !== db || !wait!.needsKeys) continue;
      for (const lost of wait!.keys) if (lost === (key ?? lost)) this.markReady(db, lost);
    }
  }

  /** Signals for the clients whose time to retry has come, and tells whether anyone is to be woken. */
  signalDue(now: number): boolean {
    for (const { db, wait } of this.clients)
      if ((wait!.retryAt?.() ?? Infinity) <= now) this.signal(db, wait!.keys[0]);
    return this.ready.length > 0;
  }

  /** For when a database's whole contents were replaced. */
  signalAll(db: Database): void {
    const keys = this.clients.flatMap((client) => (client.db === db ? client.wait!.keys : []));
    for (const key of new Set(keys)) this.signal(db, key);
  }

  /** Wakes clients for as long as their keys hold something. A woken client may fill more keys. */
  serve(rerun: (client: Client, argv: Bytes[], deadline: number) => void): void {
    while (this.ready.length > 0) {
      const { db, key } = this.ready.shift()!;
      for (const client of this.waitingOn(db, key)) {
        const { wait } = client;
        if (!wait || !isSatisfied(wait, db, key)) continue;
        this.unblock(client);
        rerun(client, wait.argv, wait.deadline);
      }
    }
  }

  dueAt(now: number): Client[] {
    return this.clients.filter(({ wait }) => wait!.deadline <= now);
  }

  waitingOn(db: Database, key: Bytes): Client[] {
    return this.clients.filter((client) => client.db === db && client.wait!.keys.includes(key));
  }

  private markReady(db: Database, key: Bytes): void {
    if (!this.ready.some((other) => other.db === db && other.key === key))
      this.ready.push({ db, key });
  }
}
