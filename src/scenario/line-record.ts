/** What one line did: the replies that arrived while it ran, and what the picture needs of it. */
import type { Bytes } from '../engine/bytes.ts';
import { keyIndexes } from '../engine/commands/command.ts';
import { findCommand } from '../engine/commands/table.ts';
import type { Converted } from '../engine/inspect/conversion.ts';
import { errorText, type Protocol, type Reply } from '../engine/protocol/reply.ts';
import { Tracer } from '../engine/runtime/tracer.ts';
import type { Database } from '../engine/server/database.ts';
import { ranIntoLimit } from '../engine/server/memory-limit.ts';
import type { Actor } from './actor.ts';
import { noCost } from './cost.ts';
import { type Hint, hintFor, trailingComment } from './hints.ts';
import type { Problem } from './problems.ts';
import type { Progress } from './programs.ts';
import type { Request } from './runner.ts';
import type { Statement } from './statement.ts';

export interface Delivery {
  client: string;
  protocol: Protocol;
  reply: Reply;
  isFirstError: boolean;
  /** The command that it answers, if that is a program's and so stands on no line. */
  argv?: Bytes[];
  hint?: Hint;
}

/** One arrow between a client and the server. */
export type Message = { client: string } & (
  | { argv: Bytes[]; joinsTrip: boolean }
  | { reply: Reply }
);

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
const MESSAGES_KEPT = 24;

export class LineRecord {
  readonly deliveries: Delivery[] = [];
  /** The first few commands and replies, in order. */
  readonly messages: Message[] = [];
  readonly cost = noCost();
  /** Where the program stood after a `@step` or a `@finish`. */
  progress: Progress | undefined;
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

  note(message: Message): void {
    if (this.messages.length < MESSAGES_KEPT) this.messages.push(message);
  }

  deliver(reply: Reply, { name, client }: Actor, argv: Bytes[]): void {
    this.deliveryCount += 1;
    this.note({ client: name, reply });
    const error = errorText(reply);
    const isFirstError = error !== undefined && ++this.errorCount === 1;
    let hint: Hint | undefined;
    if (isFirstError && argv.length > 0) hint = hintFor(client.db, argv, error);
    else if (this.deliveryCount === 1 && this.statement.source.includes(' # '))
      hint = trailingComment(argv);
    const lastIsFirstError = this.firstErrorAt === this.deliveries.length - 1;
    if (this.deliveries.length >= DELIVERIES_KEPT && !lastIsFirstError) this.deliveries.pop();
    if (isFirstError) this.firstErrorAt = this.deliveries.length;
    this.deliveries.push({
      client: name,
      protocol: client.protocol,
      reply,
      isFirstError,
      hint,
      argv: this.statement.action.kind === 'step' && argv.length > 0 ? argv : undefined,
    });
  }

  /** After a long program the picture still moves to its last key, with nothing marked. */
  focusOnUntraced({ argv, actor: { client } }: Request): void {
    const command = findCommand(argv);
    const key = command && argv[keyIndexes(command, argv)[0]];
    const trace = new Tracer(client.runtime.journal);
    this.focus = { db: client.db, key, argv, trace, conversions: new Map() };
    this.touchedKey = true;
  }

  /** The picture goes to the first key written, or else to the first key read. */
  focusOn(argv: Bytes[], trace: Tracer, clientDb: Database): void {
    const isScan =
      trace.count(clientDb.keys, 'dict.scan') + trace.count(clientDb.keys, 'dict.visit') > 0;
    const event = trace.eventsOf('key.write').at(0) ?? trace.eventsOf('key.read').at(0);
    if (!event && !isScan && !ranIntoLimit(trace)) return;
    const { db, key } =
      isScan || !event
        ? { db: clientDb, key: undefined }
        : { db: event.source as Database, key: event.step.key };
    this.focus = { db, key, argv, trace, conversions: this.conversions };
    this.touchedKey = true;
  }
}
