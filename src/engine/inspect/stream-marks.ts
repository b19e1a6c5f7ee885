/** What the last command did to a stream, gathered from its steps. */
import type { Bytes } from '../bytes.ts';
import type { StreamStep } from '../runtime/stream-steps.ts';
import type { Tracer } from '../runtime/tracer.ts';
import type { StreamId } from '../structures/stream-id.ts';
import type { StreamLog } from '../structures/stream-log.ts';
import type { Mark } from './window.ts';

export type StreamMark = Mark | 'removed';

/** The nodes that were freed, which are no longer there to be drawn. */
export interface Freed {
  /** The master ID of the first. */
  id: StreamId;
  nodes: number;
  entries: number;
  bytes: number;
}

export interface GroupMarks {
  hasMoved: boolean;
  pending: Map<StreamId, StreamMark>;
  /** Who held each entry that has stopped being pending. */
  settled: Map<StreamId, Bytes | undefined>;
  /** The consumers that were given something or finished something. */
  consumers: Set<Bytes | undefined>;
}

export class StreamMarks {
  readonly entries = new Map<StreamId, StreamMark>();
  readonly nodes = new Map<StreamId, StreamMark>();
  readonly groups = new Map<Bytes, GroupMarks>();
  /** The IDs that the steps were about, in order. */
  readonly trail: StreamId[] = [];
  freed: Freed | undefined;

  constructor(log: StreamLog, trace: Tracer | undefined) {
    for (const step of (trace?.stepsBy(log) ?? []) as StreamStep[]) {
      this.trail.push(step.id);
      if ('group' in step) this.markGroup(step);
      else this.markLog(step);
    }
  }

  private markLog(step: Exclude<StreamStep, { group: Bytes }>): void {
    const { kind, id } = step;
    if (kind === 'stream.free') {
      const { id: first = id, nodes = 0, entries = 0, bytes = 0 } = this.freed ?? {};
      const totals = { entries: entries + step.entries, bytes: bytes + step.bytes };
      this.freed = { id: first, nodes: nodes + 1, ...totals };
    } else if (kind === 'stream.open') {
      this.nodes.set(id, 'written');
    } else if (kind === 'stream.seek' || kind === 'stream.spare') {
      if (!this.nodes.has(id)) this.nodes.set(id, 'read');
    } else if (kind === 'stream.append' || kind === 'stream.bury') {
      this.entries.set(id, kind === 'stream.append' ? 'written' : 'removed');
    } else if (kind !== 'stream.pass' && kind !== 'stream.wake' && !this.entries.has(id)) {
      this.entries.set(id, 'read');
    }
  }

  private markGroup(step: Extract<StreamStep, { group: Bytes }>): void {
    const { kind, id, group: name } = step;
    const marks: GroupMarks = this.groups.get(name) ?? {
      hasMoved: false,
      pending: new Map(),
      settled: new Map(),
      consumers: new Set(),
    };
    this.groups.set(name, marks);
    if ('consumer' in step) marks.consumers.add(step.consumer);
    if (kind === 'stream.group' || kind === 'stream.move') marks.hasMoved = true;
    else if (kind === 'stream.settle') marks.settled.set(id, step.consumer);
    else marks.pending.set(id, kind === 'stream.busy' ? 'read' : 'written');
  }
}
