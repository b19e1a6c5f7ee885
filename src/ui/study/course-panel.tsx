import { ArrowLeft, ArrowRight } from 'lucide-react';
import { Suspense, use } from 'react';
import { type Assignment, inLanguage } from '../../classroom/format.ts';
import { setState } from '../state/store.ts';
import { useLanguage, useWords } from '../text/bilingual.ts';
import { Contents } from './contents.tsx';
import { COURSE, type Heading } from './course.ts';
import { Lesson } from './lesson.tsx';
import './study.css';
import { WORDS } from './words.ts';

const loading = new Map<string, Promise<Assignment>>();

function load(heading: Heading): Promise<Assignment> {
  if (!loading.has(heading.id)) loading.set(heading.id, heading.load());
  return loading.get(heading.id)!;
}

const go = (lesson?: string) => () => setState({ side: { kind: 'course', lesson } });

function CourseLesson({ heading }: { heading: Heading }) {
  const words = useWords(WORDS);
  const language = useLanguage();
  const next = COURSE[COURSE.indexOf(heading) + 1] as Heading | undefined;
  return (
    <>
      <button className="quiet back" onClick={go()}>
        <ArrowLeft size={14} aria-hidden />
        {words.contents}
      </button>
      <Lesson lesson={use(load(heading))} id={heading.id} />
      {next && (
        <button className="outlined onward" onClick={go(next.id)}>
          {words.next}: {inLanguage(next.title, language)}
          <ArrowRight size={14} aria-hidden />
        </button>
      )}
    </>
  );
}

export default function CoursePanel({ lesson }: { lesson?: string }) {
  const words = useWords(WORDS);
  const heading = COURSE.find(({ id }) => id === lesson);
  return (
    <div key={lesson} className="study">
      {lesson && !heading && (
        <p className="verdict" data-holds={false} role="alert">
          {words.noLesson(lesson)}
        </p>
      )}
      <Suspense>{heading ? <CourseLesson heading={heading} /> : <Contents />}</Suspense>
    </div>
  );
}
