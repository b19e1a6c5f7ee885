/** What an instructor's page or terminal asks of a worker. It may be ended at any time, so no call relies on an earlier one. */
import { type Cause, type Mistake, readAssignment } from '../classroom/file.ts';
import type { Assignment, Exercise, Task } from '../classroom/format.ts';
import {
  type AnswerKey,
  answerKeys,
  type Failure,
  grade,
  markingSeeds,
} from '../classroom/grading.ts';
import { type Received, receive } from '../classroom/inbox.ts';
import { makeSheet } from '../classroom/make-sheet.ts';
import { propose } from '../classroom/proposals.ts';
import { review, warnings } from '../classroom/review.ts';
import { SetUps } from '../classroom/set-ups.ts';
import type { Sheet } from '../classroom/sheet.ts';

/** An Error loses its fields on the way out of a worker. */
export interface Remark {
  line: number;
  cause: Cause;
}
export interface Review {
  mistakes: Remark[];
  warnings: Remark[];
}

const plain = ({ line, cause }: Mistake): Remark => ({ line, cause });

export class Instructor {
  private setUps = new SetUps();

  /** The text is one that `readAssignment` accepts. */
  async review(text: string): Promise<Review> {
    const file = readAssignment(text);
    this.setUps = new SetUps();
    const mistakes = (await review(file)).map(plain);
    return { mistakes, warnings: mistakes.length > 0 ? [] : (await warnings(file)).map(plain) };
  }

  async propose(setup: string, solution: string) {
    return propose(setup, solution);
  }

  async sheet(assignment: Assignment): Promise<Sheet> {
    return makeSheet(assignment);
  }

  async receive(name: string, bytes: Uint8Array): Promise<Received[]> {
    return receive(name, bytes);
  }

  async markingKeys(assignment: Assignment, exercise: Exercise): Promise<AnswerKey[]> {
    return answerKeys(exercise, markingSeeds(assignment));
  }

  async grade(task: Task, keys: AnswerKey[], answer: string): Promise<Failure | undefined> {
    return grade(task, keys, answer, this.setUps);
  }
}
