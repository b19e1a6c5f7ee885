import { once } from 'node:events';
import { extname } from 'node:path';
import { MessageChannel, Worker } from 'node:worker_threads';
import { type Endpoint, wrap } from 'comlink';
import type { Instructor } from '../worker/instructor.ts';
import { type Ask, watched, type Watched } from '../worker/watchdog.ts';

const THREAD = new URL(`./instructor-thread${extname(import.meta.url)}`, import.meta.url).href;
/** A thread does not inherit the loader that runs this source as TypeScript. */
const LOADER = THREAD.endsWith('.ts')
  ? `import(${JSON.stringify(import.meta.resolve('tsx/esm/api'))}).then((tsx) => tsx.register())`
  : 'Promise.resolve()';
const MEMORY_MB = 2048;

function start(): Watched<Instructor> {
  const { port1, port2 } = new MessageChannel();
  const thread = new Worker(`${LOADER}.then(() => import(${JSON.stringify(THREAD)}))`, {
    eval: true,
    workerData: port2,
    transferList: [port2],
    resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB },
  });
  // One that runs out of memory stops answering, which the watchdog then deals with.
  thread.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'ERR_WORKER_OUT_OF_MEMORY') throw error;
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
