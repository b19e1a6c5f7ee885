import type { Bytes } from '../../bytes.ts';
import { fail, SubcommandError } from '../../errors.ts';
import { push, Replies, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { subscribedNames, type SubscriptionKind } from '../../server/pubsub.ts';
import { matchesGlob } from '../../structures/glob.ts';
import { ALL_KEYS, type Definition, family, FIRST_KEY, type Flag } from '../command.ts';
import { subcommands } from './help.ts';

const FLAGS: Flag[] = ['pubsub', 'loading', 'stale'];

const WORDING = {
  channel: { prefix: '', argument: 'channel', plural: 'channels' },
  pattern: { prefix: 'p', argument: 'pattern', plural: 'channel patterns' },
  shard: { prefix: 's', argument: 'shardchannel', plural: 'shard channels' },
};

/** Channels and patterns are counted together, and shard channels apart. */
function confirm(client: Client, kind: SubscriptionKind, verb: string, name: Bytes | null): Reply {
  const { channel, pattern, shard } = client.subscriptions;
  const count = kind === 'shard' ? shard.size : channel.size + pattern.size;
  return push([WORDING[kind].prefix + verb, name, count]);
}

function subscribe(kind: SubscriptionKind): Definition {
  const { argument, plural } = WORDING[kind];
  return {
    syntax: `${argument} [${argument} ...]`,
    summary: `Starts listening to ${plural}.`,
    complexity: `O(N) for N ${plural}`,
    arity: -2,
    flags: ['denyoom', 'noscript', ...FLAGS],
    keys: kind === 'shard' ? ALL_KEYS : undefined,
    run(client, names) {
      if (kind === 'shard' && client.transaction)
        fail("ERR SSUBSCRIBE isn't allowed for a DENY BLOCKING client");
      return new Replies(
        names.map((name) => {
          client.server.pubsub.join(client, kind, name);
          return confirm(client, kind, 'subscribe', name);
        }),
      );
    },
  };
}

function unsubscribe(kind: SubscriptionKind): Definition {
  const { argument, plural } = WORDING[kind];
  return {
    syntax: `[${argument} [${argument} ...]]`,
    summary: `Stops listening to these ${plural}, or to all.`,
    complexity: `O(N) for N ${plural}`,
    arity: -1,
    flags: ['noscript', ...FLAGS],
    keys: kind === 'shard' ? ALL_KEYS : undefined,
    run(client, args) {
      const names = args.length > 0 ? args : subscribedNames(client, kind);
      const replies = names.map((name) => {
        client.server.pubsub.leave(client, kind, name);
        return confirm(client, kind, 'unsubscribe', name);
      });
      return new Replies(names.length > 0 ? replies : [confirm(client, kind, 'unsubscribe', null)]);
    },
  };
}

function listChannels(kind: SubscriptionKind): Definition {
  return {
    syntax: '[pattern]',
    summary: `Lists the ${WORDING[kind].plural} that have a subscriber.`,
    complexity: 'O(N) for N channels',
    arity: -2,
    flags: FLAGS,
    run({ server }, args) {
      if (args.length > 1) throw new SubcommandError();
      const [pattern = '*'] = args;
      return server.pubsub.subscribers[kind].names().filter((name) => matchesGlob(pattern, name));
    },
  };
}

function countSubscribers(kind: SubscriptionKind): Definition {
  const { argument, plural } = WORDING[kind];
  return {
    syntax: `[${argument} [${argument} ...]]`,
    summary: `Counts the subscribers of each of these ${plural}.`,
    complexity: 'O(N) for N channels',
    arity: -2,
    flags: FLAGS,
    run: ({ server }, names) =>
      names.flatMap((name) => [name, server.pubsub.subscribers[kind].membersOf(name).length]),
  };
}

export const pubsubCommands = [
  ...family('pubsub', {
    SUBSCRIBE: subscribe('channel'),
    PSUBSCRIBE: subscribe('pattern'),
    SSUBSCRIBE: subscribe('shard'),
    UNSUBSCRIBE: unsubscribe('channel'),
    PUNSUBSCRIBE: unsubscribe('pattern'),
    SUNSUBSCRIBE: unsubscribe('shard'),
    PUBLISH: {
      syntax: 'channel message',
      summary: 'Sends a message to whoever is listening now, and counts the deliveries.',
      complexity: 'O(N + M) for N subscribers and M patterns',
      arity: 3,
      flags: [...FLAGS, 'fast'],
      run: ({ server }, [channel, message]) => server.pubsub.publish(channel, message),
    },
    SPUBLISH: {
      syntax: 'shardchannel message',
      summary: 'Sends a message to the subscribers of a shard channel.',
      complexity: 'O(N) for N subscribers',
      arity: 3,
      flags: [...FLAGS, 'fast'],
      keys: FIRST_KEY,
      run: ({ server }, [channel, message]) => server.pubsub.publishToShard(channel, message),
    },
  }),
  ...subcommands('pubsub', 'PUBSUB', {
    CHANNELS: listChannels('channel'),
    SHARDCHANNELS: listChannels('shard'),
    NUMSUB: countSubscribers('channel'),
    SHARDNUMSUB: countSubscribers('shard'),
    NUMPAT: {
      syntax: '',
      summary: 'Counts the different patterns that are subscribed to.',
      complexity: 'O(1)',
      arity: 2,
      flags: FLAGS,
      run: ({ server }) => server.pubsub.subscribers.pattern.size,
    },
  }),
];
