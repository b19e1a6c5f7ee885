/** The scenario's text, what the learner is looking at, and the engine's latest description of it. */
import { create } from 'zustand';
import type { Sheet } from '../../classroom/sheet.ts';
import type { Shared } from '../../scenario/link.ts';
import type { LinkProblem } from '../../scenario/link-error.ts';
import type { Cleaned } from '../../scenario/paste.ts';
import type { Refusal } from '../../scenario/reading.ts';
import { isTooLong } from '../../scenario/text-limit.ts';
import type { Preview } from '../../worker/preview.ts';
import type { Frame } from '../../worker/session.ts';
import type { Busy } from '../../worker/supervisor.ts';
import type { TranscriptLine } from '../../worker/transcript.ts';
import { EXAMPLES } from '../examples/examples.ts';
import { type Halts, haltsAfter } from './halts.ts';
import { newWork, type Work } from './library.ts';

export interface ShownFrame extends Frame {
  /** Changes whenever the server's state may have. */
  moment: string;
  generation: number;
  lines: TranscriptLine[];
}

export type Notice =
  | { kind: 'link'; problem: LinkProblem }
  | { kind: 'fault'; message: string }
  | { kind: 'cleaned'; cleanings: Cleaned['cleanings'] }
  | { kind: 'refused'; refusal: Refusal }
  | { kind: 'unsaved' };

/** What stands beside the playground in place of the keys. */
export type Side =
  | { kind: 'course'; lesson?: string }
  | { kind: 'sheet'; sheet: Sheet }
  | { kind: 'classroom'; page?: 'write' | 'handOut' | 'mark'; link?: string };

export interface Playground extends Shared {
  /** The text as an example or a lesson gave it. Until it changes, it is no work of the learner's. */
  prepared: string;
  side?: Side;
  /** The side that the keys were last put in front of. */
  keysOver?: Side;
  isPresenting?: boolean;
  work: Work;
  /** What stands at the prompt. */
  draft: string;
  /** The picture's box in CSS pixels, and how much larger than usual the learner wants it drawn. */
  room?: { width: number; height: number };
  zoom: number;
  lineLimit: number;
  tab: 'console' | 'script';
  /** A narrow screen shows one of these at a time. */
  pane: 'picture' | 'text' | 'keys';
  frame?: ShownFrame;
  preview: Preview;
  isRunning: boolean;
  progress?: Busy;
  halts: Halts;
  /** Goes up when the worker has been replaced. */
  generation: number;
  notice?: Notice;
}

export const LINES_AT_A_TIME = 60;

export const usePlayground = create<Playground>(() => ({
  text: EXAMPLES.skiplist,
  prepared: EXAMPLES.skiplist,
  view: {},
  position: {},
  work: newWork(),
  draft: '',
  zoom: 1,
  lineLimit: LINES_AT_A_TIME,
  tab: 'console',
  pane: 'picture',
  preview: {},
  isRunning: false,
  halts: {},
  generation: 0,
}));

export const { getState } = usePlayground;

type Change = Partial<Playground>;

/** Every change comes through here, so the text keeps to its limit and halts keep in step with it. */
export function setState(change: Change | ((state: Playground) => Change)): void {
  usePlayground.setState((before) => {
    const state = { ...before, ...(typeof change === 'function' ? change(before) : change) };
    if (state.text !== before.text && isTooLong(state.text))
      return { notice: { kind: 'refused', refusal: 'too-large' } };
    return { ...state, halts: haltsAfter(state, before) };
  });
}

/** Pictures are designed for about this width, and grow with a wider box so that a back row can read them. */
const DESIGN_WIDTH = 760;
const LARGEST_SCALE = 1.7;

export function scaleOf({ room, zoom }: Pick<Playground, 'room' | 'zoom'>): number {
  return zoom * Math.min(Math.max((room?.width ?? 0) / DESIGN_WIDTH, 1), LARGEST_SCALE);
}
