/** The page's workers for grading. Each starts when it is first asked. */
import type { Remote } from 'comlink';
import type { Classroom } from './classroom.ts';
import { startWorker } from './connect.ts';
import type { Instructor } from './instructor.ts';
import { watched } from './watchdog.ts';

export { NoAnswer } from './watchdog.ts';

const workerFor = <Service>(name: 'classroom' | 'instructor') =>
  watched(() => {
    const { worker, session } = startWorker();
    return {
      service: session[name]() as unknown as Promise<Service>,
      end: () => worker.terminate(),
    };
  });

export const askClassroom = workerFor<Remote<Classroom>>('classroom');
export const askInstructor = workerFor<Instructor>('instructor');
