import { Journal } from './journal.ts';
import { createStreams, type RandomStreams } from './random.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';
import type { ConversionStep, KeyStep } from './steps.ts';
import type { Tracer } from './tracer.ts';

/** 2026-01-01T00:00:00Z, where a scenario's clock starts. */
export const START_TIME = 1_767_225_600_000;

/** A promotion or an expiry: rare, and worth knowing of even when nothing is being traced. */
export type Milestone = ConversionStep | KeyStep;

/**
 * Everything that the engine is handed from outside: time, chance, settings, and the two observers.
 * With the same runtime inputs, the same commands always give the same results.
 */
export class Runtime {
  readonly random: RandomStreams;
  readonly settings: Settings = { ...DEFAULT_SETTINGS };
  /** Milliseconds since 1970. Only the server moves it. */
  now = START_TIME;
  /** Set by DEBUG, so that small list elements can be given plain nodes. 0 is the usual rule. */
  plainThreshold = 0;
  /** Report with `tracer?.report(…)`, which builds nothing when there is no tracer. */
  tracer: Tracer | undefined = undefined;
  onMilestone: ((source: object, milestone: Milestone) => void) | undefined = undefined;
  /** Called often during work that is long but sure to end: a script, or the ticks of a long wait. */
  onProgress: (() => void) | undefined = undefined;

  constructor(readonly journal = new Journal()) {
    this.random = createStreams(journal);
  }

  reseed(seed: number): void {
    for (const stream of Object.values(this.random)) stream.reseed(seed);
  }

  announce(source: object, milestone: Milestone): void {
    this.tracer?.report(source, milestone);
    this.onMilestone?.(source, milestone);
  }
}
