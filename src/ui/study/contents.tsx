import { Check } from 'lucide-react';
import { useState } from 'react';
import { inLanguage } from '../../classroom/format.ts';
import { download } from '../files.ts';
import { FileButton } from '../shell/file-button.tsx';
import { setState } from '../state/store.ts';
import { useLanguage, useWords } from '../text/bilingual.ts';
import { COURSE, type Heading } from './course.ts';
import { merge, parseProgress, useProgress } from './progress.ts';
import { WORDS } from './words.ts';

export function Contents() {
  const words = useWords(WORDS);
  const language = useLanguage();
  const progress = useProgress();
  const [outcome, setOutcome] = useState<'imported' | 'notProgress'>();
  const passedIn = ({ id, exercises }: Heading) =>
    exercises.filter((exercise) => progress.answers[`${id}/${exercise}`]?.passed !== undefined)
      .length;
  const sum = (measure: (heading: Heading) => number) =>
    COURSE.reduce((total, heading) => total + measure(heading), 0);

  async function importFrom([file]: File[]) {
    const other = parseProgress(await file.text());
    if (other) merge(other);
    setOutcome(other ? 'imported' : 'notProgress');
  }

  return (
    <>
      <h2>{words.course}</h2>
      <p className="aside">
        {words.summary(
          sum(passedIn),
          sum(({ exercises }) => exercises.length),
        )}
      </p>
      {words.chapters.map((chapter, index) => (
        <section key={chapter} className="chapter">
          <h3>{chapter}</h3>
          {COURSE.filter((heading) => heading.chapter === index + 1).map((heading) => {
            const [passed, total] = [passedIn(heading), heading.exercises.length];
            return (
              <button
                key={heading.id}
                onClick={() => setState({ side: { kind: 'course', lesson: heading.id } })}
              >
                <span className="counter">{COURSE.indexOf(heading) + 1}</span>
                {inLanguage(heading.title, language)}
                <small role="img" aria-label={words.tally(passed, total)}>
                  {passed === total ? <Check size={16} /> : `${passed}/${total}`}
                </small>
              </button>
            );
          })}
        </section>
      ))}
      <div className="actions">
        <button
          className="outlined"
          onClick={() => download(JSON.stringify(progress, undefined, 2), 'keyglass-progress.json')}
        >
          {words.exportProgress}
        </button>
        <FileButton
          label={words.importProgress}
          accept=".json"
          onFiles={(files) => void importFrom(files)}
        />
      </div>
      {outcome && <p role="status">{words[outcome]}</p>}
    </>
  );
}
