/** What one line did: the replies that arrived while it ran, and what the picture needs of it. */
import type { Bytes } from '../engine/bytes.ts';
import type { Converted } from '../engine/inspect/conversion.ts';
import { errorText, type Protocol, type Reply } from '../engine/protocol/reply.ts';
import type { Tracer } from '../engine/runtime/tracer.ts';
import type { Database } from '../engine/server/database.ts';
import type { Actor } from './actor.ts';
import { type Hint, hintFor } from './hints.ts';
import type { Problem } from './problems.ts';
import type { Statement } from './statement.ts';

export interface Delivery {
  client: string;
  protocol: Protocol;
  reply: Reply;
  isFirstError: boolean;
  hint?: Hint;
}

/** The key that a line dealt with, and the trace of its last command. */
export interface Focus {
  db: Database;
  /** Absent for a command that went through the keyspace, as SCAN does. */
  key?: Bytes;
  argv: Bytes[];
  trace: Tracer;
  conversions: Map<object, Converted>;
}

/** A `@repeat` may have a million replies. Only so many are kept, with the last and the first error. */
const DELIVERIES_KEPT = 8;

export class LineRecord {
  readonly deliveries: Delivery[] = [];
  deliveryCount = 0;
  errorCount = 0;
  /** Why the line could not be run. */
  problem: Problem | undefined;
  /** Whether the line was given up halfway, because it passed its budget or was edited away. */
  isUnfinished = false;
  /** Whether the line left its client blocked, or found it so and had to queue. */
  waiting: 'blocked' | 'queued' | undefined;
  /** The focus is dropped once it is far in the past; `touchedKey` stays. */
  focus: Focus | undefined;
  touchedKey = false;
  readonly conversions = new Map<object, Converted>();
  expiries = 0;
  /** The journal's position once the line had run. */
  position = 0;
  private firstErrorAt: number | undefined;

  constructor(
    readonly id: number,
    readonly statement: Statement,
    readonly client: string,
  ) {}

  deliver(reply: Reply, { name, client }: Actor, argv: Bytes[]): void {
    this.deliveryCount += 1;
    const error = errorText(reply);
    const isFirstError = error !== undefined && ++this.errorCount === 1;
    const hint = isFirstError && argv.length > 0 ? hintFor(client.db, argv, error) : undefined;
    const lastIsFirstError = this.firstErrorAt === this.deliveries.length - 1;
    if (this.deliveries.length >= DELIVERIES_KEPT && !lastIsFirstError) this.deliveries.pop();
    if (isFirstError) this.firstErrorAt = this.deliveries.length;
    this.deliveries.push({ client: name, protocol: client.protocol, reply, isFirstError, hint });
  }

  /** The picture goes to the first key written, or else to the first key read. */
  focusOn(argv: Bytes[], trace: Tracer, clientDb: Database): void {
    const isScan = trace.count(clientDb.keys, 'dict.scan') > 0;
    const event = trace.eventsOf('key.write').at(0) ?? trace.eventsOf('key.read').at(0);
    if (!event && !isScan) return;
    const { db, key } = isScan
      ? { db: clientDb, key: undefined }
      : { db: event!.source as Database, key: event!.step.key };
    this.focus = { db, key, argv, trace, conversions: this.conversions };
    this.touchedKey = true;
  }
}
