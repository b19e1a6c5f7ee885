import { Check } from 'lucide-react';
import { useState } from 'react';
import { type Assignment, inLanguage } from '../../classroom/format.ts';
import type { Sheet } from '../../classroom/sheet.ts';
import { useLanguage, useWords } from '../text/bilingual.ts';
import { ExerciseCard } from './exercise-card.tsx';
import { useProgress } from './progress.ts';
import { Prose } from './prose.tsx';
import { Steps } from './steps.tsx';
import { WORDS } from './words.ts';

interface Props {
  lesson: Assignment | Sheet;
  /** What its progress is kept under. */
  id: string;
}

/** A lesson of the course, or an instructor's assignment. */
export function Lesson({ lesson: { title, text, steps = [], exercises }, id }: Props) {
  const words = useWords(WORDS);
  const language = useLanguage();
  const answers = useProgress((progress) => progress.answers);
  const [picked, setPicked] = useState<{ id?: string }>();
  const opened = (picked ?? (steps.length === 0 ? exercises.at(0) : undefined))?.id;
  return (
    <>
      <h2>{inLanguage(title, language)}</h2>
      {text && <Prose words={text} />}
      {steps.length > 0 && <Steps lesson={id} steps={steps} />}
      {exercises.length > 0 && <h3>{words.exercises}</h3>}
      {exercises.map((exercise, index) => {
        const isOpen = exercise.id === opened;
        return (
          <section key={exercise.id} className="exercise">
            <button
              aria-expanded={isOpen}
              onClick={() => setPicked(isOpen ? {} : { id: exercise.id })}
            >
              <span className="counter">{index + 1}</span>
              {inLanguage(exercise.title, language)}
              {answers[`${id}/${exercise.id}`]?.passed !== undefined && (
                <Check size={16} role="img" aria-label={words.passed} />
              )}
            </button>
            {isOpen && (
              <ExerciseCard
                id={`${id}/${exercise.id}`}
                exercise={exercise}
                isPicked={picked !== undefined}
              />
            )}
          </section>
        );
      })}
    </>
  );
}
