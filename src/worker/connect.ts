/** The page's end of the boundary. */
import { type Remote, wrap } from 'comlink';
import type { Session } from './session.ts';
import { Supervisor } from './supervisor.ts';

export function startWorker() {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  return { worker, session: wrap<Session>(worker) };
}

export const supervisor = new Supervisor(startWorker);

/** A question that changes nothing and is soon put again, and so can go unanswered if the worker is ended. */
const inPassing = <Answer>(call: (session: Remote<Session>) => Promise<Answer>) =>
  new Promise<Answer>((resolve) => {
    supervisor.ask((session) => call(session).then(resolve, reportError)).catch(() => {});
  });

export const engine = {
  keys: (...args: Parameters<Session['keys']>) => inPassing((session) => session.keys(...args)),
  notes: (...args: Parameters<Session['notes']>) => inPassing((session) => session.notes(...args)),
  assist: (...args: Parameters<Session['assist']>) =>
    inPassing((session) => session.assist(...args)),
};
