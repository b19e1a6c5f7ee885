/** What a race's consumers were given and never acknowledged, read from their groups. */
import type { Bytes } from '../../engine/bytes.ts';
import { keysAfterStreams } from '../../engine/commands/streams/read-options.ts';
import { formatId } from '../../engine/structures/stream-id.ts';
import type { StreamValue } from '../../engine/values/stream.ts';
import type { LineRecord } from '../../scenario/line-record.ts';
import type { Runner } from '../../scenario/runner.ts';

export interface Unacknowledged {
  key: Bytes;
  group: Bytes;
  id: string;
  consumer: Bytes;
}

const MOST_LISTED = 3;
/** In `XREADGROUP GROUP group consumer …`, the options start here. */
const keysOfRead = keysAfterStreams(4);

function streamsReadIn(records: LineRecord[], { actors }: Runner): Map<StreamValue, Bytes> {
  const streams = new Map<StreamValue, Bytes>();
  for (const message of records.flatMap(({ messages }) => messages)) {
    if (!('argv' in message) || !/^xreadgroup$/i.test(message.argv[0])) continue;
    const db = actors.find(({ name }) => name === message.client)?.client.db;
    for (const index of keysOfRead(message.argv)) {
      const value = db?.keys.peek(message.argv[index])?.value;
      if (value?.type === 'stream') streams.set(value, message.argv[index]);
    }
  }
  return streams;
}

export function unacknowledgedIn(records: LineRecord[], runner: Runner): Unacknowledged[] {
  const found: Unacknowledged[] = [];
  for (const [stream, key] of streamsReadIn(records, runner)) {
    for (const group of stream.allGroups()) {
      for (const { id, consumer } of group.byAge()) {
        if (consumer)
          found.push({ key, group: group.name, id: formatId(id), consumer: consumer.name });
        if (found.length === MOST_LISTED) return found;
      }
    }
  }
  return found;
}
