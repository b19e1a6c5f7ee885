/** Runs lines on one journalled server, and writes down what each did. */
import type { Bytes } from '../engine/bytes.ts';
import type { Collection } from '../engine/inspect/stores.ts';
import { collectionBytes } from '../engine/memory/usage.ts';
import { OverBudget, Tracer } from '../engine/runtime/tracer.ts';
import { LineRecord } from './line-record.ts';
import { Runner } from './runner.ts';
import { LineError, type Statement } from './statement.ts';

/** A longer range would only push everything else out of the journal, so it runs unrecorded. */
const LONGEST_RECORDED_RANGE = 20_000;

export interface Limits {
  /** How many steps the line may take in all. */
  budget?: number;
  /** Called often during a long line, which is given up if the answer is false. */
  goesOn?: () => Promise<boolean>;
}

interface Run extends Limits {
  record: LineRecord;
  commands: number;
  argv: Bytes[];
  traces: Map<Bytes[], Tracer>;
  /** Holds a range's untraced commands to the budget too. */
  meter?: Tracer;
}

class GivenUp extends Error {}

let lastRecordId = 0;

export class Recorder {
  readonly runner = new Runner({
    reply: (reply, actor) => this.current?.record.deliver(reply, actor, this.current.argv),
    command: (argv, isLast) => this.beginCommand(this.current!, argv, isLast),
    pace: async () => {
      if ((await this.current!.goesOn?.()) === false) throw new GivenUp();
    },
  });
  readonly runtime = this.runner.server.runtime;
  /** The journal's position before any line. */
  readonly origin: number;
  private current: Run | undefined;

  constructor() {
    this.runtime.onMilestone = (source, milestone) => {
      const record = this.current?.record;
      if (!record) return;
      if (milestone.kind === 'value.convert') {
        const bytesAfter = Math.round(collectionBytes(source as Collection));
        record.conversions.set(source, {
          ...milestone,
          bytesAfter,
          iteration: this.current!.commands,
        });
      } else {
        record.expiries += 1;
      }
    };
    this.runtime.journal.start();
    this.origin = this.runtime.journal.position;
  }

  async record(statement: Statement, limits: Limits = {}): Promise<LineRecord> {
    const { runtime, runner } = this;
    const { actor } = runner;
    const { action } = statement;
    const record = new LineRecord(++lastRecordId, statement, actor.name);
    const meter = limits.budget ? new Tracer(runtime.journal, limits.budget) : undefined;
    const run: Run = { ...limits, record, commands: 0, argv: [], traces: new Map(), meter };
    const wasBlocked = actor.client.wait !== undefined;

    if (action.kind === 'send' && action.last - action.first > LONGEST_RECORDED_RANGE)
      runtime.journal.stop();
    this.current = run;
    runtime.tracer = meter;
    try {
      await runner.run(statement);
    } catch (error) {
      if (error instanceof LineError) record.problem = error.problem;
      else if (error instanceof GivenUp || error instanceof OverBudget) record.isUnfinished = true;
      else throw error;
    } finally {
      runtime.journal.start();
      runtime.tracer = undefined;
      this.current = undefined;
    }

    record.position = runtime.journal.position;
    if (action.kind === 'send' && actor.client.wait)
      record.waiting = wasBlocked ? 'queued' : 'blocked';
    for (const [argv, trace] of run.traces) record.focusOn(argv, trace, actor.client.db);
    return record;
  }

  /** Of a range, only the last command is traced. */
  private beginCommand(run: Run, argv: Bytes[], isLast: boolean): void {
    const trace = isLast ? new Tracer(this.runtime.journal, run.budget) : undefined;
    if (trace) {
      run.traces.set(argv, trace);
      this.runtime.journal.start();
    }
    run.commands += 1;
    run.argv = argv;
    this.runtime.tracer = trace ?? run.meter;
  }
}
