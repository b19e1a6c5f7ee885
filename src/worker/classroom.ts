/** What the page can ask about exercises. It runs in a worker of its own, apart from the playground's. */
import { preamble } from '../classroom/answer.ts';
import { Attempt, lastReply } from '../classroom/attempt.ts';
import type { Exercise, Task } from '../classroom/format.ts';
import {
  type AnswerKey,
  answerKeys,
  type Failure,
  grade,
  PRACTICE_SEEDS,
} from '../classroom/grading.ts';
import { plainly } from '../classroom/observation.ts';
import type { Bytes } from '../engine/bytes.ts';
import { plainCommands } from '../scenario/plain-commands.ts';

/** The course has its solutions at hand. A student's sheet has only what they gave. */
export type Practice = Exercise | (Task & { keys: AnswerKey[] });

export class Classroom {
  async check(exercise: Practice, answer: string): Promise<Failure | undefined> {
    const keys = 'keys' in exercise ? exercise.keys : await answerKeys(exercise, PRACTICE_SEEDS);
    return grade(exercise, keys, answer);
  }

  /** The set-up on the first practice seed, and the names that it binds. */
  async setUp(task: Task): Promise<{ text: string; names: [string, Bytes][] }> {
    const text = preamble(task, PRACTICE_SEEDS[0]);
    const attempt = new Attempt();
    await attempt.run(text);
    const { runner } = attempt.recorder;
    return { text, names: [...runner.names, ...runner.actor.names] };
  }

  /** Not about exercises, but it replays the scenario, which must not hold the playground up. */
  plainCommands(text: string): Promise<string> {
    return plainCommands(text);
  }

  /** In the form that a prediction's choices are written in. */
  async lastReplyOf(text: string): Promise<string> {
    return plainly(lastReply(await new Attempt().run(text)) ?? null);
  }
}
