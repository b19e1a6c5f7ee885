/** The hand-ins received, with no marks. They are kept in the browser, since each hand-in link opens in a new tab. */
import { get, update } from 'idb-keyval';
import { create } from 'zustand';
import type { Received } from '../../classroom/inbox.ts';
import { askInstructor } from '../../worker/classroom-connect.ts';
import { receiveFile, receiveLinks } from '../../worker/marking.ts';
import { setState } from '../state/store.ts';

const NAME = 'keyglass.hand-ins.v1';
/** A larger file is not even read. A zip may hold much else beside the hand-ins. */
const LARGEST_FILE = 500_000_000;

export const usePile = create(() => ({ received: [] as Received[], reading: 0 }));

void get<Received[]>(NAME).then(
  (received = []) => usePile.setState({ received }),
  () => {},
);

/** Builds on what is stored, so that another tab's hand-ins are not overwritten. */
async function change(next: (received: Received[]) => Received[]): Promise<void> {
  let received: Received[] = [];
  try {
    await update<Received[]>(NAME, (stored = []) => (received = next(stored)));
  } catch {
    received = next(usePile.getState().received);
    setState({ notice: { kind: 'unsaved' } });
  }
  usePile.setState({ received });
}

/** The same zip dropped again, after late hand-ins came, adds only those. */
async function add(reading: Promise<Received[]>): Promise<Received[]> {
  usePile.setState((pile) => ({ reading: pile.reading + 1 }));
  const fresh = await reading;
  await change((received) => {
    const known = new Set(received.map((each) => JSON.stringify(each)));
    return [...received, ...fresh.filter((each) => !known.has(JSON.stringify(each)))];
  });
  usePile.setState((pile) => ({ reading: pile.reading - 1 }));
  return fresh;
}

async function read(file: File): Promise<Received[]> {
  if (file.size > LARGEST_FILE) return [{ source: file.name, problem: 'tooLarge' }];
  // A dropped folder comes as a file that can't be read.
  const bytes = await file.arrayBuffer().catch(() => new ArrayBuffer(0));
  return receiveFile(askInstructor, file.name, new Uint8Array(bytes));
}

export const addFiles = (files: File[]) =>
  add(Promise.all(files.map(read)).then((all) => all.flat()));
export const addLinks = (text: string) => add(receiveLinks(askInstructor, text));
export const clearPile = () => change(() => []);

export function removeFromPile(index: number): Promise<void> {
  const unwanted = JSON.stringify(usePile.getState().received[index]);
  return change((received) => {
    const at = received.findLastIndex((each) => JSON.stringify(each) === unwanted);
    return received.filter((_, other) => other !== at);
  });
}
