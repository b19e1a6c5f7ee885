import { useEffect, useState } from 'react';
import type { Assignment } from '../../classroom/format.ts';
import { type Entry, type Judge, markAll } from '../../classroom/gradebook.ts';
import type { Received } from '../../classroom/inbox.ts';
import { askInstructor } from '../../worker/classroom-connect.ts';
import { judgeOf } from '../../worker/marking.ts';
import { reportFault } from './use-review.ts';

const REDRAW_MS = 100;

/** A judge remembers its verdicts, so one more hand-in costs only its own answers. */
const judges = new WeakMap<Assignment, Judge>();

/** The entries so far, in the order of `received`. */
export function useGradebook(assignment: Assignment, received: Received[]): Entry[] {
  const [book, setBook] = useState<{
    assignment: Assignment;
    received: Received[];
    entries: Entry[];
  }>();
  useEffect(() => {
    let isCurrent = true;
    async function mark() {
      if (!judges.has(assignment)) judges.set(assignment, judgeOf(askInstructor, assignment));
      const entries: Entry[] = [];
      let drawnAt = performance.now();
      for await (const entry of markAll(assignment, received, judges.get(assignment)!)) {
        if (!isCurrent) return;
        entries.push(entry);
        if (entries.length < received.length && performance.now() - drawnAt < REDRAW_MS) continue;
        drawnAt = performance.now();
        setBook({ assignment, received, entries: [...entries] });
      }
    }
    mark().catch(reportFault);
    return () => {
      isCurrent = false;
    };
  }, [assignment, received]);
  return book?.assignment === assignment && book.received === received ? book.entries : [];
}
