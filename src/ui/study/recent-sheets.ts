/** The assignments that a student has opened, latest first, so that a closed one can be found again. */
import { get, update } from 'idb-keyval';
import type { Sheet } from '../../classroom/sheet.ts';
import { IS_EMBEDDED } from '../state/embedding.ts';

const NAME = 'keyglass.assignments.v1';
const MOST_KEPT = 20;

/** With storage blocked there are none, and the first answer says that nothing is being saved. */
export const recentSheets = async (): Promise<Sheet[]> => {
  try {
    return (await get<Sheet[]>(NAME)) ?? [];
  } catch {
    return [];
  }
};

export async function rememberSheet(sheet: Sheet): Promise<void> {
  if (IS_EMBEDDED) return;
  await update<Sheet[]>(NAME, (stored = []) =>
    [sheet, ...stored.filter(({ id }) => id !== sheet.id)].slice(0, MOST_KEPT),
  );
}

/** What its progress is kept under. An assignment may have the id of a lesson of the course. */
export const progressIdOf = ({ id }: Sheet): string => `assignment:${id}`;
