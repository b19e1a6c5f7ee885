/** The learner's scenarios, in the browser's database. A record only ever gains optional fields. */
import { createStore, del, get, set, update, values } from 'idb-keyval';
import type { Shared } from '../../scenario/link.ts';

/** Which saved scenario a tab is working on, and the revision that it last read or wrote. */
export interface Work {
  id: string;
  revision: number;
}

export interface Saved extends Shared, Work {
  version: 1;
  name?: string;
  savedAt: number;
}

let store: ReturnType<typeof createStore> | undefined;
const scenarios = () => (store ??= createStore('keyglass', 'scenarios'));

/** `randomUUID` is missing on a plain-HTTP address. */
export const newWork = (): Work => ({
  id: crypto.getRandomValues(new Uint32Array(3)).join('-'),
  revision: 0,
});

export const listSaved = async (): Promise<Saved[]> =>
  (await values<Saved>(scenarios()))
    .filter(({ version }) => version === 1)
    .sort((a, b) => b.savedAt - a.savedAt);

export const findSaved = async (id: string): Promise<Saved | undefined> =>
  get<Saved>(id, scenarios());
export const deleteSaved = async (id: string): Promise<void> => del(id, scenarios());
export const restoreSaved = async (saved: Saved): Promise<void> =>
  set(saved.id, saved, scenarios());

export async function rename(saved: Saved, name: string): Promise<void> {
  await update<Saved>(saved.id, (latest) => ({ ...(latest ?? saved), name }), scenarios());
}

/** If another tab has changed the scenario meanwhile, this one's is saved beside it, under a new id. */
export async function save(work: Work, shared: Shared): Promise<Work> {
  let written: Saved | undefined;
  await update<Saved>(
    work.id,
    (old) => {
      if (old && old.revision !== work.revision && old.text !== shared.text) return old;
      const revision = (old?.revision ?? 0) + Number(old?.text !== shared.text);
      return (written = {
        ...old,
        ...shared,
        version: 1,
        id: work.id,
        revision,
        savedAt: Date.now(),
      });
    },
    scenarios(),
  );
  return written ? { id: written.id, revision: written.revision } : save(newWork(), shared);
}
