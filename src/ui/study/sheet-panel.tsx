import { handIns, type HandIn, type Sheet } from '../../classroom/sheet.ts';
import { download, slug } from '../files.ts';
import { CopyField } from '../shell/copy-field.tsx';
import { bareAddress } from '../state/links.ts';
import { useWords } from '../text/bilingual.ts';
import { Lesson } from './lesson.tsx';
import { record, useProgress } from './progress.ts';
import './study.css';
import { WORDS } from './words.ts';

function HandInForm({ sheet, id }: { sheet: Sheet; id: string }) {
  const words = useWords(WORDS);
  const { name, answers } = useProgress();
  const written = sheet.exercises
    .map((exercise) => [exercise.id, answers[`${id}/${exercise.id}`]?.text.trim() ?? ''])
    .filter(([, text]) => text !== '');
  const handIn: HandIn = {
    keyglassHandIn: 1,
    assignment: sheet.id,
    name: name.trim(),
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
  // An assignment may have the id of a lesson of the course.
  const id = `assignment:${sheet.id}`;
  return (
    <div key={id} className="study">
      <Lesson lesson={sheet} id={id} />
      <HandInForm sheet={sheet} id={id} />
    </div>
  );
}
