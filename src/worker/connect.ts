import { wrap } from 'comlink';
import type { Session } from './session.ts';

/** The page's end of the boundary. */
export const engine = wrap<Session>(
  new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' }),
);
