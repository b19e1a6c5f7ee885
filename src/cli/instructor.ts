import { once } from 'node:events';
import { MessageChannel } from 'node:worker_threads';
import { type Endpoint, wrap } from 'comlink';
import type { Instructor } from '../worker/instructor.ts';
import { type Ask, watched, type Watched } from '../worker/watchdog.ts';
import { isOutOfMemory, startThread } from './threads.ts';

function start(): Watched<Instructor> {
  const { port1, port2 } = new MessageChannel();
  const thread = startThread('instructor', { workerData: port2, transferList: [port2] });
  // One that runs out of memory stops answering, which the watchdog then deals with.
  thread.on('error', (error) => {
    if (!isOutOfMemory(error)) throw error;
  });
  return {
    service: once(port1, 'message').then(
      () => wrap(port1 as unknown as Endpoint) as unknown as Instructor,
    ),
    end: () => void thread.terminate(),
  };
}

/** Runs a job that has a guarded thread to ask, and ends the thread afterwards. */
export async function withInstructor<Result>(
  job: (ask: Ask<Instructor>) => Promise<Result>,
  patience?: number,
): Promise<Result> {
  let latest: Watched<Instructor> | undefined;
  try {
    return await job(watched(() => (latest = start()), patience));
  } finally {
    latest?.end();
  }
}
