/**
 * Keeps a server in step with a scenario's text and a position in it. It moves along the journal
 * where that reaches, and otherwise starts again and replays.
 */
import type { Focus, LineRecord } from './line-record.ts';
import type { Position } from './link.ts';
import { parseScenario } from './parse.ts';
import { Recorder } from './recorder.ts';
import type { Runner } from './runner.ts';
import type { Statement } from './statement.ts';

/** Traces are large. Past this many steps the oldest go, and a line is run again to get its own back. */
const STEPS_KEPT = 400_000;

function commonPrefixLength(a: string, b: string): number {
  if (b.startsWith(a)) return a.length;
  let length = 0;
  while (length < a.length && a[length] === b[length]) length += 1;
  return length;
}

export interface TimelineHost {
  /** Called often. It may hold the run up, to let messages in. */
  breathe?: () => Promise<void> | undefined;
  /** Called before each line, and with nothing once the last has run. */
  running?: (statement?: Statement) => void;
}

export class Timeline {
  /** One for each statement of the text, whether or not it is in force. */
  readonly records: LineRecord[] = [];
  /** How many records are in force. */
  count = 0;
  /** The first part of the next record's range, when the position is inside it. */
  partial: LineRecord | undefined;

  private recorder = new Recorder();
  /** How many records the journal holds. Those past `count` are undone, and can be redone. */
  private journalled = 0;
  /** The text that `records` were parsed from. */
  private text = '';
  private wanted: { text: string; position: Position } = { text: '', position: {} };
  private catchingUp: Promise<void> | undefined;
  private readonly traced: LineRecord[] = [];
  private stepsKept = 0;

  constructor(private readonly host: TimelineHost = {}) {}

  get runner(): Runner {
    return this.recorder.runner;
  }

  get isRunning(): boolean {
    return this.catchingUp !== undefined;
  }

  /** The last line in force that is not a comment. */
  get latest(): LineRecord | undefined {
    const index = this.lastBefore(
      this.count,
      ({ statement }) => statement.action.kind !== 'comment',
    );
    return this.partial ?? this.records[index];
  }

  /** That of the latest line in force that dealt with a key. */
  get focus(): Focus | undefined {
    const index = this.lastBefore(this.count, (record) => record.touchedKey);
    return this.partial?.focus ?? this.records[index]?.focus;
  }

  /** Resolves when the server has caught up with the latest request, which may be a later one. */
  follow(text: string, position: Position = {}): Promise<void> {
    this.wanted = { text, position };
    return (this.catchingUp ??= this.catchUp());
  }

  /**
   * Lets the caller run lines at the present position and look at the outcome, and then takes them
   * all back. `explore` must not wait for anything from outside, or a new text could overtake it.
   */
  async whatIf<Seen>(explore: (recorder: Recorder) => Promise<Seen>): Promise<Seen> {
    const { journal } = this.recorder.runtime;
    const { position } = journal;
    // The lines are written over whatever could have been redone.
    this.journalled = this.count;
    try {
      return await explore(this.recorder);
    } finally {
      if (journal.reaches(position)) journal.moveTo(position);
      else await this.follow(this.wanted.text, this.wanted.position);
    }
  }

  /** Resolves when no line is running. */
  async settled(): Promise<void> {
    while (this.catchingUp) await this.catchingUp;
  }

  private lastBefore(count: number, accepts: (record: LineRecord) => boolean): number {
    let index = count - 1;
    while (index >= 0 && !accepts(this.records[index])) index -= 1;
    return index;
  }

  private async catchUp(): Promise<void> {
    try {
      for (let goal; goal !== this.wanted;) {
        goal = this.wanted;
        this.partial = undefined;
        if (await this.runNewLines(goal.text)) await this.goTo(goal.position);
      }
      this.host.running?.();
    } finally {
      this.catchingUp = undefined;
    }
  }

  /** These three answer false when they were overtaken by a change of the text. */
  private async runNewLines(text: string): Promise<boolean> {
    this.forgetFrom(this.unchangedCount(text));
    this.text = text;
    let isAtEnd = false;
    for (const statement of parseScenario(text, this.records.at(-1)?.statement)) {
      isAtEnd ||= await this.seek(this.records.length);
      if (!isAtEnd || !(await this.run(statement))) return false;
    }
    return true;
  }

  private async seek(count: number): Promise<boolean> {
    const focused = this.lastBefore(count, (record) => record.touchedKey);
    const lacksTrace = focused !== -1 && !this.records[focused].focus;
    this.moveTo(Math.min(lacksTrace ? focused : count, this.journalled));
    while (this.count < count) {
      if (!(await this.run(this.records[this.count].statement))) return false;
    }
    return true;
  }

  private async run(statement: Statement): Promise<boolean> {
    const record = await this.record(statement);
    this.journalled = this.count;
    if (record.isUnfinished) return false;
    this.records[this.count] = record;
    this.journalled = ++this.count;
    this.keepTrace(record);
    await this.host.breathe?.();
    return this.wanted.text === this.text;
  }

  private record(statement: Statement): Promise<LineRecord> {
    this.host.running?.(statement);
    return this.recorder.record(statement, { goesOn: () => this.keeps(statement) });
  }

  private async keeps({ end }: Statement): Promise<boolean> {
    await this.host.breathe?.();
    const { text } = this.wanted;
    return text === this.text || commonPrefixLength(this.text, text) >= end;
  }

  private async goTo({ line = Infinity, iteration = Infinity }: Position): Promise<void> {
    const last = this.lastBefore(this.records.length, ({ statement }) => statement.line <= line);
    const statement = this.records.at(last)?.statement;
    const send = last !== -1 && statement?.action.kind === 'send' ? statement.action : undefined;
    if (!send || iteration < 1 || iteration > send.last - send.first) {
      await this.seek(last + 1);
    } else if (await this.seek(last)) {
      const shortened = { ...statement!, action: { ...send, last: send.first + iteration - 1 } };
      this.journalled = this.count;
      this.partial = await this.record(shortened);
    }
  }

  private unchangedCount(text: string): number {
    const { records } = this;
    if (text === this.text) return records.length;
    const same = commonPrefixLength(this.text, text);
    const count = this.lastBefore(records.length, ({ statement }) => statement.end <= same) + 1;
    // An unclosed `<<` body runs to the end of the text, and the new text may close it.
    const isOpen = count === records.length && records.at(-1)?.statement.action.kind === 'invalid';
    return isOpen ? count - 1 : count;
  }

  private forgetFrom(count: number): void {
    this.records.length = count;
    this.count = Math.min(this.count, count);
    this.journalled = Math.min(this.journalled, count);
  }

  private moveTo(count: number): void {
    const { origin, runtime } = this.recorder;
    const position = count === 0 ? origin : this.records[count - 1].position;
    if (runtime.journal.reaches(position)) {
      runtime.journal.moveTo(position);
      this.count = count;
    } else {
      this.recorder = new Recorder();
      this.count = this.journalled = 0;
    }
  }

  private keepTrace(record: LineRecord): void {
    if (!record.focus) return;
    this.traced.push(record);
    this.stepsKept += record.focus.trace.size;
    if (this.stepsKept <= STEPS_KEPT) return;
    for (const old of this.traced.splice(0, this.traced.length >> 1)) {
      this.stepsKept -= old.focus!.trace.size;
      old.focus = undefined;
    }
  }
}
