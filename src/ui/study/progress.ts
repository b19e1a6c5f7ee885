/** What a learner has done, kept in the browser. It is also the format of an exported file, and only ever gains fields. */
import * as z from 'zod/mini';
import { create } from 'zustand';
import { setState } from '../state/store.ts';

const NAME = 'keyglass.progress';

const ProgressSchema = z.object({
  keyglassProgress: z.literal(1),
  /** As it goes on a hand-in. */
  name: z.string(),
  /** By `lesson/exercise`. `passed` is the latest answer that passed. */
  answers: z.record(z.string(), z.object({ text: z.string(), passed: z.optional(z.string()) })),
  /** By lesson: how many steps were run, and the choice made at each prediction. */
  steps: z.record(
    z.string(),
    z.object({ done: z.int(), guesses: z.record(z.string(), z.string()) }),
  ),
});
export type Progress = z.infer<typeof ProgressSchema>;

/** Undefined for anything that is not progress. */
export function parseProgress(text: string | null): Progress | undefined {
  try {
    return ProgressSchema.parse(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}

function stored(): Progress | undefined {
  try {
    return parseProgress(localStorage.getItem(NAME));
  } catch {
    return undefined;
  }
}

export const useProgress = create<Progress>(
  () => stored() ?? { keyglassProgress: 1, name: '', answers: {}, steps: {} },
);

addEventListener('storage', ({ key }) => key === NAME && useProgress.setState(stored() ?? {}));

let isUnsaved = false;

/** Builds on what is stored, so that another tab's work is not overwritten. */
export function record(change: (progress: Progress) => Partial<Progress>): void {
  const before = (isUnsaved ? undefined : stored()) ?? useProgress.getState();
  const after = { ...before, ...change(before) };
  useProgress.setState(after);
  try {
    localStorage.setItem(NAME, JSON.stringify(after));
    isUnsaved = false;
  } catch {
    if (!isUnsaved) setState({ notice: { kind: 'unsaved' } });
    isUnsaved = true;
  }
}

export function recordAnswer(id: string, change: Partial<Progress['answers'][string]>): void {
  record(({ answers }) => ({
    answers: { ...answers, [id]: { ...(answers[id] ?? { text: '' }), ...change } },
  }));
}

/** Nothing that is here already is lost. */
export function merge(other: Progress): void {
  record(({ name, answers, steps }) => {
    const merged = {
      name: name || other.name,
      answers: { ...other.answers },
      steps: { ...other.steps },
    };
    for (const [id, { text, passed }] of Object.entries(answers))
      merged.answers[id] = {
        text: text || (other.answers[id]?.text ?? ''),
        passed: passed ?? other.answers[id]?.passed,
      };
    for (const [id, own] of Object.entries(steps))
      if (own.done >= (other.steps[id]?.done ?? 0)) merged.steps[id] = own;
    return merged;
  });
}
