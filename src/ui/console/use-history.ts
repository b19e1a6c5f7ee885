import { useRef } from 'react';
import { getState } from '../state/store.ts';

/** The scenario is its own history, so the arrow keys also recall the lines of a link or an example. */
function pastLines(): string[] {
  const { lines = [] } = getState().frame ?? {};
  const sources = lines.filter(({ kind, source }) => kind !== 'comment' && !source.includes('\n'));
  return sources
    .map(({ source }) => source)
    .filter((source, index, all) => source !== all[index + 1]);
}

export function useHistory() {
  const place = useRef({ back: 0, unsent: '' });
  return {
    /** The line one further back, or one nearer. Past the nearest lies what was being typed. */
    recall(direction: 1 | -1, draft: string): string {
      const lines = pastLines();
      const { back } = place.current;
      const unsent = back === 0 ? draft : place.current.unsent;
      const next = Math.min(Math.max(back + direction, 0), lines.length);
      place.current = { back: next, unsent };
      return next === 0 ? unsent : lines.at(-next)!;
    },
    reset(): void {
      place.current = { back: 0, unsent: '' };
    },
  };
}
