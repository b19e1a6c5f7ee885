/** The steps that a stream reports. Each is taken at a moment when the stream is whole. */
import type { Bytes } from '../bytes.ts';
import type { Int64 } from '../numbers/integer.ts';
import type { StreamId } from '../structures/stream-id.ts';

/** `id` is the master ID of the node. */
type NodeStep =
  /** Nothing is `sought` when the search starts from an end of the stream. */
  | { kind: 'stream.seek'; sought?: StreamId }
  /** `full` is the limit that closed the node before. */
  | { kind: 'stream.open'; full?: { setting: string; limit: number } }
  | { kind: 'stream.free'; entries: number; bytes: number }
  /** An approximate trim stops at a node that it can't free whole. */
  | { kind: 'stream.spare' };

type EntryStep =
  | { kind: 'stream.append'; master: StreamId; sharesFields: boolean; bytes: number }
  | { kind: 'stream.read' }
  | { kind: 'stream.pass'; isDeleted: boolean }
  | { kind: 'stream.bury'; bytes: number }
  /** It is not deleted, because a group has yet to read or acknowledge it. */
  | { kind: 'stream.keep' }
  /** A blocked reader runs again, and `id` is the stream's last. XREAD's reader has no names. */
  | { kind: 'stream.wake'; reader?: { group: Bytes; consumer: Bytes } }
  /** A producer sent it again. */
  | { kind: 'stream.duplicate' };

type GroupStep =
  | { kind: 'stream.group' | 'stream.move' | 'stream.release' }
  /** `from` is the consumer that held it before, if that was another. */
  | { kind: 'stream.deliver'; consumer: Bytes; from?: Bytes; deliveries: Int64 }
  /** It has not been idle for long enough to be claimed. */
  | { kind: 'stream.busy'; idle: number; least: number }
  | { kind: 'stream.settle'; consumer?: Bytes; cause: Settlement };

/** Why an entry stops being pending. */
export type Settlement = 'acknowledged' | 'deleted' | 'abandoned';

export type StreamStep = { id: StreamId } & (NodeStep | EntryStep | (GroupStep & { group: Bytes }));
