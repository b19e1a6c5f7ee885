/** The assignment being written, kept in the browser. Its YAML text is the truth, so a file's comments survive. */
import { create } from 'zustand';
import { blankAssignment } from '../../classroom/editing.ts';
import { Mistake, readAssignment } from '../../classroom/file.ts';
import type { Assignment, Exercise } from '../../classroom/format.ts';
import { setState } from '../state/store.ts';

/** A change of shape takes a new name, and leaves what is under the old one alone. */
const NAME = 'keyglass.draft.v1';
const EARLIER_KEPT = 10;

export interface CheckLine {
  line: string;
  isOn: boolean;
}

/** An exercise that is not in the text yet, or not as it now stands. A new one has no id. */
export type Form = Omit<Exercise, 'checks'> & { checks: CheckLine[] };

interface Draft {
  text: string;
  form?: Form;
  /** Texts that New or an opened file pushed aside, the latest first. */
  earlier: string[];
}

/** Students' answers are kept under the id, so two assignments must not share one. */
export const blank = (): string =>
  blankAssignment(`assignment-${Math.random().toString(36).slice(2, 8)}`);

function stored(): Partial<Draft> {
  try {
    return {
      form: undefined,
      ...(JSON.parse(localStorage.getItem(NAME) ?? '{}') as Partial<Draft>),
    };
  } catch {
    return {};
  }
}

export const useDraft = create<Draft>(() => ({ text: blank(), earlier: [], ...stored() }));

addEventListener('storage', ({ key }) => key === NAME && useDraft.setState(stored()));

export function changeDraft(change: Partial<Draft>): void {
  useDraft.setState(change);
  try {
    localStorage.setItem(NAME, JSON.stringify(useDraft.getState()));
  } catch {
    setState({ notice: { kind: 'unsaved' } });
  }
}

export function changeForm(change: Partial<Form>): void {
  const { form } = useDraft.getState();
  if (form) changeDraft({ form: { ...form, ...change } });
}

/** Undefined for a text with a mistake, which its review then names. */
export function assignmentIn(text: string): Assignment | undefined {
  try {
    return readAssignment(text).assignment;
  } catch (error) {
    if (error instanceof Mistake) return undefined;
    throw error;
  }
}

export function replaceDraft(next: string): void {
  const { text, earlier } = useDraft.getState();
  const old = assignmentIn(text);
  const isBlank = old && text === blankAssignment(old.id);
  const kept = [...(isBlank ? [] : [text]), ...earlier].filter((each) => each !== next);
  changeDraft({ text: next, earlier: kept.slice(0, EARLIER_KEPT) });
}
