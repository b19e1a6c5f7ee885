import type { Remote } from 'comlink';
import type { Classroom } from './classroom.ts';
import { startWorker } from './connect.ts';

/** Budgets end a long answer first. This is for what no budget can, such as a backtracking Lua pattern. */
const PATIENCE_MS = 15_000;

export class NoAnswer extends Error {}

/** A worker that grades. One that stops answering is ended, and the next call starts another. */
export function classroomWorker() {
  let current: { worker: Worker; classroom: Promise<Remote<Classroom>> } | undefined;

  function start() {
    const { worker, session } = startWorker();
    return { worker, classroom: session.classroom() as unknown as Promise<Remote<Classroom>> };
  }

  return async function ask<Answer>(
    call: (classroom: Remote<Classroom>) => Promise<Answer>,
  ): Promise<Answer> {
    const asked = (current ??= start());
    const classroom = await asked.classroom;
    return new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        asked.worker.terminate();
        if (current === asked) current = undefined;
        reject(new NoAnswer());
      }, PATIENCE_MS);
      call(classroom)
        .then(resolve, reject)
        .finally(() => clearTimeout(timer));
    });
  };
}

export const askClassroom = classroomWorker();
