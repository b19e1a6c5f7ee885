/** What the worker tells the page unasked, so that the page knows what to blame if it falls silent. */
import type { Statement } from '../scenario/statement.ts';

export interface LineActivity extends Pick<Statement, 'line' | 'source' | 'end'> {
  task: 'line';
  /** How many commands it will send, if that is known beforehand. */
  total?: number;
}

export type Activity = LineActivity | { task: 'picture' | 'preview' | 'lab' };
export type Task = Activity['task'];

/** An activity has begun, or the present one has sent this many commands. */
export type Report = { activity: Activity } | { commands: number };

export function activityOf({ action, line, source, end }: Statement): LineActivity {
  const total = action.kind === 'send' ? action.last - action.first + 1 : undefined;
  return { task: 'line', line, source, end, total };
}
