import { wrap } from 'comlink';
import type { Session } from './session.ts';

export function startWorker() {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return { worker, session: wrap<Session>(worker) };
}

/** The page's end of the boundary. */
export const engine = startWorker().session;
