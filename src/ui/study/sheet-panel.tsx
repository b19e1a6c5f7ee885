import { useEffect, useState } from 'react';
import { handIns, type HandIn, type Sheet } from '../../classroom/sheet.ts';
import { download, slug } from '../files.ts';
import { CopyField } from '../shell/copy-field.tsx';
import { bareAddress } from '../state/links.ts';
import { useWords } from '../text/bilingual.ts';
import { Lesson } from './lesson.tsx';
import { record, useProgress } from './progress.ts';
import { progressIdOf, rememberSheet } from './recent-sheets.ts';
import './study.css';
import { WORDS } from './words.ts';

const now = () => new Date().toISOString();

/** When the name or an answer last changed, or else when the assignment was opened. */
function useTimeOfChange(): string {
  const [time, setTime] = useState(now);
  useEffect(() => useProgress.subscribe(() => setTime(now())), []);
  return time;
}

function HandInForm({ sheet, id }: { sheet: Sheet; id: string }) {
  const words = useWords(WORDS);
  const { name, answers } = useProgress();
  const madeAt = useTimeOfChange();
  const written = sheet.exercises
    .map((exercise) => [exercise.id, answers[`${id}/${exercise.id}`]?.text.trim() ?? ''])
    .filter(([, text]) => text !== '');
  const handIn: HandIn = {
    keyglassHandIn: 1,
    assignment: sheet.id,
    name: name.trim(),
    madeAt,
    answers: Object.fromEntries(written) as HandIn['answers'],
  };
  return (
    <section className="hand-in">
      <h3>{words.handIn}</h3>
      <p className="aside">{words.handInHelp(written.length, sheet.exercises.length)}</p>
      <input
        aria-label={words.name}
        placeholder={words.name}
        maxLength={200}
        value={name}
        onChange={({ target }) => record(() => ({ name: target.value }))}
      />
      {handIn.name !== '' && (
        <>
          <CopyField label={words.handInLink} value={bareAddress() + handIns.toFragment(handIn)} />
          <button
            className="outlined"
            onClick={() =>
              download(handIns.toFile(handIn), `${slug(`${sheet.id} ${handIn.name}`)}.json`)
            }
          >
            {words.download}
          </button>
        </>
      )}
    </section>
  );
}

/** An assignment, as a student has it. */
export default function SheetPanel({ sheet }: { sheet: Sheet }) {
  const id = progressIdOf(sheet);
  useEffect(() => void rememberSheet(sheet).catch(() => {}), [sheet]);
  return (
    <div key={id} className="study">
      <Lesson lesson={sheet} id={id} />
      <HandInForm sheet={sheet} id={id} />
    </div>
  );
}
