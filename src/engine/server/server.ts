import type { Bytes } from '../bytes.ts';
import type { Command } from '../commands/command.ts';
import { resolveCommand } from '../commands/table.ts';
import { CommandError } from '../errors.ts';
import { error, NULL_ARRAY, type Reply } from '../protocol/reply.ts';
import { Runtime } from '../runtime/runtime.ts';
import { nextBusyTick, runTick } from './background.ts';
import { Blocking, Wait } from './blocking.ts';
import { Client } from './client.ts';
import { Database, type EventClass } from './database.ts';

const DATABASE_COUNT = 16;

/** Turns a command's failure into its reply. Anything else that was thrown is a fault, and goes on up. */
function replyFor(thrown: unknown): Reply {
  if (thrown instanceof CommandError) return error(thrown.message);
  throw thrown;
}

/** One Redis server: it runs one command at a time, and time passes only when it is told so. */
export class Server {
  readonly databases: Database[];
  readonly blocking: Blocking;
  clients: Client[] = [];
  lastClientId = 0;

  constructor(readonly runtime = new Runtime()) {
    this.databases = Array.from(
      { length: DATABASE_COUNT },
      (_, index) => new Database(this, index),
    );
    this.blocking = new Blocking(runtime.journal);
  }

  connect(send: (reply: Reply) => void): Client {
    this.runtime.journal.save(this, 'lastClientId');
    this.runtime.journal.save(this, 'clients');
    const client = new Client(this, ++this.lastClientId, send);
    this.clients = [...this.clients, client];
    return client;
  }

  disconnect(client: Client): void {
    if (client.wait) this.blocking.unblock(client);
    this.runtime.journal.save(this, 'clients');
    this.clients = this.clients.filter((other) => other !== client);
  }

  /** Runs a command line, name first. The reply goes to `client.send`: now, or when a block ends. */
  execute(client: Client, argv: Bytes[]): void {
    this.dispatch(client, argv);
    this.blocking.serve(this.dispatch);
  }

  /** Runs a command's handler and nothing else, as a transaction or a script does. */
  call(client: Client, command: Command, argv: Bytes[]): Reply | Wait {
    try {
      return command.run(client, argv.slice(command.nameLength));
    } catch (thrown) {
      return replyFor(thrown);
    }
  }

  /**
   * Moves the clock toward `time`, doing the background work on the way. It stops early at a moment
   * when a blocked client times out, so that the caller can let that client go on; call it again.
   */
  advance(time: number): void {
    const { runtime, databases, blocking } = this;
    const stop = Math.min(time, blocking.nextDeadline);
    runtime.journal.save(runtime, 'now');
    for (
      let tick = nextBusyTick(databases, runtime.now);
      tick <= stop;
      tick = nextBusyTick(databases, tick)
    ) {
      runtime.now = tick;
      runTick(databases);
    }
    runtime.now = Math.max(runtime.now, stop);

    for (const client of blocking.dueAt(runtime.now)) {
      blocking.unblock(client);
      client.send(NULL_ARRAY);
    }
  }

  /** The one place that hears of every change to a key. */
  keyChanged(db: Database, key: Bytes, _changes: number): void {
    this.blocking.signal(db, key);
  }

  /** The one place that hears of every keyspace event. */
  notify(_db: Database, _key: Bytes, _eventClass: EventClass, _event: string): void {}

  private readonly dispatch = (client: Client, argv: Bytes[]): void => {
    let outcome: Reply | Wait;
    try {
      outcome = this.call(client, resolveCommand(argv), argv);
    } catch (thrown) {
      outcome = replyFor(thrown);
    }

    if (outcome instanceof Wait) {
      outcome.argv = argv;
      this.blocking.block(client, outcome);
    } else {
      client.send(outcome);
    }
  };
}
