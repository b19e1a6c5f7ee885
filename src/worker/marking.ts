/** An instructor's longer jobs, as guarded calls to a worker. The page and the terminal both use these. */
import { Mistake, readAssignment } from '../classroom/file.ts';
import type { Assignment } from '../classroom/format.ts';
import type { Judge } from '../classroom/gradebook.ts';
import type { AnswerKey } from '../classroom/grading.ts';
import type { Received } from '../classroom/inbox.ts';
import type { Instructor, Review } from './instructor.ts';
import { type Ask, NoAnswer } from './watchdog.ts';

export async function reviewText(ask: Ask<Instructor>, text: string): Promise<Review> {
  try {
    readAssignment(text);
    return await ask((instructor) => instructor.review(text));
  } catch (error) {
    const mistake = error instanceof NoAnswer ? new Mistake(1, ['neverEnds']) : error;
    if (!(mistake instanceof Mistake)) throw error;
    return { mistakes: [mistake], warnings: [] };
  }
}

export const receiveFile = (
  ask: Ask<Instructor>,
  name: string,
  bytes: Uint8Array,
): Promise<Received[]> =>
  ask((instructor) => instructor.receive(name, bytes)).catch(() => [
    { source: name, problem: 'damaged' },
  ]);

export const receiveLinks = (ask: Ask<Instructor>, text: string): Promise<Received[]> =>
  receiveFile(ask, '', new TextEncoder().encode(text));

/** Each distinct answer to an exercise is run once. */
export function judgeOf(ask: Ask<Instructor>, assignment: Assignment): Judge {
  const keys: AnswerKey[][] = [];
  const verdicts = assignment.exercises.map(() => new Map<string, ReturnType<Judge>>());

  const run: Judge = async (index, answer) => {
    const exercise = assignment.exercises[index];
    keys[index] ??= await ask((instructor) => instructor.markingKeys(assignment, exercise));
    const [{ seed }] = keys[index];
    // An answer may also bring the worker down, by the memory that it takes.
    const failure = await ask((instructor) =>
      instructor.grade(exercise, keys[index], answer),
    ).catch(() => ({ kind: 'stopped' }) as const);
    return { seed, failure };
  };

  return (index, answer) => {
    if (!verdicts[index].has(answer)) verdicts[index].set(answer, run(index, answer));
    return verdicts[index].get(answer)!;
  };
}
