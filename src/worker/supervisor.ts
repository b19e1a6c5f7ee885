/** Keeps watch on the playground's worker, and ends one that is stuck or broken. The next call starts another. */
import type { Remote } from 'comlink';
import { LONGEST_SILENCE_MS } from '../scenario/pulse.ts';
import type { Activity, Report } from './activity.ts';
import type { Session } from './session.ts';

export const TICK_MS = 250;

/** What the calls fail with that a worker had not answered when it was ended. */
export class Abandoned extends Error {}

export interface Busy {
  activity: Activity;
  commands: number;
  /** Since the page last had all its answers. */
  milliseconds: number;
  silentFor: number;
}

export interface Watcher {
  /** Called at each tick while an answer is awaited, and with nothing once none is. */
  busy(state?: Busy): void;
  /** The worker was ended. It hung if there is no message, and never began if there is no activity. */
  failed(activity: Activity | undefined, message?: string): void;
}

interface Started {
  worker: Worker;
  session: Remote<Session>;
}

export class Supervisor {
  /** Counts the workers that were ended. The ids of lines mean nothing from one to the next. */
  generation = 0;
  patience = LONGEST_SILENCE_MS;
  activity: Activity | undefined;
  watcher: Watcher | undefined;

  private current: Started | undefined;
  private readonly awaited = new Set<(error: Abandoned) => void>();
  private timer: ReturnType<typeof setInterval> | undefined;
  private commands = 0;
  /** These add up ticks and don't read the clock, so that a computer's sleep is no silence. */
  private silentFor = 0;
  private busyFor = 0;

  constructor(private readonly start: () => Started) {
    this.connect();
  }

  ask<Answer>(call: (session: Remote<Session>) => Promise<Answer>): Promise<Answer> {
    const { session } = this.current ?? this.connect();
    this.timer ??= setInterval(() => this.tick(), TICK_MS);
    return new Promise((resolve, reject) => {
      this.awaited.add(reject);
      call(session).then(
        (answer) => {
          if (this.awaited.delete(reject) && this.awaited.size === 0) this.rest();
          resolve(answer);
        },
        // The engine may have been halfway through a change, so it can't be trusted any more.
        ({ message }: Error) => this.awaited.has(reject) && this.fail(message),
      );
    });
  }

  end(): void {
    this.current?.worker.terminate();
    this.current = this.activity = undefined;
    this.generation += 1;
    for (const reject of this.awaited) reject(new Abandoned());
    this.awaited.clear();
    this.rest();
  }

  private connect(): Started {
    const started = (this.current = this.start());
    started.worker.addEventListener('message', ({ data }: MessageEvent<Report>) => {
      if (this.current !== started) return;
      this.silentFor = 0;
      if ('commands' in data) this.commands = data.commands;
      else if ('activity' in data) [this.activity, this.commands] = [data.activity, 0];
    });
    started.worker.addEventListener('error', (event) => {
      event.preventDefault();
      if (this.current === started) this.fail(event.message ?? 'the engine could not be loaded');
    });
    return started;
  }

  private tick(): void {
    const { activity, commands } = this;
    // Until its first word, the worker's code is still on its way.
    if (!activity) return;
    this.busyFor += TICK_MS;
    this.silentFor += TICK_MS;
    if (this.silentFor > this.patience) this.fail();
    else
      this.watcher?.busy({
        activity,
        commands,
        milliseconds: this.busyFor,
        silentFor: this.silentFor,
      });
  }

  private rest(): void {
    clearInterval(this.timer);
    this.timer = undefined;
    if (this.busyFor > 0) this.watcher?.busy();
    this.silentFor = this.busyFor = 0;
  }

  private fail(message?: string): void {
    const { activity } = this;
    this.end();
    this.watcher?.failed(activity, message);
  }
}
