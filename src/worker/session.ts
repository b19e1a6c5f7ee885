/** All that the page can ask of the engine. Everything that crosses this boundary is plain data. */
import { proxy } from 'comlink';
import { findCommand, loadCommands } from '../engine/commands/table.ts';
import { inspectKeyTree, type KeyTree, type TreeRequest } from '../engine/inspect/key-tree.ts';
import { type LabCall, type LabReport, type LabRequest, loadLab } from '../labs/registry.ts';
import type { Assistance } from '../scenario/assist/assist.ts';
import type { Position } from '../scenario/link.ts';
import { Timeline } from '../scenario/timeline.ts';
import { type Activity, activityOf, type Task } from './activity.ts';
import { type History, historyOf } from './history.ts';
import { type Note, notesOn } from './notes.ts';
import { type Preview, preview } from './preview.ts';
import { setStage, type Stage, type StageRequest } from './stage.ts';
import { transcribe, type TranscriptLine } from './transcript.ts';

export interface FrameRequest extends StageRequest {
  text: string;
  position: Position;
  /** How many lines before the position to transcribe, and the ids of those that the page has. */
  lineLimit: number;
  knownLines: number[];
  isPictureHalted?: boolean;
}

export interface Frame {
  /** A number stands for a line that the page already has. */
  lines: (TranscriptLine | number)[];
  /** How many lines come before the first of `lines`, and how many of `lines` are in force. */
  earlierCount: number;
  inForce: number;
  /** The lines past the position, whether or not they are in `lines`. */
  laterCount: number;
  history: History;
  now: number;
  client: { name: string; db: number; isBlocked: boolean; inTransaction: boolean };
  clientCount: number;
  stage?: Stage;
}

const LATER_LINES = 30;

export class Session {
  private readonly timeline: Timeline;
  private labTurn: Promise<unknown> = Promise.resolve();
  private lastRequest: FrameRequest | undefined;

  /** What the engine is at when no line of the scenario is running. */
  private task: Exclude<Task, 'line'> = 'picture';

  constructor(
    breathe?: () => Promise<void> | undefined,
    private readonly announce?: (activity: Activity) => void,
  ) {
    this.timeline = new Timeline({
      breathe,
      running: (statement) => announce?.(statement ? activityOf(statement) : { task: this.task }),
    });
  }

  /** Runs the text and describes the result. Gives nothing if a later request came in meanwhile. */
  async frame(request: FrameRequest): Promise<Frame | undefined> {
    const { timeline } = this;
    this.lastRequest = request;
    await timeline.follow(request.text, request.position);
    if (request.view.view ?? timeline.runner.pinned.view) await loadCommands()?.catch(() => {});
    if (this.lastRequest !== request) return undefined;
    this.begin('picture');

    const { records, runner, partial } = timeline;
    const { client, name } = runner.actor;
    const count = timeline.count + (partial ? 1 : 0);
    const first = Math.max(count - request.lineLimit, 0);
    const known = new Set(request.knownLines);
    return {
      lines: records
        .slice(first, count + LATER_LINES)
        .map((record, index) => (partial && first + index === count - 1 ? partial : record))
        .map((record) => (known.has(record.id) ? record.id : transcribe(record))),
      earlierCount: first,
      inForce: count - first,
      laterCount: records.length - count,
      history: historyOf(timeline),
      now: client.runtime.now,
      client: {
        name,
        db: client.db.index,
        isBlocked: client.wait !== undefined,
        inTransaction: client.transaction !== undefined,
      },
      clientCount: runner.actors.length,
      stage: request.isPictureHalted
        ? undefined
        : setStage(runner, timeline.focus, request, request.position.step),
    };
  }

  /** Gives nothing while the scenario is still running: the state is not yet the one to build on. */
  async preview(line: string, request: StageRequest): Promise<Preview> {
    // Nothing may be fetched while a line waits to be taken back.
    const [name, subcommand] = line.trim().split(/\s+/);
    const command = findCommand([name, subcommand]);
    if (!command || command.prepare) await loadCommands()?.catch(() => {});
    if (this.timeline.isRunning) return {};
    this.begin('preview');
    return preview(this.timeline, line, request);
  }

  /** A lab's figures, at the present position. It may run lines of its own, and takes them back. */
  async lab<Name extends LabCall>(name: Name, request: LabRequest<Name>): Promise<LabReport<Name>> {
    const report = await loadLab(name).catch((error: unknown) => {
      this.begin('lab');
      throw error;
    });
    // One at a time, because a lab that outruns the journal has the scenario replayed.
    const turn = this.labTurn
      .then(() => this.timeline.settled())
      .then(() => {
        this.begin('lab');
        return report(this.timeline, request);
      });
    this.labTurn = turn.catch(() => {});
    return turn;
  }

  async classroom() {
    return proxy(new (await import('./classroom.ts')).Classroom());
  }

  async instructor() {
    return proxy(new (await import('./instructor.ts')).Instructor());
  }

  keys(request: TreeRequest): KeyTree {
    this.begin('picture');
    return inspectKeyTree(this.timeline.runner.actor.client.db, request);
  }

  /** Gives nothing if its code can't be fetched, since a line can be typed without help. */
  async assist(line: string, cursor: number): Promise<Assistance> {
    const module = await import('../scenario/assist/assist.ts').catch(() => undefined);
    const client = this.timeline.runner.actor.client;
    return module?.assist(client, line, cursor) ?? { completions: [], start: cursor, end: cursor };
  }

  notes(firstLine: number, lastLine: number, readable: boolean): Note[] {
    return notesOn(this.timeline.records, firstLine, lastLine, readable);
  }

  private begin(task: Session['task']): void {
    if (this.timeline.isRunning) return;
    this.task = task;
    this.announce?.({ task });
  }
}
