import { StreamNode } from '../structures/stream-node.ts';
import type { ConsumerGroup } from './stream-group.ts';
import { type Producers, receiptsOf } from './stream-producers.ts';
import { StreamValue } from './stream.ts';

function copyGroup(group: ConsumerGroup, copy: ConsumerGroup): void {
  for (const { name, seenAt, activeAt } of group.consumers.ascending())
    copy.addConsumer(name, seenAt, activeAt);
  for (const { id, consumer, deliveries, deliveredAt } of group.byAge()) {
    if (consumer) copy.deliver(id, copy.consumers.get(consumer.name)!, deliveries, deliveredAt);
    else copy.release(id, deliveries);
  }
}

function copyProducers(producers: Producers, copy: Producers): void {
  producers.sweep();
  copy.duration = producers.duration;
  copy.capacity = producers.capacity;
  for (const producer of producers.all()) {
    const twin = copy.named(producer.name);
    for (const { token, id } of receiptsOf(producer)) copy.remember(twin, token, id);
  }
  copy.set('added', producers.added);
  copy.set('duplicates', producers.duplicates);
}

export function copyStream(stream: StreamValue): StreamValue {
  const copy = new StreamValue(stream.runtime);
  for (const { masterId, listpack } of stream.log.nodes.ascending())
    copy.log.adopt(new StreamNode(masterId, listpack.copy()));
  for (const field of ['lastId', 'firstId', 'maxDeletedId', 'entriesAdded'] as const)
    copy.set(field, stream[field]);
  for (const group of stream.allGroups())
    copyGroup(group, copy.addGroup(group.name, group.lastId, group.entriesRead));
  copyProducers(stream.producers, copy.producers);
  return copy;
}
