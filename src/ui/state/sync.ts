/** Asks the engine for a new frame or preview whenever something that they depend on changes. */
import { engine } from '../../worker/connect.ts';
import type { StageRequest } from '../../worker/stage.ts';
import { loadView } from '../views/registry.ts';
import { viewAfter } from './actions.ts';
import {
  getState,
  type Playground,
  scaleOf,
  setState,
  type ShownFrame,
  usePlayground,
} from './store.ts';

const FRAME_INPUTS = ['text', 'position', 'view', 'room', 'zoom', 'lineLimit'] as const;
/** A run that ends sooner than this needs no sign that it is under way. */
const PATIENCE_MS = 200;

let asked = 0;
let shown = 0;
/** The last request that made the frame on screen out of date. */
let outdatedAt = 0;

export function roomOf(state: Pick<Playground, 'room' | 'zoom'>): Omit<StageRequest, 'view'> {
  const { width, height } = state.room!;
  return { width: width / scaleOf(state), height: height / scaleOf(state) };
}

async function fetchFrame(state: Playground): Promise<ShownFrame | undefined> {
  const { text, position, view, lineLimit } = state;
  const known = new Map(state.frame?.lines.map((line) => [line.id, line]));
  const patience = setTimeout(() => setState({ isRunning: true }), PATIENCE_MS);
  const frame = await engine
    .frame({ text, position, view, lineLimit, knownLines: [...known.keys()], ...roomOf(state) })
    .finally(() => clearTimeout(patience));
  const lines = frame?.lines.map((line) => (typeof line === 'number' ? known.get(line)! : line));
  return frame && { ...frame, lines: lines!, moment: `line ${lines![frame.inForce - 1]?.id}` };
}

async function refresh(isFrameOutdated: boolean): Promise<void> {
  const state = getState();
  const turn = ++asked;
  if (isFrameOutdated) outdatedAt = turn;

  const frame = shown < outdatedAt ? await fetchFrame(state) : state.frame;
  if (!frame) return;
  const { draft } = state;
  const preview = draft.trim()
    ? await engine.preview(draft, { view: viewAfter(draft), ...roomOf(state) })
    : {};
  // A picture's code arrives before its data is shown, so that the old picture stands until then.
  await Promise.all([frame.stage, preview.stage].map((stage) => loadView(stage?.picture?.kind)));

  if (turn < shown) return;
  shown = turn;
  setState({ frame, preview, isRunning: false });
}

/** Resolves when the first frame is in. */
export function followEngine(): Promise<void> {
  return new Promise((resolve) => {
    usePlayground.subscribe((state, before) => {
      const isFrameOutdated = FRAME_INPUTS.some((input) => state[input] !== before[input]);
      if (state.frame) resolve();
      if (!state.room || (!isFrameOutdated && state.draft === before.draft)) return;
      refresh(isFrameOutdated).catch((error: Error) =>
        setState({ isRunning: false, notice: { kind: 'fault', message: error.message } }),
      );
    });
  });
}

/** Resolves when the frame on screen is that of the present text and position. */
export function whenShown(): Promise<void> {
  return new Promise((resolve) => {
    if (shown >= outdatedAt) return resolve();
    const leave = usePlayground.subscribe(() => {
      if (shown < outdatedAt) return;
      leave();
      resolve();
    });
  });
}
