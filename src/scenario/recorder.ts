/** Runs lines on one journalled server, and writes down what each did. */
import type { Bytes } from '../engine/bytes.ts';
import { collectionBytes } from '../engine/memory/usage.ts';
import type { Reply } from '../engine/protocol/reply.ts';
import type { Milestone } from '../engine/runtime/runtime.ts';
import { OverBudget, Tracer } from '../engine/runtime/tracer.ts';
import type { Value } from '../engine/values/value.ts';
import type { Actor } from './actor.ts';
import { countReply, countRequest, countWork } from './cost.ts';
import { LineRecord } from './line-record.ts';
import { type Request, Runner } from './runner.ts';
import { LineError, type Statement } from './statement.ts';

/** More commands would only push everything else out of the journal, so the rest run bare. */
const MOST_COMMANDS_RECORDED = 20_000;

export interface Limits {
  /** How many steps the line may take in all. */
  budget?: number;
  /** Journals and counts every command, however many there are. */
  isThorough?: boolean;
  /** Called often during a long line, which is given up if the answer is false. */
  goesOn?: () => Promise<boolean>;
}

interface Run extends Limits {
  record: LineRecord;
  request?: Request;
  /** The traces since the last command that had none. */
  traces: Map<Bytes[], Tracer>;
  /** Counts the steps of the commands that are not traced. */
  meter: Tracer;
  /** What the present command's tracer had spent when the command began. */
  spentBefore: number;
}

class GivenUp extends Error {}

let lastRecordId = 0;

export class Recorder {
  readonly runner = new Runner({
    reply: (reply, actor) => this.current && this.noteReply(this.current, reply, actor),
    command: (request) => this.beginCommand(this.current!, request),
    pace: async () => {
      if ((await this.current!.goesOn?.()) === false) throw new GivenUp();
    },
  });
  readonly runtime = this.runner.server.runtime;
  /** The journal's position before any line. */
  readonly origin: number;
  private current: Run | undefined;

  constructor() {
    this.runtime.onMilestone = (source, milestone) =>
      this.current && this.noteMilestone(this.current.record, source, milestone);
    this.runtime.journal.start();
    this.origin = this.runtime.journal.position;
  }

  async record(statement: Statement, limits: Limits = {}): Promise<LineRecord> {
    const { runtime, runner } = this;
    const { action } = statement;
    const name = 'client' in action ? action.client : runner.actor.name;
    const actorNow = () => runner.actors.find((actor) => actor.name === name);
    const record = new LineRecord(++lastRecordId, statement, name);
    const meter = new Tracer(runtime.journal, limits.budget, 0);
    const run: Run = { ...limits, record, traces: new Map(), meter, spentBefore: 0 };
    const wasBlocked = actorNow()?.client.wait !== undefined;

    this.current = run;
    runtime.tracer = limits.budget ? meter : undefined;
    try {
      await runner.run(statement);
    } catch (error) {
      if (error instanceof LineError) record.problem = error.problem;
      else if (error instanceof GivenUp || error instanceof OverBudget) record.isUnfinished = true;
      else throw error;
    } finally {
      this.endCommand(run);
      runtime.journal.start();
      runtime.tracer = undefined;
      this.current = undefined;
    }

    record.position = runtime.journal.position;
    const { client, program } = actorNow() ?? runner.actor;
    const sends = action.kind === 'send' || action.kind === 'step';
    if (sends && client.wait) record.waiting = wasBlocked ? 'queued' : 'blocked';
    if (action.kind === 'step') record.progress = program?.progress;
    if (run.request && run.traces.size === 0) record.focusOnUntraced(run.request);
    for (const [argv, trace] of run.traces) record.focusOn(argv, trace, client.db);
    return record;
  }

  private beginCommand(run: Run, request: Request): void {
    const { runtime } = this;
    const { cost } = run.record;
    const { argv, isTraced, joinsTrip, actor } = request;
    this.endCommand(run);
    run.request = request;
    if (++cost.commands === MOST_COMMANDS_RECORDED && !run.isThorough && !run.budget) {
      cost.isPartial = true;
      runtime.journal.stop();
    }
    if (!cost.isPartial) countRequest(cost, argv, joinsTrip);
    run.record.note({ client: actor.name, argv, joinsTrip });

    if (isTraced) {
      runtime.journal.start();
      run.traces.set(argv, (runtime.tracer = new Tracer(runtime.journal, run.budget)));
    } else {
      if (run.traces.size > 0) run.traces.clear();
      runtime.tracer = cost.isPartial ? undefined : run.meter;
    }
    run.spentBefore = runtime.tracer?.spent ?? 0;
  }

  private endCommand({ record, request, spentBefore }: Run): void {
    const { tracer } = this.runtime;
    if (request && tracer) countWork(record.cost, request.argv, tracer.spent - spentBefore);
  }

  private noteReply({ record, request }: Run, reply: Reply, actor: Actor): void {
    if (!record.cost.isPartial) countReply(record.cost, reply, actor.client.protocol);
    record.deliver(reply, actor, request?.actor === actor ? request.argv : []);
  }

  private noteMilestone(record: LineRecord, source: object, milestone: Milestone): void {
    if (milestone.kind !== 'value.convert') {
      record.expiries += 1;
      return;
    }
    // Weighing the new structure is our own work, and none of the command's.
    const { tracer } = this.runtime;
    this.runtime.tracer = undefined;
    const value = source as Value;
    const bytesAfter = value.type === 'string' ? value.size : Math.round(collectionBytes(value));
    this.runtime.tracer = tracer;
    record.conversions.set(source, { ...milestone, bytesAfter, iteration: record.cost.commands });
  }
}
