/** The gradebook for a spreadsheet, and the English that it and the terminal use. */
import Papa from 'papaparse';
import { describeFault } from './failure-words.ts';
import type { Assignment } from './format.ts';
import { earned, type Entry, type Flaw, type Note } from './gradebook.ts';

export const GRADEBOOK_WORDS = {
  columns: {
    name: 'name',
    total: 'total',
    note: 'note',
    failures: 'failures',
    source: 'source',
    madeAt: 'made at (student’s claim)',
  },
  notes: {
    damaged: () => 'Damaged: it was cut short or altered.',
    newer: () => 'Made by a newer Keyglass.',
    tooLarge: () => 'Too large: over the limit of 10 MB, once inflated.',
    notHandIn: () => 'No hand-in or hand-in link is in it.',
    notText: () => 'Not UTF-8 text, so no hand-in can be read from it.',
    noName: () => 'It has no name: see where it came from.',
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
/** What a spreadsheet would run. */
const FORMULA = /^\s*[=+\-@]|^[\t\r]/;
/** What it would read as a number or a date, and of that, what it would still show as written. */
const NUMERIC = /^\d[\d.,:/eE+-]*$/;
const SHORT_INTEGER = /^[1-9]\d{0,10}$/;

/** `0012345` goes as `="0012345"`, a formula that gives that text and can do nothing else. */
function guarded(cell: string | number | undefined) {
  if (typeof cell !== 'string') return cell;
  if (FORMULA.test(cell)) return `'${cell}`;
  return NUMERIC.test(cell) && !SHORT_INTEGER.test(cell) ? `="${cell}"` : cell;
}

export function gradebookCsv(
  { exercises }: Assignment,
  entries: Entry[],
  words = GRADEBOOK_WORDS,
): string {
  const { name, total, note, failures, source, madeAt } = words.columns;
  const header = [name, ...exercises.map(({ id }) => id), total, note, failures, source, madeAt];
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
    handIn?.madeAt,
  ]);
  return `${BYTE_ORDER_MARK}${Papa.unparse([header, ...rows].map((row) => row.map(guarded)))}\r\n`;
}
