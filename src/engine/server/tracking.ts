/**
 * Client-side caching. The server remembers who has read which key, and tells them once when it changes.
 * A client that asks for broadcasts costs it no such memory, and hears of every key with its prefixes.
 * Keys go by name alone, whatever their database.
 */
import { type Bytes, compareBytes } from '../bytes.ts';
import { type Command, keyIndexes } from '../commands/command.ts';
import { push, type Reply } from '../protocol/reply.ts';
import type { Client } from './client.ts';
import { Roster } from './roster.ts';
import type { Server } from './server.ts';

/** Where a RESP2 client listens, since it can't be sent a push. */
const CHANNEL = '__redis__:invalidate';

/** What a client chose with CLIENT TRACKING ON. */
export interface Interest {
  mode: 'default' | 'optin' | 'optout' | 'bcast';
  /** The id of the client that gets the messages, or 0 for this one. */
  redirect: number;
  prefixes: Bytes[];
  /** Whether to leave out the client's own changes. */
  noLoop: boolean;
  isRedirectBroken: boolean;
  /** Whether CLIENT CACHING has made an exception of the next command. */
  isExcepted: boolean;
}

export class Tracking {
  readonly readers: Roster<Client>;
  /** These are filled and emptied within one command or tick, so the journal has no need of them. */
  private readonly owed: { keys: Bytes[] | null; interest: Interest }[] = [];
  private readonly justWritten: Bytes[] = [];
  private readonly changedUnder = new Map<Bytes, Set<Bytes>>();
  private readonly changedBy = new Map<Bytes, Client | undefined>();

  constructor(private readonly server: Server) {
    this.readers = new Roster(server.untraced);
  }

  get clients(): Client[] {
    return this.server.clients.filter((client) => client.interest);
  }

  get prefixes(): Set<Bytes> {
    return new Set(this.clients.flatMap(({ interest }) => interest!.prefixes));
  }

  /** What was gathered for a prefix goes when its last client does. */
  stop(client: Client): void {
    client.set('interest', undefined);
    const { prefixes, changedUnder } = this;
    for (const prefix of changedUnder.keys())
      if (!prefixes.has(prefix)) changedUnder.delete(prefix);
  }

  /** What a script reads counts for its caller, but what it writes is its own doing. */
  afterCommand(sender: Client, command: Command, argv: Bytes[]): void {
    for (const key of this.justWritten.splice(0)) this.changedBy.set(key, sender);
    const { client } = this.server.turn!;
    const { interest } = client;
    if (!interest || interest.mode === 'bcast' || !command.onlyReads) return;
    const isSkipped = interest.mode === (interest.isExcepted ? 'optout' : 'optin');
    if (isSkipped || command.group === 'scripting') return;
    for (const index of keyIndexes(command, argv)) {
      if (!this.readers.membersOf(argv[index]).includes(client))
        this.readers.add(argv[index], client);
    }
  }

  /** A key that expires or is evicted was written by no one. */
  keyChanged(key: Bytes, hasExpired: boolean): void {
    for (const prefix of this.prefixes) {
      if (!key.startsWith(prefix)) continue;
      this.changedUnder.set(prefix, (this.changedUnder.get(prefix) ?? new Set<Bytes>()).add(key));
      this.changedBy.set(key, undefined);
      if (this.server.running && !hasExpired) this.justWritten.push(key);
    }
    this.invalidate(key);
  }

  /** Everyone hears of a flush, as a null in place of the keys. */
  flushed(isBeforeReply = false): void {
    for (const client of this.clients) {
      if (isBeforeReply) this.send(client, client.interest!, null, true);
      else this.tell(client, null);
    }
    for (const key of this.readers.names()) this.readers.forget(key);
  }

  /** A client hears of its own command's changes after the reply. */
  afterTurn(client: Client): void {
    for (const { keys, interest } of this.owed.splice(0))
      this.send(client, client.interest ?? interest, keys);
    const { interest, transaction, lastCommand, runtime } = client;
    if (interest?.isExcepted && !transaction && !lastCommand.startsWith('CLIENT'))
      runtime.journal.set(interest, 'isExcepted', false);
  }

  /** Call when there is nothing more to run. */
  whenIdle(): void {
    const { settings, random } = this.server.runtime;
    const limit = settings['tracking-table-max-keys'] || Infinity;
    while (this.readers.size > limit) this.invalidate(this.readers.anyName(random.eviction));
    if (this.changedBy.size > 0) this.broadcast();
  }

  private broadcast(): void {
    for (const client of this.clients) {
      const { prefixes, noLoop } = client.interest!;
      for (const prefix of prefixes) {
        const changed = [...(this.changedUnder.get(prefix) ?? [])].sort(compareBytes);
        const keys = changed.filter((key) => !noLoop || this.changedBy.get(key) !== client);
        if (keys.length > 0) this.send(client, client.interest!, keys);
      }
    }
    this.changedUnder.clear();
    this.changedBy.clear();
  }

  private invalidate(key: Bytes): void {
    for (const client of this.readers.membersOf(key).toSorted((a, b) => a.id - b.id)) {
      const { interest } = client;
      const isOwn = client === this.server.turn?.client;
      if (interest && interest.mode !== 'bcast' && !(interest.noLoop && isOwn))
        this.tell(client, [key]);
    }
    this.readers.forget(key);
  }

  private tell(client: Client, keys: Bytes[] | null): void {
    const { turn, running } = this.server;
    if (running && client === turn?.client) this.owed.push({ keys, interest: client.interest! });
    else this.send(client, client.interest!, keys);
  }

  private send(client: Client, interest: Interest, keys: Bytes[] | null, isAtOnce = false): void {
    const { server } = this;
    const { redirect } = interest;
    const listener = redirect ? server.clients.find(({ id }) => id === redirect) : client;
    const deliver = (to: Client, items: Reply[]) =>
      isAtOnce || !server.running ? to.send(push(items)) : server.tell(to, push(items));

    if (!listener) {
      server.runtime.journal.set(interest, 'isRedirectBroken', true);
      if (client.protocol === 3) deliver(client, ['tracking-redir-broken', redirect]);
    } else if (listener.protocol === 3) {
      deliver(listener, ['invalidate', keys]);
    } else if (redirect && listener.isSubscriber) {
      deliver(listener, ['message', CHANNEL, keys]);
    }
  }
}
