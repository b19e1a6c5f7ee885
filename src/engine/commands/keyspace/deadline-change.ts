import type { Bytes } from '../../bytes.ts';
import type { Database } from '../../server/database.ts';
import { reschedule } from '../../server/field-expiry.ts';
import { type HashValue, NEVER } from '../../values/hash.ts';
import type { Condition } from './field-arguments.ts';

/** What the commands on deadlines answer for each field. */
export const NO_FIELD = -2;
export const NO_DEADLINE = -1;
export const REFUSED = 0;
export const UPDATED = 1;
export const DELETED = 2;

function allows(condition: Condition, current: number, deadline: number): boolean {
  if (condition === 'nx' || condition === 'xx') return (current === NEVER) === (condition === 'nx');
  return condition === 'gt' ? deadline > current : deadline < current;
}

/** Gives one deadline to fields of a hash, one at a time, and remembers what came of it. */
export class DeadlineChange {
  readonly updated: Bytes[] = [];
  /** A deadline that is not in the future deletes its field at once. */
  readonly deleted: Bytes[] = [];
  private earliestTouched = NEVER;

  constructor(
    private readonly db: Database,
    private readonly hash: HashValue,
    private readonly deadline: number,
    private readonly condition?: Condition,
  ) {
    hash.allowDeadlines();
  }

  apply(field: Bytes): number {
    const { hash, deadline, condition } = this;
    const current = hash.deadlineOf(field);
    if (current === undefined) return NO_FIELD;
    if (condition && !allows(condition, current, deadline)) return REFUSED;
    if (deadline !== NEVER) this.earliestTouched = Math.min(this.earliestTouched, current);

    if (deadline <= this.db.runtime.now) {
      hash.remove(field);
      this.deleted.push(field);
      this.db.server.statistics.count('expiredFields');
      return DELETED;
    }
    this.earliestTouched = Math.min(this.earliestTouched, deadline);
    hash.setDeadline(field, deadline);
    this.updated.push(field);
    return UPDATED;
  }

  finish(key: Bytes): void {
    if (this.hash.size > 0) reschedule(this.db, key, this.hash, this.earliestTouched);
  }
}
