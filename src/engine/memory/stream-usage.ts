/** The bytes that Redis 8.8 counts for a stream. The sizes of its records were measured. */
import type { RadixTree } from '../structures/radix-tree.ts';
import type { ConsumerGroup } from '../values/stream-group.ts';
import { type Producer, receiptsOf } from '../values/stream-producers.ts';
import type { StreamValue } from '../values/stream.ts';
import { allocation, stringBytes } from './allocator.ts';

const RECORD = {
  stream: 160,
  tree: 32,
  group: 64,
  consumer: 32,
  pending: 64,
  producer: 24,
  receipt: 32,
};

const treeBytes = (tree: RadixTree<unknown> | undefined): number =>
  tree ? RECORD.tree + tree.nodeBytes : 0;

function groupBytes({ pending, consumers }: ConsumerGroup): number {
  let bytes = RECORD.group + treeBytes(pending) + treeBytes(consumers);
  for (const consumer of consumers.ascending())
    bytes += RECORD.consumer + stringBytes(consumer.name.length) + treeBytes(consumer.pending);
  return bytes + RECORD.pending * pending.size;
}

const producerBytes = (producer: Producer): number =>
  receiptsOf(producer).reduce(
    (bytes, { token }) => bytes + allocation(RECORD.receipt + token.length),
    RECORD.producer,
  );

export function streamBytes(stream: StreamValue): number {
  const { log, groups, holders, producers } = stream;
  let bytes = RECORD.stream + log.packedBytes;
  for (const tree of [log.nodes, groups, holders, producers.byName]) bytes += treeBytes(tree);
  for (const group of stream.allGroups()) bytes += groupBytes(group);
  for (const producer of producers.all()) bytes += producerBytes(producer);
  return bytes;
}
