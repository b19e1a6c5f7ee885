import { ArrowUp, Plus, Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { withExerciseRaised, withField } from '../../classroom/editing.ts';
import { type Assignment, inLanguage } from '../../classroom/format.ts';
import type { Review } from '../../worker/instructor.ts';
import { download, slug } from '../files.ts';
import { IconButton } from '../shell/icon-button.tsx';
import { openText } from '../state/actions.ts';
import { getState } from '../state/store.ts';
import { useLanguage, useWords } from '../text/bilingual.ts';
import { assignmentIn, blank, changeDraft, type Form, replaceDraft, useDraft } from './draft.ts';
import { ExerciseForm } from './exercise-form.tsx';
import { Field } from './field.tsx';
import { formOf, newForm, reworded } from './form.ts';
import { OpenFile } from './open-file.tsx';
import { Remarks } from './remarks.tsx';
import { WORDS } from './words.ts';

function edit(form: Form): void {
  changeDraft({ form });
  openText(form.setup ?? '');
}

function Outline({ text, assignment }: { text: string; assignment: Assignment }) {
  const words = useWords(WORDS);
  const language = useLanguage();
  const heading = (field: 'title' | 'text') => ({
    value: inLanguage(assignment[field] ?? '', language),
    onChange: (value: string) =>
      changeDraft({ text: withField(text, [field], reworded(assignment[field], language, value)) }),
  });
  return (
    <>
      <Field label={words.assignmentTitle} {...heading('title')} />
      <Field kind="prose" label={words.introduction} {...heading('text')} />
      {assignment.exercises.map((exercise, index) => {
        const title = inLanguage(exercise.title, language);
        return (
          <div key={exercise.id} className="exercise outline-row">
            <button onClick={() => edit(formOf(exercise))}>
              <span className="counter">{index + 1}</span>
              {title}
            </button>
            <IconButton
              icon={ArrowUp}
              label={words.raise(title)}
              isSpent={index === 0}
              onClick={() => changeDraft({ text: withExerciseRaised(text, index) })}
            />
            <IconButton
              icon={Trash2}
              label={words.remove(title)}
              onClick={() => replaceDraft(withField(text, ['exercises', index], undefined))}
            />
          </div>
        );
      })}
      <button className="primary tall" onClick={() => edit(newForm(getState().text))}>
        <Plus size={16} aria-hidden />
        {words.fromScenario}
      </button>
    </>
  );
}

function Earlier() {
  const words = useWords(WORDS);
  const language = useLanguage();
  const earlier = useDraft((draft) => draft.earlier);
  if (earlier.length === 0) return undefined;
  return (
    <details>
      <summary>{words.earlier}</summary>
      {earlier.map((text, index) => {
        const assignment = assignmentIn(text);
        return (
          <button key={index} className="earlier" onClick={() => replaceDraft(text)}>
            {assignment
              ? inLanguage(assignment.title, language) || assignment.id
              : text.slice(0, 40)}
            {assignment && <small>{words.exerciseCount(assignment.exercises.length)}</small>}
          </button>
        );
      })}
    </details>
  );
}

export function WritePage({ assignment, review }: { assignment?: Assignment; review?: Review }) {
  const words = useWords(WORDS);
  const { text, form } = useDraft();
  const [wantsText, setWantsText] = useState(false);
  const source = useRef<HTMLTextAreaElement>(null);
  if (form && assignment) return <ExerciseForm form={form} assignment={assignment} />;

  function showLine(line: number) {
    flushSync(() => setWantsText(true));
    const area = source.current!;
    const lines = area.value.split('\n');
    const end = lines.slice(0, line).join('\n').length;
    area.focus();
    area.setSelectionRange(end - (lines[line - 1] ?? '').length, end);
    area.scrollTop = (area.scrollHeight * line) / lines.length - area.clientHeight / 2;
  }

  const showsText = wantsText || !assignment;
  return (
    <>
      <div className="actions">
        <OpenFile label={words.open} />
        <button
          className="outlined"
          onClick={() => download(text, `${slug(assignment?.id ?? 'assignment')}.yaml`)}
        >
          {words.save}
        </button>
        <button className="outlined" onClick={() => replaceDraft(blank())}>
          {words.new}
        </button>
        <button
          className="switch"
          role="switch"
          aria-checked={showsText}
          aria-disabled={!assignment}
          onClick={() => setWantsText(!wantsText)}
        >
          YAML
        </button>
      </div>
      {showsText ? (
        <textarea
          ref={source}
          className="source-text"
          aria-label={words.source}
          wrap="off"
          spellCheck={false}
          autoCapitalize="off"
          value={text}
          onChange={({ target }) => {
            // Mending the last mistake must not take the text away from under the author's hands.
            setWantsText(true);
            changeDraft({ text: target.value });
          }}
        />
      ) : (
        <Outline text={text} assignment={assignment} />
      )}
      <Remarks review={review} onLine={showLine} />
      <Earlier />
    </>
  );
}
