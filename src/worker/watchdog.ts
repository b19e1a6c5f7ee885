/** Budgets end a long answer first. This is for what no budget can, such as one KEYS with a huge pattern. */
const PATIENCE_MS = 15_000;

export class NoAnswer extends Error {}

export interface Watched<Service> {
  service: Promise<Service>;
  end: () => void;
}

export type Ask<Service> = <Answer>(call: (service: Service) => Promise<Answer>) => Promise<Answer>;

/**
 * Calls a worker, one call at a time, so that none is blamed for another's delay. A worker that stops
 * answering is ended, and the next call starts another.
 */
export function watched<Service>(
  start: () => Watched<Service>,
  patience = PATIENCE_MS,
): Ask<Service> {
  let current: Watched<Service> | undefined;
  let turn: Promise<unknown> = Promise.resolve();

  async function ask<Answer>(call: (service: Service) => Promise<Answer>): Promise<Answer> {
    const asked = (current ??= start());
    const service = await asked.service;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        asked.end();
        current = undefined;
        reject(new NoAnswer());
      }, patience);
      call(service)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  }

  return (call) => {
    const answer = turn.then(() => ask(call));
    turn = answer.catch(() => {});
    return answer;
  };
}
