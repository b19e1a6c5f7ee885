import type { Bytes } from '../bytes.ts';
import { fail, WRONG_TYPE } from '../errors.ts';
import type { Int64 } from '../numbers/integer.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { Dict } from '../structures/dict.ts';
import type { Value, ValueOf, ValueType } from '../values/value.ts';
import { Deadlines } from './deadlines.ts';
import type { Server } from './server.ts';

/** Which family of keyspace notifications an event belongs to. */
export type EventClass =
  | ValueType
  | 'generic'
  | 'expired'
  | 'new'
  | 'keymiss'
  | 'overwritten'
  | 'type_changed';

/** One numbered keyspace: a dict of values, and the deadlines of the keys that expire. */
export class Database {
  keys: Dict<Value>;
  deadlines: Deadlines;
  private readonly runtime: Runtime;

  constructor(
    private readonly server: Server,
    readonly index: number,
  ) {
    this.runtime = server.runtime;
    this.keys = new Dict(this.runtime);
    this.deadlines = new Deadlines(this.runtime);
  }

  /** The value of any type. A key that is past its deadline is deleted here, on being asked for. */
  find(key: Bytes): Value | undefined {
    this.runtime.tracer?.report(this, { kind: 'key.read', key });
    const entry = this.keys.find(key);
    if (!entry || !this.deadlines.hasPassed(key)) return entry?.value;
    this.expire(key);
    return undefined;
  }

  /** Like `find`, but a value of another type is an error. */
  get<Type extends ValueType>(key: Bytes, type: Type): ValueOf<Type> | undefined {
    const value = this.find(key);
    if (value && value.type !== type) fail(WRONG_TYPE);
    return value as ValueOf<Type> | undefined;
  }

  /** Puts a value at a key that was just found to be missing. */
  add<V extends Value>(key: Bytes, value: V): V {
    this.keys.add(key, value);
    return value;
  }

  /** Puts a value at a key, whatever was there. */
  set(key: Bytes, value: Value, keepDeadline = false): void {
    if (this.deadlines.hasPassed(key)) this.expire(key);
    const isNew = this.keys.set(key, value);
    if (!isNew && !keepDeadline) this.deadlines.remove(key);
  }

  /** Stores the result of a STORE command and returns its size. An empty result deletes the key. */
  store(key: Bytes, result: Value, event: string): number {
    if (result.size > 0) {
      this.set(key, result);
      this.changed(key, result, event);
    } else {
      this.delete(key);
    }
    return result.size;
  }

  /** Deletes a key as DEL does, and tells whether it existed. */
  delete(key: Bytes): boolean {
    if (!this.find(key)) return false;
    this.discard(key);
    this.touched(key, 'generic', 'del');
    return true;
  }

  /** A deadline that is not in the future deletes the key at once. */
  expireAt(key: Bytes, deadline: Int64): void {
    if (deadline <= this.runtime.now) {
      this.delete(key);
    } else {
      this.deadlines.set(key, deadline);
      this.touched(key, 'generic', 'expire');
    }
  }

  /** Every command calls this after writing to a value. It also removes a collection left empty. */
  changed(key: Bytes, value: Value, event: string, changes = 1): void {
    this.touched(key, value.type, event, changes);
    if (value.type === 'string' || value.size > 0) return;
    this.discard(key);
    this.notify(key, 'generic', 'del');
  }

  /** Tells all who follow a key that it was modified. `changes` is what INFO's counter goes up by. */
  touched(key: Bytes, eventClass: EventClass, event: string, changes = 1): void {
    this.runtime.tracer?.report(this, { kind: 'key.write', key });
    this.server.keyChanged(this, key, changes);
    this.notify(key, eventClass, event);
  }

  /** Publishes a keyspace notification, and nothing more. */
  notify(key: Bytes, eventClass: EventClass, event: string): void {
    this.server.notify(this, key, eventClass, event);
  }

  expire(key: Bytes): void {
    this.discard(key);
    this.runtime.announce(this, { kind: 'key.expire', key });
    this.server.keyChanged(this, key, 0);
    this.notify(key, 'expired', 'expired');
  }

  /** Removes a key and tells no one. */
  discard(key: Bytes): void {
    this.keys.remove(key);
    this.deadlines.remove(key);
  }

  /** Exchanges all contents with another database, as SWAPDB does. Each keeps its number. */
  swapWith(other: Database): void {
    const { journal } = this.runtime;
    for (const part of ['keys', 'deadlines'] as const) {
      const mine = this[part];
      journal.set<Database, typeof part>(this, part, other[part]);
      journal.set(other, part, mine);
    }
  }

  flush(): void {
    this.runtime.journal.save(this, 'keys');
    this.runtime.journal.save(this, 'deadlines');
    this.keys = new Dict(this.runtime);
    this.deadlines = new Deadlines(this.runtime);
  }
}
