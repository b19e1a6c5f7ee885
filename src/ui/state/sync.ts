/** Asks the engine for a new frame or preview whenever something that they depend on changes. */
import { supervisor } from '../../worker/connect.ts';
import type { Preview } from '../../worker/preview.ts';
import type { Stage, StageRequest } from '../../worker/stage.ts';
import { Abandoned } from '../../worker/supervisor.ts';
import { loadView } from '../views/registry.ts';
import { viewAfter } from './actions.ts';
import { runnableText } from './halts.ts';
import { recoverFromFaults } from './recovery.ts';
import {
  getState,
  type Playground,
  scaleOf,
  setState,
  type ShownFrame,
  usePlayground,
} from './store.ts';

const FRAME_INPUTS = [
  'text',
  'position',
  'view',
  'room',
  'zoom',
  'lineLimit',
  'halts',
  'generation',
] as const;
/** A run that ends sooner than this needs no sign that it is under way. */
const PATIENCE_MS = 200;

/** The slow parts of a picture are asked for once nothing has changed for this long. */
const LULL_MS = 250;

const isPartial = (stage?: Stage) => stage?.picture?.kind === 'plan' && !!stage.picture.isPartial;

let asked = 0;
let shown = 0;
/** The last request that made the frame on screen out of date. */
let outdatedAt = 0;

export function roomOf(state: Pick<Playground, 'room' | 'zoom'>): Omit<StageRequest, 'view'> {
  const { width, height } = state.room!;
  return { width: width / scaleOf(state), height: height / scaleOf(state) };
}

async function fetchFrame(state: Playground, isHasty: boolean): Promise<ShownFrame | undefined> {
  const { position, view, lineLimit, halts } = state;
  const { generation } = supervisor;
  const sent = state.frame?.generation === generation ? state.frame.lines : [];
  const known = new Map(sent.map((line) => [line.id, line]));
  const request = {
    text: runnableText(state),
    position,
    view,
    lineLimit,
    knownLines: [...known.keys()],
    isPictureHalted: halts.picture !== undefined,
    isHasty,
    ...roomOf(state),
  };
  const patience = setTimeout(() => setState({ isRunning: true }), PATIENCE_MS);
  const frame = await supervisor
    .ask((session) => session.frame(request))
    .finally(() => clearTimeout(patience));
  const lines = frame?.lines.map((line) => (typeof line === 'number' ? known.get(line)! : line));
  const moment = frame && `worker ${generation}, line ${lines![frame.inForce - 1]?.id}`;
  return frame && { ...frame, lines: lines!, generation, moment: moment! };
}

async function fetchPreview(state: Playground, isHasty: boolean): Promise<Preview> {
  const { draft, halts } = state;
  if (!draft.trim() || halts.picture) return {};
  if (halts.preview) return { isTooCostly: true };
  const request = { view: viewAfter(draft), isHasty, ...roomOf(state) };
  return supervisor.ask((session) => session.preview(draft, request));
}

async function refresh(isFrameOutdated: boolean, isHasty = true): Promise<void> {
  const state = getState();
  const turn = ++asked;
  if (isFrameOutdated) outdatedAt = turn;

  const frame = shown < outdatedAt ? await fetchFrame(state, isHasty) : state.frame;
  if (!frame) return;
  const preview = await fetchPreview(state, isHasty);
  // A picture's code arrives before its data is shown, so that the old picture stands until then.
  // One whose code does not arrive fails when it is drawn, and the stage says so.
  await Promise.allSettled(
    [frame.stage, preview.stage].map((stage) => loadView(stage?.picture?.kind)),
  );

  if (turn < shown) return;
  shown = turn;
  setState({ frame, preview, isRunning: false });

  if (!isHasty || !isPartial(preview.stage ?? frame.stage)) return;
  await new Promise((resolve) => setTimeout(resolve, LULL_MS));
  if (turn === asked) await refresh(isPartial(frame.stage), false);
}

/** Resolves when the first frame is in. */
export function followEngine(): Promise<void> {
  recoverFromFaults();
  return new Promise((resolve) => {
    usePlayground.subscribe((state, before) => {
      const isFrameOutdated = FRAME_INPUTS.some((input) => state[input] !== before[input]);
      if (state.frame) resolve();
      if (!state.room || (!isFrameOutdated && state.draft === before.draft)) return;
      refresh(isFrameOutdated).catch((error: unknown) => {
        if (!(error instanceof Abandoned)) throw error;
      });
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
