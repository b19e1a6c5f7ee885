import { extname } from 'node:path';
import { Worker, type WorkerOptions } from 'node:worker_threads';

const EXTENSION = extname(import.meta.url);
const MEMORY_MB = 2048;

/** Starts `NAME-thread`, a file beside this one. A thread can be ended when what it runs hangs. */
export function startThread(name: string, options: WorkerOptions): Worker {
  const file = new URL(`./${name}-thread${EXTENSION}`, import.meta.url).href;
  // A thread does not inherit the loader that runs this source as TypeScript.
  const loader =
    EXTENSION === '.ts'
      ? `import(${JSON.stringify(import.meta.resolve('tsx/esm/api'))}).then((tsx) => tsx.register())`
      : 'Promise.resolve()';
  return new Worker(`${loader}.then(() => import(${JSON.stringify(file)}))`, {
    eval: true,
    resourceLimits: { maxOldGenerationSizeMb: MEMORY_MB },
    ...options,
  });
}

export const isOutOfMemory = ({ code }: NodeJS.ErrnoException): boolean =>
  code === 'ERR_WORKER_OUT_OF_MEMORY';
