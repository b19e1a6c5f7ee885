/** Publish and subscribe. Nothing is stored: a message goes to whoever is listening at that moment. */
import type { Bytes } from '../bytes.ts';
import { push, type Reply } from '../protocol/reply.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { Dict } from '../structures/dict.ts';
import { matchesGlob } from '../structures/glob.ts';
import type { Client } from './client.ts';
import { Roster } from './roster.ts';

/** Shard channels are a namespace of their own, which patterns never match. */
const KINDS = ['channel', 'pattern', 'shard'] as const;
export type SubscriptionKind = (typeof KINDS)[number];
export type Subscriptions = Record<SubscriptionKind, Dict<true>>;

function forEachKind<Item>(create: () => Item): Record<SubscriptionKind, Item> {
  return { channel: create(), pattern: create(), shard: create() };
}

export const noSubscriptions = (runtime: Runtime): Subscriptions =>
  forEachKind(() => new Dict(runtime));

export const subscribedNames = (client: Client, kind: SubscriptionKind): Bytes[] =>
  client.subscriptions[kind].entries().map(({ key }) => key);

export class PubSub {
  readonly subscribers: Record<SubscriptionKind, Roster<Client>>;

  constructor(runtime: Runtime) {
    this.subscribers = forEachKind(() => new Roster(runtime));
  }

  join(client: Client, kind: SubscriptionKind, name: Bytes): void {
    if (client.subscriptions[kind].set(name, true)) this.subscribers[kind].add(name, client);
  }

  leave(client: Client, kind: SubscriptionKind, name: Bytes): void {
    if (client.subscriptions[kind].remove(name)) this.subscribers[kind].remove(name, client);
  }

  leaveAll(client: Client): void {
    for (const kind of KINDS) {
      for (const name of subscribedNames(client, kind)) this.leave(client, kind, name);
    }
  }

  /** Returns the number of deliveries, in which a client counts once for each matching subscription. */
  publish(channel: Bytes, message: Bytes): number {
    let deliveries = this.deliver('channel', channel, ['message', channel, message]);
    for (const pattern of this.subscribers.pattern.names()) {
      if (!matchesGlob(pattern, channel)) continue;
      deliveries += this.deliver('pattern', pattern, ['pmessage', pattern, channel, message]);
    }
    return deliveries;
  }

  publishToShard(channel: Bytes, message: Bytes): number {
    return this.deliver('shard', channel, ['smessage', channel, message]);
  }

  private deliver(kind: SubscriptionKind, name: Bytes, items: Reply[]): number {
    const clients = this.subscribers[kind].membersOf(name);
    for (const client of clients) client.server.tell(client, push(items));
    return clients.length;
  }
}
