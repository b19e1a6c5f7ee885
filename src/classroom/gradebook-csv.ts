/** The gradebook for a spreadsheet, and the English that it and the terminal use. */
import Papa from 'papaparse';
import { describeFault } from './failure-words.ts';
import type { Assignment } from './format.ts';
import { earned, type Entry, type Flaw, type Note } from './gradebook.ts';

export const GRADEBOOK_WORDS = {
  columns: { name: 'name', total: 'total', note: 'note', failures: 'failures', source: 'source' },
  notes: {
    damaged: () => 'Damaged: it was cut short or altered.',
    newer: () => 'Made by a newer Keyglass.',
    tooLarge: () => 'Too large: over the limit of 10 MB, once inflated.',
    notHandIn: () => 'No hand-in or hand-in link is in it.',
    notText: () => 'Not UTF-8 text, so no hand-in can be read from it.',
    otherAssignment: (id: string) => `For another assignment, “${id}”.`,
    duplicate: (source: string) => `Duplicate of ${source}.`,
    sameName: (source: string) => `Same name as ${source}, with other answers.`,
    endless: (ids: string) => `Endless, and stopped: ${ids}.`,
    unknownExercises: (ids: string) => `Answers exercises that this assignment lacks: ${ids}.`,
  },
  flaw: (flaw: Flaw): string =>
    flaw.kind === 'stopped' ? 'This answer never finished, and was stopped.' : describeFault(flaw),
};

export const describeNotes = (notes: Note[], words = GRADEBOOK_WORDS): string =>
  notes.map(([kind, detail = '']) => words.notes[kind](detail)).join(' ');

/** Without it, Excel reads the file in the system's code page, and garbles Hangul. */
const BYTE_ORDER_MARK = '\ufeff';
/** What a spreadsheet would run. The library's own pattern misses text that has a line break. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;

export function gradebookCsv(
  { exercises }: Assignment,
  entries: Entry[],
  words = GRADEBOOK_WORDS,
): string {
  const { name, total, note, failures, source } = words.columns;
  const header = [name, ...exercises.map(({ id }) => id), total, note, failures, source];
  const rows = entries.map(({ handIn, marks, ...entry }) => [
    handIn?.name.normalize(),
    ...exercises.map((exercise, index) => marks && earned(exercise, marks[index])),
    entry.total,
    describeNotes(entry.notes, words),
    marks
      ?.flatMap(({ failure }, index) =>
        failure ? `${exercises[index].id}: ${words.flaw(failure)}` : [],
      )
      .join(' | '),
    entry.source,
  ]);
  return `${BYTE_ORDER_MARK}${Papa.unparse([header, ...rows], { escapeFormulae: FORMULA })}\r\n`;
}
