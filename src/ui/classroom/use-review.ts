import { useEffect, useState } from 'react';
import { askInstructor } from '../../worker/classroom-connect.ts';
import type { Review } from '../../worker/instructor.ts';
import { reviewText } from '../../worker/marking.ts';
import { setState } from '../state/store.ts';

const TYPING_MS = 350;

export const reportFault = ({ message }: Error): void =>
  setState({ notice: { kind: 'fault', message } });

/** Undefined until this very text has been run. */
export function useReview(text: string | undefined): Review | undefined {
  const [latest, setLatest] = useState<{ text: string; review: Review }>();
  useEffect(() => {
    if (text === undefined) return undefined;
    const timer = setTimeout(
      () =>
        reviewText(askInstructor, text).then((review) => setLatest({ text, review }), reportFault),
      TYPING_MS,
    );
    return () => clearTimeout(timer);
  }, [text]);
  return latest?.text === text ? latest?.review : undefined;
}
