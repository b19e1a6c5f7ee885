/** Shows how a long run is getting on, and turns a stop, a hang or a crash into a halt. */
import { LONGEST_SILENCE_MS } from '../../scenario/pulse.ts';
import type { Activity, Task } from '../../worker/activity.ts';
import { supervisor } from '../../worker/connect.ts';
import { type Busy, TICK_MS } from '../../worker/supervisor.ts';
import { type Cause, haltOf, recallHalts, rememberHalts, runnableText } from './halts.ts';
import { getState, setState, usePlayground } from './store.ts';

/** From here on a run shows its progress, and is written down in case it takes the whole tab with it. */
const LONG_RUN_MS = 500;
const SUSPECT_SILENCE_MS = 1000;
/** How long the worker gets to leave a line by itself, which saves replaying those before it. */
const GRACE_MS = { stopped: 250, edited: 2000 };
/** What was taken for a hang may only be slow, so each further try waits this many times as long. */
const PATIENCE_GROWTH = 4;

let unwantedFor = 0;
let isSuspectStored = false;

/** The new generation makes the page ask for a frame, which replays the scenario. */
const replay = () => setState({ generation: supervisor.generation });

function halt(activity: Activity, cause: Cause, message?: string): void {
  const { text, halts } = getState();
  const found = haltOf(text, activity, cause);
  if (found) setState({ halts: { ...halts, [activity.task]: { ...found, message } } });
}

function busy(progress?: Busy): void {
  const state = getState();
  const suspect = progress && haltOf(runnableText(state), progress.activity, 'interrupted');
  unwantedFor = progress && !suspect ? unwantedFor + TICK_MS : 0;
  if (unwantedFor > GRACE_MS[state.halts.line ? 'stopped' : 'edited']) {
    supervisor.end();
    replay();
  } else if (!progress) {
    if (isSuspectStored) rememberHalts(state.halts);
    isSuspectStored = false;
    if (state.progress) setState({ progress: undefined });
  } else if (progress.milliseconds >= LONG_RUN_MS) {
    if (suspect) rememberHalts({ ...state.halts, [progress.activity.task]: suspect });
    isSuspectStored = true;
    setState({ progress });
  }
}

function failed(activity: Activity | undefined, message?: string): void {
  // With nothing more to hold back, a replay would only fail again.
  if (!activity || (activity.task !== 'line' && getState().halts[activity.task]))
    return setState({
      isRunning: false,
      notice: { kind: 'fault', message: message ?? 'no answer' },
    });
  halt(activity, message === undefined ? 'hung' : 'failed', message);
  replay();
}

export function stop(): void {
  const { activity } = supervisor;
  if (!activity) return;
  if (activity.task !== 'line') supervisor.end();
  halt(activity, 'stopped');
  replay();
}

export function tryAgain(task: Task): void {
  const { halts, position } = getState();
  if (halts[task]?.cause === 'hung') supervisor.patience *= PATIENCE_GROWTH;
  setState({ halts: { ...halts, [task]: undefined }, position: task === 'line' ? {} : position });
}

export function removeHaltedLine(): void {
  const { text, halts } = getState();
  const { start, source } = halts.line!;
  const later = text.slice(start + source.length).replace(/^.*\r?\n?/, '');
  setState({
    text: text.slice(0, start).replace(/[^\S\n]+$/, '') + later,
    position: {},
    halts: { ...halts, line: undefined },
  });
}

export function recoverFromFaults(): void {
  supervisor.watcher = { busy, failed };
  setState({ halts: recallHalts(getState().text) });
  // Work that was getting on when the learner left is under no suspicion.
  addEventListener('pagehide', () => {
    const { progress, halts } = getState();
    if (progress && progress.silentFor < SUSPECT_SILENCE_MS) rememberHalts(halts);
  });
  usePlayground.subscribe((state, before) => {
    if (state.text !== before.text) supervisor.patience = LONGEST_SILENCE_MS;
    if (state.halts !== before.halts && state.work === before.work) rememberHalts(state.halts);
  });
}
