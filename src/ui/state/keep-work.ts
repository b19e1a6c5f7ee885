/** Saves every change. The tab remembers where it was across a reload, and the library keeps the work for good. */
import type { Shared } from '../../scenario/link.ts';
import { openSaved } from './actions.ts';
import { findSaved, listSaved, save, type Work } from './library.ts';
import { getState, type Playground, setState, usePlayground } from './store.ts';

const NAME = 'keyglass.tab.v1';
/** A longer text is slow to write to the tab's own storage, and is read back from the library. */
const LONGEST_IN_TAB = 50_000;
const KEPT = ['text', 'view', 'position', 'prepared', 'side', 'work'] as const;

type Kept = Partial<Pick<Playground, (typeof KEPT)[number]>>;

/** The latest unsaved state of each scenario. A tab's `work` stays one object, and is updated in place. */
const pending = new Map<Work, Shared>();
let saving: Promise<void> | undefined;
let isFailing = false;

function rememberInTab(): void {
  const { text, view, position, prepared, side, work } = getState();
  const kept: Kept =
    text.length > LONGEST_IN_TAB
      ? { view, position, side, work }
      : { text, view, position, prepared, side, work };
  try {
    sessionStorage.setItem(NAME, JSON.stringify(kept));
  } catch {
    // The library has the work, or else has said that it can't take it.
  }
}

async function savePending(): Promise<void> {
  for (const [work, shared] of pending) {
    pending.delete(work);
    try {
      Object.assign(work, await save(work, shared));
      isFailing = false;
    } catch {
      if (!isFailing) setState({ notice: { kind: 'unsaved' } });
      isFailing = true;
    }
  }
  saving = undefined;
  rememberInTab();
}

export const whenSaved = async (): Promise<void> => saving;

function keep({ text, view, position, prepared, work }: Playground): void {
  rememberInTab();
  // An example, a lesson or a link is nobody's work until it is changed. Nor is an emptied editor.
  if ((text === prepared && work.revision === 0) || text.trim() === '') return;
  pending.set(work, { text, view, position });
  saving ??= savePending();
}

async function restore(): Promise<void> {
  const kept = JSON.parse(sessionStorage.getItem(NAME) ?? 'null') as Kept | null;
  if (kept?.text !== undefined) return setState(kept);
  const saved = kept?.work
    ? await findSaved(kept.work.id)
    : location.hash
      ? undefined
      : (await listSaved()).at(0);
  if (saved) openSaved(saved);
  setState({ side: kept?.side });
}

export async function keepWork(): Promise<void> {
  // With storage blocked there is nothing to restore, and the first change will say so.
  await restore().catch(() => {});
  usePlayground.subscribe((state, before) => {
    if (state.text !== before.text) keep(state);
    else if (KEPT.some((part) => state[part] !== before[part])) rememberInTab();
  });
  // A reload may have come between a change and its saving.
  keep(getState());
}
