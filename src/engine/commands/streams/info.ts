import type { Bytes } from '../../bytes.ts';
import { SubcommandError } from '../../errors.ts';
import { fields, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import type { RadixTree } from '../../structures/radix-tree.ts';
import { formatId, LARGEST_ID } from '../../structures/stream-id.ts';
import { type ConsumerGroup, NEVER_ACTIVE, type Pending } from '../../values/stream-group.ts';
import type { StreamValue } from '../../values/stream.ts';
import { integer, keywordOf } from '../arguments.ts';
import { SUBCOMMAND_KEY } from '../command.ts';
import { subcommands } from '../server/help.ts';
import { counterReply, entryReply, existingStream, groupOf } from './access.ts';

const DEFAULT_COUNT = 10;

function counters(stream: StreamValue): Record<string, Reply> {
  const { log, producers } = stream;
  producers.sweep();
  const tracked = producers.all();
  return {
    length: stream.size,
    'radix-tree-keys': log.nodes.size,
    'radix-tree-nodes': log.nodes.nodeCount,
    'last-generated-id': formatId(stream.lastId),
    'max-deleted-entry-id': formatId(stream.maxDeletedId),
    'entries-added': counterReply(stream.entriesAdded),
    'recorded-first-entry-id': formatId(stream.firstId),
    'idmp-duration': producers.duration,
    'idmp-maxsize': producers.capacity,
    'pids-tracked': tracked.length,
    'iids-tracked': tracked.reduce((sum, { receipts }) => sum + receipts.size, 0),
    'iids-added': producers.added,
    'iids-duplicates': producers.duplicates,
  };
}

const progress = (group: ConsumerGroup): Record<string, Reply> => ({
  'last-delivered-id': formatId(group.lastId),
  'entries-read': counterReply(group.entriesRead),
  lag: counterReply(group.lag),
});

function firstOf(tree: RadixTree<Pending>, count: number): Pending[] {
  const entries: Pending[] = [];
  for (const entry of tree.ascending()) if (entries.push(entry) >= count) break;
  return entries;
}

function groupInFull(group: ConsumerGroup, count: number): Reply {
  const history = ({ deliveredAt, deliveries }: Pending) => [deliveredAt, deliveries];
  return fields({
    name: group.name,
    ...progress(group),
    'pel-count': group.pending.size,
    'nacked-count': group.released().length,
    pending: firstOf(group.pending, count).map((entry) => [
      formatId(entry.id),
      entry.consumer?.name ?? '',
      ...history(entry),
    ]),
    consumers: [...group.consumers.ascending()].map(({ name, seenAt, activeAt, pending }) =>
      fields({
        name,
        'seen-time': seenAt,
        'active-time': activeAt,
        'pel-count': pending.size,
        pending: firstOf(pending, count).map((entry) => [formatId(entry.id), ...history(entry)]),
      }),
    ),
  });
}

/** How many items each list of the full form may have. */
function parseFull(words: Bytes[]): number {
  const keywords = words.slice(0, 2).map(keywordOf).join(' ');
  if (words.length === 1 && keywords === 'full') return DEFAULT_COUNT;
  if (words.length !== 3 || keywords !== 'full count') throw new SubcommandError();
  const count = integer(words[2]);
  return count < 0 ? DEFAULT_COUNT : count || Infinity;
}

function describeStream({ db }: Client, [key, ...words]: Bytes[]): Reply {
  const stream = existingStream(db, key);
  const entries = (count: number, backward = false) =>
    stream.log.range(0n, LARGEST_ID, count, backward).map(entryReply);
  if (words.length === 0) {
    return fields({
      ...counters(stream),
      groups: stream.groups?.size ?? 0,
      'first-entry': entries(1).at(0) ?? null,
      'last-entry': entries(1, true).at(0) ?? null,
    });
  }
  const count = parseFull(words);
  return fields({
    ...counters(stream),
    entries: entries(count),
    groups: stream.allGroups().map((group) => groupInFull(group, count)),
  });
}

export const infoCommands = subcommands('stream', 'XINFO', {
  STREAM: {
    syntax: 'key [FULL [COUNT count]]',
    summary: 'Describes a stream: its length, its nodes, its counters, and its two ends.',
    complexity: 'O(1)',
    arity: -3,
    flags: ['readonly'],
    keys: SUBCOMMAND_KEY,
    run: describeStream,
  },
  GROUPS: {
    syntax: 'key',
    summary: 'Lists a stream’s groups, each with its position and how far behind it is.',
    complexity: 'O(N) for N groups',
    arity: 3,
    flags: ['readonly'],
    keys: SUBCOMMAND_KEY,
    run: ({ db }, [key]) =>
      existingStream(db, key)
        .allGroups()
        .map((group) =>
          fields({
            name: group.name,
            consumers: group.consumers.size,
            pending: group.pending.size,
            ...progress(group),
          }),
        ),
  },
  CONSUMERS: {
    syntax: 'key group',
    summary:
      'Lists a group’s consumers, each with its pending count and how long it has been idle.',
    complexity: 'O(N) for N consumers',
    arity: 4,
    flags: ['readonly'],
    keys: SUBCOMMAND_KEY,
    run({ db, runtime: { now } }, [key, groupName]) {
      const { consumers } = groupOf(existingStream(db, key), key, groupName);
      return [...consumers.ascending()].map(({ name, pending, seenAt, activeAt }) =>
        fields({
          name,
          pending: pending.size,
          idle: Math.max(now - seenAt, 0),
          inactive: activeAt === NEVER_ACTIVE ? NEVER_ACTIVE : now - activeAt,
        }),
      );
    },
  },
});
