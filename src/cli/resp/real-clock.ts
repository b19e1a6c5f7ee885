import type { Server } from '../../engine/server/server.ts';

/** The longest delay that `setTimeout` takes. */
const MAX_DELAY = 2 ** 31 - 1;

/** Keeps the engine's clock up with the wall clock, and wakes only when something is due. */
export class RealClock {
  private timer: NodeJS.Timeout | undefined;
  private dueAt = Infinity;

  constructor(
    private readonly server: Server,
    private readonly onWake: () => void,
  ) {
    server.runtime.now = Date.now();
  }

  /** If the wall clock is set back, the engine's stands still until it has been caught up with. */
  catchUp(): void {
    const now = Date.now();
    while (this.server.runtime.now < now) this.server.advance(now);
  }

  /** Call after commands have run, since they may have set a deadline. */
  schedule(): void {
    const dueAt = Math.min(this.server.nextTick, this.server.blocking.nextDeadline);
    if (dueAt >= this.dueAt) return;
    this.stop();
    this.dueAt = dueAt;
    const wake = () => {
      this.dueAt = Infinity;
      this.catchUp();
      this.onWake();
    };
    this.timer = setTimeout(wake, Math.min(Math.max(dueAt - Date.now(), 0) + 1, MAX_DELAY));
  }

  stop(): void {
    clearTimeout(this.timer);
    this.dueAt = Infinity;
  }
}
