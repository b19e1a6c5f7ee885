/**
 * Work that is held back, because it was stopped, hung or broke the engine. The scenario runs up to a
 * halted line and no further. Halts are remembered, so that a reload does not run into them again.
 */
import type { Placed } from '../../scenario/editing.ts';
import type { Activity, Task } from '../../worker/activity.ts';
import type { Playground } from './store.ts';

export type Cause = 'stopped' | 'hung' | 'failed' | 'interrupted';

export interface Halt {
  cause: Cause;
  message?: string;
  /** The text that it is known by, and where that starts: its line, or else the scenario's tail. */
  source: string;
  start: number;
}

export type Halts = Partial<Record<Task, Halt>>;

const NAME = 'keyglass.halts.v1';
const TAIL_LENGTH = 500;

export const lineAt = (text: string, offset: number): number =>
  text.slice(0, offset).split('\n').length;

function standsIn(text: string, { source, start }: Halt): boolean {
  if (start < 0 || !text.startsWith(source, start)) return false;
  // A line that was typed on is another line.
  const restOfLine = /[^\S\n]*(\n|$)/y;
  restOfLine.lastIndex = start + source.length;
  return restOfLine.test(text);
}

function tailOf(text: string): Pick<Halt, 'source' | 'start'> {
  const start = Math.max(text.length - TAIL_LENGTH, 0);
  return { source: text.slice(start), start };
}

/** Undefined for a line that is no longer in the text. */
export function haltOf(text: string, activity: Activity, cause: Cause): Halt | undefined {
  if (activity.task !== 'line') return { cause, ...tailOf(text) };
  const { source, end } = activity;
  const start = text.slice(0, end).trimEnd().length - source.length;
  const halt = { cause, source, start };
  return standsIn(text, halt) ? halt : undefined;
}

/** A line's halt moves with the line and ends when it is edited. A lab's lasts, and the others end with any change. */
export function haltsAfter(state: Playground, before: Playground): Halts {
  const { text, halts, view, position, draft } = state;
  if (state.work !== before.work) return recallHalts(text);
  const { line, lab, picture, preview } = halts;
  const isSameText = text === before.text;
  const moved = line && { ...line, start: line.start + text.length - before.text.length };
  const kept: Halts = {
    line: line && [line, moved!].find((halt) => standsIn(text, halt)),
    lab: lab && !isSameText ? { ...lab, ...tailOf(text) } : lab,
    picture:
      isSameText && view === before.view && position === before.position ? picture : undefined,
    preview: draft === before.draft ? preview : undefined,
  };
  return (Object.keys(kept) as Task[]).every((task) => kept[task] === halts[task]) ? halts : kept;
}

export const runnableText = ({ text, halts }: Pick<Playground, 'text' | 'halts'>): string =>
  text.slice(0, halts.line?.start);

/** New lines go in before a halted one, where they can run. */
export function beforeHalt({ text, position, halts }: Playground): Placed {
  const last = halts.line ? lineAt(text, halts.line.start) - 1 : Infinity;
  return { text, position: (position.line ?? Infinity) > last ? { line: last } : position };
}

export function rememberHalts(halts: Halts): void {
  try {
    localStorage.setItem(NAME, JSON.stringify({ ...halts, preview: undefined }));
  } catch {
    // With storage blocked, a reload runs the line again, and it can be stopped again.
  }
}

export function recallHalts(text: string): Halts {
  try {
    const halts = JSON.parse(localStorage.getItem(NAME) ?? '{}') as Record<Task, Halt>;
    return Object.fromEntries(Object.entries(halts).filter(([, halt]) => standsIn(text, halt)));
  } catch {
    return {};
  }
}
