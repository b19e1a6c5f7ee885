/**
 * Keeps a server in step with a scenario's text. After an edit it goes back to the first line that
 * changed (along the journal if that reaches, else by starting again) and runs from there.
 */
import type { Bytes } from '../engine/bytes.ts';
import { Tracer } from '../engine/runtime/tracer.ts';
import { type Focus, LineRecord } from './line-record.ts';
import { parseScenario } from './parse.ts';
import { Runner } from './runner.ts';
import { LineError, type Statement } from './statement.ts';

/** A longer range would only push everything else out of the journal, so it runs unrecorded. */
const LONGEST_RECORDED_RANGE = 20_000;
/** Traces are large. A line further back than this is run again if its picture is needed. */
const TRACES_KEPT = 50;

/** Thrown through the runner when the line that it is running has been edited away. */
class Superseded extends Error {}

function commonPrefixLength(a: string, b: string): number {
  if (b.startsWith(a)) return a.length;
  let length = 0;
  while (length < a.length && a[length] === b[length]) length += 1;
  return length;
}

export class Timeline {
  runner = this.start();
  records: LineRecord[] = [];

  /** The text that `records` were parsed from, and the latest text asked for. */
  private text = '';
  private wanted = '';
  private catchingUp: Promise<void> | undefined;
  private lastId = 0;
  private readonly traced: LineRecord[] = [];
  private current: { record: LineRecord; argv: Bytes[]; traces: Tracer[] } | undefined;

  /** `breathe` is called often, and may hold the run up to let messages in. */
  constructor(private readonly breathe: () => Promise<void> | undefined = () => undefined) {}

  get isRunning(): boolean {
    return this.catchingUp !== undefined;
  }

  /** The latest line that dealt with a key. */
  get focus(): Focus | undefined {
    return this.records.findLast((record) => record.touchedKey)?.focus;
  }

  /** Resolves when the server has caught up with the latest text given, which may be a later one. */
  follow(text: string): Promise<void> {
    this.wanted = text;
    return (this.catchingUp ??= this.catchUp());
  }

  private start(): Runner {
    const runner: Runner = new Runner({
      reply: (reply, actor) => this.current?.record.deliver(reply, actor, this.current.argv),
      command: (argv, isLast) => {
        runtime.tracer = isLast ? new Tracer(runtime.journal) : undefined;
        this.current!.argv = argv;
        if (runtime.tracer) this.current!.traces.push(runtime.tracer);
      },
      pace: () => this.pace(),
    });
    const { runtime } = runner.server;
    runtime.onMilestone = (source, milestone) => {
      if (milestone.kind === 'value.convert')
        this.current?.record.conversions.set(source, milestone);
    };
    runtime.journal.start();
    return runner;
  }

  private async pace(): Promise<void> {
    await this.breathe();
    const { end } = this.current!.record.statement;
    if (this.wanted !== this.text && commonPrefixLength(this.text, this.wanted) < end)
      throw new Superseded();
  }

  private async catchUp(): Promise<void> {
    try {
      do {
        this.rewind(this.unchangedCount());
        const text = (this.text = this.wanted);
        for (const statement of parseScenario(text, this.records.at(-1)?.statement)) {
          await this.run(statement);
          await this.breathe();
          if (this.wanted !== text) break;
        }
        // Lets `follow` store this promise before it is cleared, even when there was nothing to run.
        await Promise.resolve();
      } while (this.wanted !== this.text);
    } finally {
      this.catchingUp = undefined;
    }
  }

  private unchangedCount(): number {
    const { records } = this;
    if (this.wanted === this.text) return records.length;
    const same = commonPrefixLength(this.text, this.wanted);
    let count = records.findLastIndex(({ statement }) => statement.end <= same) + 1;
    // An unclosed `<<` body runs to the end of the text, and the new text may close it.
    if (count === records.length && records.at(-1)?.statement.action.kind === 'invalid') count -= 1;

    const focused = records.findLastIndex((record, index) => index < count && record.touchedKey);
    return focused !== -1 && !records[focused].focus ? focused : count;
  }

  private rewind(count: number): void {
    if (count === this.records.length) return;
    const { journal } = this.runner.server.runtime;
    const { position } = this.records[count];
    if (count > 0 && journal.reaches(position)) {
      journal.moveTo(position);
      this.records.length = count;
    } else {
      this.runner = this.start();
      this.records = [];
    }
  }

  private async run(statement: Statement): Promise<void> {
    const { actor, server } = this.runner;
    const { runtime } = server;
    const { action } = statement;
    const record = new LineRecord(++this.lastId, statement, actor.name, runtime.journal.position);
    const traces: Tracer[] = [];
    const wasBlocked = actor.client.wait !== undefined;
    this.records.push(record);
    this.current = { record, argv: [], traces };

    if (action.kind === 'send' && action.last - action.first > LONGEST_RECORDED_RANGE)
      runtime.journal.stop();
    try {
      await this.runner.run(statement);
    } catch (error) {
      if (error instanceof LineError) record.problem = error.problem;
      else if (!(error instanceof Superseded)) throw error;
    } finally {
      runtime.journal.start();
      runtime.tracer = undefined;
      this.current = undefined;
    }

    if (action.kind === 'send' && actor.client.wait)
      record.waiting = wasBlocked ? 'queued' : 'blocked';
    for (const trace of traces) record.focusOn(trace);
    if (record.focus) this.dropOldTraces(record);
  }

  private dropOldTraces(latest: LineRecord): void {
    if (this.traced.push(latest) > TRACES_KEPT) this.traced.shift()!.focus = undefined;
  }
}
