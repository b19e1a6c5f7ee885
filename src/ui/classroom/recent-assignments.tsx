import { useEffect, useState } from 'react';
import { inLanguage } from '../../classroom/format.ts';
import type { Sheet } from '../../classroom/sheet.ts';
import { setState } from '../state/store.ts';
import { useProgress } from '../study/progress.ts';
import { progressIdOf, recentSheets } from '../study/recent-sheets.ts';
import { WORDS as STUDY } from '../study/words.ts';
import { useLanguage, useWords } from '../text/bilingual.ts';
import { WORDS } from './words.ts';

export function RecentAssignments() {
  const words = useWords(WORDS);
  const { tally } = useWords(STUDY);
  const language = useLanguage();
  const answers = useProgress((progress) => progress.answers);
  const [sheets, setSheets] = useState<Sheet[]>([]);
  useEffect(() => void recentSheets().then(setSheets), []);
  if (sheets.length === 0) return undefined;

  const passedIn = (sheet: Sheet) =>
    sheet.exercises.filter(
      ({ id }) => answers[`${progressIdOf(sheet)}/${id}`]?.passed !== undefined,
    ).length;
  return (
    <>
      <h2>{words.recent}</h2>
      {sheets.map((sheet) => (
        <button
          key={sheet.id}
          className="door"
          onClick={() => setState({ side: { kind: 'sheet', sheet } })}
        >
          <b>{inLanguage(sheet.title, language) || words.untitled}</b>
          <span>{tally(passedIn(sheet), sheet.exercises.length)}</span>
        </button>
      ))}
    </>
  );
}
