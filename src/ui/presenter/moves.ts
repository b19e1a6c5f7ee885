/** One key walks a whole scenario: through a command's steps to its result, and on to the next line. */
import { stepTo, travel } from '../state/actions.ts';
import { getState } from '../state/store.ts';
import { whenShown } from '../state/sync.ts';

function place() {
  const { frame, position } = getState();
  const stepCount = frame?.stage?.lab ? 0 : (frame?.stage?.story?.stepCount ?? 0);
  const { passed = 0, lines = [] } = frame?.history ?? {};
  return {
    stepCount,
    step: Math.min(position.step ?? stepCount, stepCount),
    passed,
    total: lines.length,
  };
}

const MOVES = {
  forward() {
    const { step, stepCount, passed, total } = place();
    if (step < stepCount) return stepTo(step + 1, stepCount);
    if (passed === total) return;
    travel(passed + 1);
    stepTo(0, Infinity);
  },
  back() {
    const { step, stepCount } = place();
    if (step > 0) stepTo(step - 1, stepCount);
    else MOVES.previousLine();
  },
  nextLine() {
    const { step, stepCount, passed } = place();
    if (step < stepCount) stepTo(stepCount, stepCount);
    else travel(passed + 1);
  },
  previousLine: () => travel(Math.max(place().passed - 1, 0)),
  start: () => travel(0),
  end: () => travel(Infinity),
};

export type Move = keyof typeof MOVES;

let turn = Promise.resolve();

/** Each move needs the picture that the one before it led to, so quick presses queue. */
export function move(name: Move): void {
  turn = turn.then(whenShown).then(MOVES[name]);
}

export function moveFor({ key, shiftKey }: KeyboardEvent): Move | undefined {
  // A presenter's clicker sends the page keys.
  if (key === 'ArrowRight' || key === 'PageDown') return shiftKey ? 'nextLine' : 'forward';
  if (key === 'ArrowLeft' || key === 'PageUp') return shiftKey ? 'previousLine' : 'back';
  return key === 'Home' ? 'start' : key === 'End' ? 'end' : undefined;
}
