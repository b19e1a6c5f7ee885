/** What the learner can do. Whatever changes the server's state does so by changing the text. */
import { dropLater, insert, rebind, waitOneSecond } from '../../scenario/editing.ts';
import type { Position, Shared, ViewChoice } from '../../scenario/link.ts';
import { splitLine } from '../../scenario/words.ts';
import { download } from '../files.ts';
import { beforeHalt } from './halts.ts';
import { newWork, type Saved } from './library.ts';
import { getState, LINES_AT_A_TIME, type Playground, setState } from './store.ts';

/** A view that the learner picked lasts for as long as the commands stay on its key. */
export function viewAfter(lines: string): ViewChoice {
  const { view, frame } = getState();
  const stage = frame?.stage;
  const staysOnKey = splitLine(lines).words.some((word) => word.value === stage?.key);
  if (stage?.lab) return view;
  return staysOnKey && stage?.views[0] !== 'plan' ? { view: view.view } : {};
}

export function run(lines: string, view = viewAfter(lines)): void {
  setState({ ...insert(beforeHalt(getState()), lines), view });
}

/** Runs the line at the prompt. It does just what its ghost showed, so that turns solid without waiting for the engine. */
export function sendDraft(): void {
  const { draft, preview } = getState();
  const { stage, line } = preview;
  setState({
    ...insert(beforeHalt(getState()), draft.trim()),
    view: viewAfter(draft),
    draft: '',
    preview:
      stage && line === draft ? { ...preview, stage: { ...stage, isGhost: false } } : preview,
  });
}

/** What a lab's slider does. The scenario replays from that line. */
export const setName = (name: string, value: string): void =>
  setState(rebind(beforeHalt(getState()), name, value));

export const wait = (duration: string): void => run(`@wait ${duration}`, getState().view);
export const tick = (): void => setState(waitOneSecond(beforeHalt(getState())));
export const dropLaterLines = (): void => setState(dropLater(getState()));

/** Puts a line at the prompt, for the learner to finish or send. */
export function propose(draft: string): void {
  setState({ draft });
  document.getElementById('prompt')?.focus();
}

export const look = (change: ViewChoice): void =>
  setState(({ view }) => ({ view: { ...view, ...change } }));

export const showKey = (key: string): void =>
  setState(({ position }) => ({
    view: { key },
    position: { ...position, step: undefined },
    pane: 'picture',
  }));

export const moveWithin = (change: Position): void =>
  setState(({ position }) => ({ position: { ...position, ...change } }));

/** One past the last step is the result. The picture must be free to follow the step, so a pan ends. */
export function stepTo(step: number, stepCount: number): void {
  setState(({ position, view }) => ({
    position: { ...position, step: step < stepCount ? step : undefined },
    view: { ...view, anchor: undefined, halvings: undefined },
  }));
}

/** Stands after the first `passed` stops of the timeline. */
export function travel(passed: number): void {
  const lines = getState().frame?.history.lines ?? [];
  setState({
    position: passed >= lines.length ? {} : { line: lines[passed - 1] ?? 0 },
    view: getState().frame?.stage?.lab ? getState().view : {},
  });
}

/** Stands inside the range that is the last line in force. Past its end is the whole of it. */
export function goToIteration(iteration: number): void {
  const { history, laterCount } = getState().frame!;
  const line = history.lines[history.passed - 1];
  const isWhole = iteration >= (history.range?.length ?? 1);
  setState({
    position: isWhole ? { line: laterCount > 0 ? line : undefined } : { line, iteration },
  });
}

/** Opens a scenario as new work. What was open is in the library already, if it was the learner's own. */
export function open({ text, view, position }: Shared, more: Partial<Playground> = {}): void {
  const fresh = {
    draft: '',
    lineLimit: LINES_AT_A_TIME,
    notice: undefined,
    work: newWork(),
    prepared: '',
  };
  setState({ text, view, position, ...fresh, ...more });
}

export const openPrepared = (shared: Shared): void => open(shared, { prepared: shared.text });
export const openText = (text: string): void => openPrepared({ text, view: {}, position: {} });
export const openSaved = (saved: Saved): void =>
  open(saved, { work: { id: saved.id, revision: saved.revision } });

export const downloadScenario = (): void => download(getState().text, 'scenario.redis');
