import { Presentation } from 'lucide-react';
import { useEffect, useMemo } from 'react';
import { type Assignment, inLanguage } from '../../classroom/format.ts';
import type { Review } from '../../worker/instructor.ts';
import { setState, type Side } from '../state/store.ts';
import '../study/study.css';
import { useLanguage, useWords } from '../text/bilingual.ts';
import './classroom.css';
import { assignmentIn, useDraft } from './draft.ts';
import { HandOutPage } from './hand-out-page.tsx';
import { MarkPage } from './mark-page.tsx';
import { OpenFile } from './open-file.tsx';
import { addFiles } from './pile.ts';
import { RecentAssignments } from './recent-assignments.tsx';
import { Remarks } from './remarks.tsx';
import { useReview } from './use-review.ts';
import { WORDS } from './words.ts';
import { WritePage } from './write-page.tsx';

const PAGES = ['write', 'handOut', 'mark'] as const;
type Page = (typeof PAGES)[number];

const go = (page?: Page) => setState({ side: { kind: 'classroom', page } });
const present = () => setState({ isPresenting: true, pane: 'picture' });

function Entrance() {
  const words = useWords(WORDS);
  return (
    <>
      <RecentAssignments />
      <h2>{words.forInstructors}</h2>
      {([...PAGES, 'present'] as const).map((page) => (
        <button
          key={page}
          className="door"
          onClick={() => (page === 'present' ? present() : go(page))}
        >
          <b>{words.pages[page]}</b>
          <span>{words.doors[page]}</span>
        </button>
      ))}
      <h2>{words.forStudents}</h2>
      <p className="aside">{words.studentsHelp}</p>
      <OpenFile label={words.openStudentFile} />
    </>
  );
}

interface Props {
  page: Exclude<Page, 'write'>;
  link?: string;
  assignment?: Assignment;
  review?: Review;
}

/** Nothing is handed out or marked until the assignment has passed its review. */
function WithAssignment({ page, link, assignment, review }: Props) {
  const words = useWords(WORDS);
  const language = useLanguage();
  const isEmpty = assignment?.exercises.length === 0 && !assignment.steps?.length;
  const isSound = assignment && review?.mistakes.length === 0;
  return (
    <>
      <div className="title-row">
        <h2>{(assignment && inLanguage(assignment.title, language)) || words.untitled}</h2>
        <OpenFile label={words.openAssignment} className={isEmpty ? 'primary' : 'quiet'} />
      </div>
      {isEmpty && <p className="verdict">{words.noExercises}</p>}
      {!review && <p className="aside">{words.reviewing}</p>}
      {(!isSound || page === 'handOut') && <Remarks review={review} onLine={() => go('write')} />}
      {isSound && page === 'mark' && <MarkPage assignment={assignment} link={link} />}
      {isSound && page === 'handOut' && !isEmpty && <HandOutPage assignment={assignment} />}
    </>
  );
}

export default function ClassroomPanel({
  side: { page, link },
}: {
  side: Side & { kind: 'classroom' };
}) {
  const words = useWords(WORDS);
  const text = useDraft((draft) => draft.text);
  const assignment = useMemo(() => assignmentIn(text), [text]);
  const review = useReview(page && text);

  // While marking, a hand-in may be dropped anywhere. A scenario file still opens as one.
  useEffect(() => {
    if (page !== 'mark') return undefined;
    function onDrop(event: DragEvent) {
      const files = [...(event.dataTransfer?.files ?? [])];
      if (files.every(({ name }) => name.endsWith('.redis'))) return;
      event.preventDefault();
      void addFiles(files);
    }
    document.addEventListener('drop', onDrop);
    return () => document.removeEventListener('drop', onDrop);
  }, [page]);

  return (
    <div className="study classroom" data-page={page}>
      {page && (
        <div className="title-row">
          <div className="segments">
            {PAGES.map((each) => (
              <button key={each} aria-pressed={each === page} onClick={() => go(each)}>
                {words.pages[each]}
              </button>
            ))}
          </div>
          <button className="quiet" onClick={present}>
            <Presentation size={15} aria-hidden />
            {words.pages.present}
          </button>
        </div>
      )}
      {!page && <Entrance />}
      {page === 'write' && <WritePage assignment={assignment} review={review} />}
      {page && page !== 'write' && <WithAssignment {...{ page, link, assignment, review }} />}
    </div>
  );
}
