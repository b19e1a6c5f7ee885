/** Changes to an assignment's text that leave its comments, and all else that they don't touch, as they are. */
import { type Document, isSeq, parse, parseDocument, stringify } from 'yaml';
import { Mistake, type Path, STYLE, writeAssignment } from './file.ts';
import type { Check, Exercise } from './format.ts';

export const blankAssignment = (id: string): string =>
  writeAssignment({ keyglass: 1, id, title: '', exercises: [] });

function edited(text: string, change: (document: Document) => void): string {
  const document = parseDocument(text);
  change(document);
  return document.toString(STYLE);
}

function put(document: Document, path: Path, value: unknown): void {
  if (value === undefined) document.deleteIn(path);
  else document.setIn(path, document.createNode(value));
}

export const withField = (text: string, path: Path, value: unknown): string =>
  edited(text, (document) => put(document, path, value));

/** Replaces the exercise with this id, or else adds it. */
export const withExercise = (text: string, exercise: Exercise): string =>
  edited(text, (document) => {
    const { exercises } = document.toJS() as { exercises: Record<string, unknown>[] };
    const index = exercises.findIndex(({ id }) => id === exercise.id);
    const list = document.get('exercises');
    if (isSeq(list)) list.flow = false;
    if (index === -1) return document.addIn(['exercises'], document.createNode(exercise));
    for (const [field, value] of Object.entries(exercise))
      if (JSON.stringify(value) !== JSON.stringify(exercises[index][field]))
        put(document, ['exercises', index, field], value);
  });

export const withExerciseRaised = (text: string, index: number): string =>
  edited(text, (document) => {
    const list = document.get('exercises');
    if (isSeq(list)) list.items.splice(index - 1, 0, ...list.items.splice(index, 1));
  });

/** A check on one line, for the author to edit. */
export const writeCheck = (check: Check): string =>
  stringify(check, {
    ...STYLE,
    collectionStyle: 'flow',
    blockQuote: false,
    doubleQuotedAsJSON: true,
    defaultStringType: / |\\n/.test(JSON.stringify(check)) ? 'QUOTE_DOUBLE' : 'PLAIN',
    defaultKeyType: 'PLAIN',
  })
    .trim()
    .slice(1, -1)
    .trim();

/** Throws a Mistake. Whether it is a check at all is for `readAssignment` to say. */
export function readCheck(line: string): Check {
  try {
    return parse(`{${line}}`, { prettyErrors: false, logLevel: 'error' }) as Check;
  } catch (error) {
    throw new Mistake(1, ['yaml', (error as Error).message]);
  }
}
