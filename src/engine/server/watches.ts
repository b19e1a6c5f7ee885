/** WATCH is optimistic locking: nothing is held, but a change to the key makes the next EXEC give up. */
import type { Bytes } from '../bytes.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Client } from './client.ts';
import type { Database } from './database.ts';
import { Roster } from './roster.ts';

export interface Watch {
  readonly client: Client;
  readonly db: Database;
  readonly key: Bytes;
  /** A key already past its deadline is as good as gone, so its removal is no change. */
  wasExpired: boolean;
}

const nameOf = (db: Database, key: Bytes): Bytes => `${db.index} ${key}`;
const holds = (db: Database, key: Bytes): boolean => db.keys.peek(key) !== undefined;

export class Watches {
  private readonly roster: Roster<Watch>;

  constructor(private readonly runtime: Runtime) {
    this.roster = new Roster(runtime);
  }

  get keyCount(): number {
    return this.roster.size;
  }

  add(client: Client, key: Bytes): void {
    const { db } = client;
    const name = nameOf(db, key);
    if (this.roster.membersOf(name).some((watch) => watch.client === client)) return;
    const watch = { client, db, key, wasExpired: db.deadlines.hasPassed(key) };
    this.roster.add(name, watch);
    this.runtime.journal.push(client.watches, watch);
  }

  clear(client: Client): void {
    for (const watch of client.watches) this.roster.remove(nameOf(watch.db, watch.key), watch);
    if (client.watches.length > 0) client.set('watches', []);
    client.set('isWatchBroken', false);
  }

  /** A key that has expired since WATCH counts as changed, even if nothing has removed it yet. */
  allowsExec({ isWatchBroken, watches }: Client): boolean {
    const hasExpired = ({ db, key, wasExpired }: Watch) =>
      !wasExpired && db.deadlines.hasPassed(key);
    return !isWatchBroken && !watches.some(hasExpired);
  }

  touch(db: Database, key: Bytes): void {
    if (this.roster.size === 0) return;
    for (const watch of this.roster.membersOf(nameOf(db, key))) {
      if (watch.wasExpired && !holds(db, key)) this.runtime.journal.set(watch, 'wasExpired', false);
      else this.break(watch.client);
    }
  }

  /** Call before a database is emptied, or takes on the contents of `incoming`. */
  touchAll(db: Database, incoming?: Database): void {
    const watches = this.roster.names().flatMap((name) => this.roster.membersOf(name));
    for (const watch of watches.filter((candidate) => candidate.db === db)) {
      const arrives = incoming !== undefined && holds(incoming, watch.key);
      const arrivesExpired = arrives && incoming.deadlines.hasPassed(watch.key);
      const wasLive = holds(db, watch.key) && !watch.wasExpired;
      if (wasLive || (arrives && !arrivesExpired)) watch.client.set('isWatchBroken', true);
      else this.runtime.journal.set(watch, 'wasExpired', arrivesExpired);
    }
  }

  /** Once one key has changed, the client's other watches have nothing more to tell. */
  private break(client: Client): void {
    this.clear(client);
    client.set('isWatchBroken', true);
  }
}
