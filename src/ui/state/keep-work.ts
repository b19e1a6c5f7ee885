/** Lets a tab's work outlive a reload. Each tab has its own, so that two never overwrite each other. */
import { type Playground, setState, usePlayground } from './store.ts';

const NAME = 'keyglass.tab.v1';

type Kept = Pick<Playground, 'text' | 'view' | 'position' | 'shelf' | 'prepared' | 'side'>;

export function keepWork(): void {
  try {
    setState(JSON.parse(sessionStorage.getItem(NAME) ?? '{}') as Partial<Kept>);
  } catch {
    // With storage blocked there is nothing to restore, and the first change will say so.
  }

  let hasWarned = false;
  usePlayground.subscribe(({ text, view, position, shelf, prepared, side }, before) => {
    if (text === before.text && shelf === before.shelf && side === before.side) return;
    try {
      sessionStorage.setItem(
        NAME,
        JSON.stringify({ text, view, position, shelf, prepared, side } satisfies Kept),
      );
    } catch {
      if (!hasWarned) setState({ notice: { kind: 'unsaved' } });
      hasWarned = true;
    }
  });
}
