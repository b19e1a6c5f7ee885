import type { Bytes } from '../bytes.ts';
import { fail, WRONG_TYPE } from '../errors.ts';
import type { Int64 } from '../numbers/integer.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { ByteBuffer } from '../structures/byte-buffer.ts';
import { Dict, type DictEntry } from '../structures/dict.ts';
import { Timetable } from '../structures/timetable.ts';
import type { Value, ValueOf, ValueType } from '../values/value.ts';
import { Deadlines } from './deadlines.ts';
import { headerOf, type KeyHeader, newHeader, survivesOverwrite } from './key-header.ts';
import { recordUse } from './key-use.ts';
import type { Server } from './server.ts';

/** Which family of keyspace notifications an event belongs to. */
export type EventClass =
  | ValueType
  | 'generic'
  | 'expired'
  | 'evicted'
  | 'new'
  | 'keymiss'
  | 'overwritten'
  | 'type_changed';

/** For a command that writes, when it looks up a key in order to read it. */
export const AS_READER = true;

/** Like EXEC, these write more than once before Redis lets go of their arguments. */
const writesMany = (name?: string): boolean =>
  name === 'MSET' || name === 'MSETNX' || name === 'MSETEX';

/** One numbered keyspace: a dict of values, and the deadlines of the keys that expire. */
export class Database {
  keys: Dict<Value>;
  deadlines: Deadlines;
  /** The hashes that have fields with deadlines, by when each is due for a look. */
  expiringHashes: Timetable;
  readonly runtime: Runtime;

  constructor(
    readonly server: Server,
    readonly index: number,
  ) {
    this.runtime = server.runtime;
    this.keys = new Dict(this.runtime);
    this.deadlines = new Deadlines(this.runtime, this.keys);
    this.expiringHashes = new Timetable(server.untraced);
  }

  /** The key's entry. A key that is past its deadline is deleted here, on being asked for. */
  entry(key: Bytes): DictEntry<Value> | undefined {
    this.runtime.tracer?.report(this, { kind: 'key.read', key });
    const entry = this.keys.find(key);
    if (!entry || !this.deadlines.hasPassed(key)) return entry;
    this.expire(key);
    return undefined;
  }

  /** The value of any type. Finding it counts as using the key. */
  find(key: Bytes, asReader = false): Value | undefined {
    const entry = this.lookUp(key, asReader);
    if (entry) this.markUsed(entry);
    return entry?.value;
  }

  /** Like `find`, for a question about the key itself, which leaves its idle time running. */
  describe(key: Bytes): Value | undefined {
    return this.lookUp(key, false)?.value;
  }

  /** For where Redis has the key in hand, so that finding it again is no step of the command's. */
  inHand(key: Bytes): DictEntry<Value> | undefined {
    const { runtime } = this;
    const { tracer } = runtime;
    runtime.tracer = undefined;
    const entry = this.keys.peek(key);
    runtime.tracer = tracer;
    return entry;
  }

  /** The header of a key that is known to exist. */
  header(key: Bytes): KeyHeader {
    return headerOf(this.inHand(key)!);
  }

  /** Like `find`, but a value of another type is an error. */
  get<Type extends ValueType>(key: Bytes, type: Type, asReader = false): ValueOf<Type> | undefined {
    const value = this.find(key, asReader);
    if (value && value.type !== type) fail(WRONG_TYPE);
    return value as ValueOf<Type> | undefined;
  }

  /** Puts a value at a key that was just found to be missing. */
  add<V extends Value>(key: Bytes, value: V): V {
    this.set(key, value);
    return value;
  }

  /** Puts a value at a key, whatever was there. */
  set(key: Bytes, value: Value, keepDeadline = false): void {
    if (this.deadlines.hasPassed(key)) this.expire(key);
    const entry = this.load(key, value);
    if (!entry) {
      // Only a new key wakes those who wait on it. An overwrite does not, even with the right type.
      this.server.blocking.signal(this, key);
      this.notify(key, 'new', 'new');
      return;
    }
    const old = entry.value;
    if (!keepDeadline) this.deadlines.remove(key);
    this.refitHeader(entry, value);
    this.markUsed(entry);
    this.keys.update(entry, value);
    this.server.blocking.signalLoss(this, key);
    this.overwritten(key, old, value);
  }

  /** Adds a key and tells no one. If the key is there already, this gives its entry instead. */
  load(key: Bytes, value: Value): DictEntry<Value> | undefined {
    const entry = this.keys.add(key, value, newHeader(value, this.runtime.now));
    this.expiringHashes.set(key, value.type === 'hash' ? value.dueAt : Infinity);
    return entry;
  }

  /** Puts a counter's new value at a key that was just looked up. That is an edit, and no overwrite. */
  update(key: Bytes, value: Value): void {
    const entry = this.keys.peek(key);
    if (!entry) return this.set(key, value);
    const isInPlace = entry.value.encoding === 'int' && value.encoding === 'int';
    if (!isInPlace || this.server.turn?.shared?.has(headerOf(entry)))
      this.refitHeader(entry, value);
    this.keys.update(entry, value);
  }

  /** Stores the result of a STORE command and returns its size. An empty result deletes the key. */
  store(key: Bytes, result: Value, event: string, changes = 1): number {
    if (result.size > 0) {
      this.set(key, result);
      this.changed(key, result, event, changes);
    } else if (this.keys.find(key)) {
      // Even a key whose time is up is announced as deleted here, and not as expired.
      this.discard(key);
      this.touched(key, 'generic', 'del');
    }
    return result.size;
  }

  /** Deletes a key as DEL does, and tells whether it existed. */
  delete(key: Bytes): boolean {
    if (!this.entry(key)) return false;
    this.discard(key);
    this.touched(key, 'generic', 'del');
    return true;
  }

  /** For a value whose time is up before it is stored. It takes any older value with it. */
  expireOnArrival(key: Bytes): void {
    this.delete(key);
    this.server.statistics.count('expiredKeys');
  }

  /** A deadline that is not in the future deletes the key at once. */
  expireAt(key: Bytes, deadline: Int64): void {
    if (deadline <= this.runtime.now) {
      this.delete(key);
    } else {
      this.makeRoomForDeadline(key);
      this.deadlines.set(key, deadline);
      this.touched(key, 'generic', 'expire');
    }
  }

  /** For a string that is also an argument: of the line as sent, or as rewritten for replicas. */
  share(key: Bytes): void {
    const { turn, running } = this.server;
    turn?.areRaw?.shift();
    if (turn && (turn.client.lastCommand === 'EXEC' || writesMany(running?.name)))
      (turn.shared ??= new Set()).add(this.header(key));
  }

  /** Making room for a first deadline moves the key, away from any argument that shared it. */
  makeRoomForDeadline(key: Bytes): void {
    const shared = this.server.turn?.shared;
    if (shared && !this.header(key).hasDeadlineSlot) shared.delete(this.header(key));
  }

  /** Every command calls this after writing to a value. It also removes a collection left empty. */
  changed(key: Bytes, value: Value, event: string, changes = 1): void {
    this.touched(key, value.type, event, changes);
    if (value.type !== 'string') this.dropIfEmpty(key, value);
    else if (value.content instanceof ByteBuffer) this.refitHeader(this.keys.peek(key)!, value);
  }

  /** Tells whether the collection was empty, and so is gone. */
  dropIfEmpty(key: Bytes, collection: Value): boolean {
    if (collection.size > 0) return false;
    this.discard(key);
    this.notify(key, 'generic', 'del');
    return true;
  }

  /** Tells all who follow a key that it was modified. `changes` is what INFO's counter goes up by. */
  touched(key: Bytes, eventClass: EventClass, event: string, changes = 1): void {
    this.signal(key, changes);
    this.notify(key, eventClass, event);
  }

  /** Like `touched`, without the notification. */
  signal(key: Bytes, changes: number): void {
    this.runtime.tracer?.report(this, { kind: 'key.write', key });
    this.server.keyChanged(this, key, changes);
  }

  /** Publishes a keyspace notification, and nothing more. */
  notify(key: Bytes, eventClass: EventClass, event: string): void {
    this.server.notify(this, key, eventClass, event);
  }

  /** Announces that one value took the place of another. */
  overwritten(key: Bytes, old: Value, value: Value): void {
    this.notify(key, 'overwritten', 'overwritten');
    if (old.type !== value.type) this.notify(key, 'type_changed', 'type_changed');
  }

  expire(key: Bytes): void {
    this.discard(key);
    this.runtime.announce(this, { kind: 'key.expire', key });
    this.server.keyChanged(this, key, 0, true);
    this.notify(key, 'expired', 'expired');
  }

  /** Removes a key and tells no one. */
  discard(key: Bytes): void {
    this.keys.remove(key);
    this.deadlines.remove(key);
    this.expiringHashes.remove(key);
    this.server.blocking.signalLoss(this, key);
  }

  /** Exchanges all contents with another database, as SWAPDB does. Each keeps its number. */
  swapWith(other: Database): void {
    const { journal } = this.runtime;
    for (const part of ['keys', 'deadlines', 'expiringHashes'] as const) {
      const mine = this[part];
      journal.set<Database, typeof part>(this, part, other[part]);
      journal.set(other, part, mine);
    }
  }

  flush(): void {
    this.swapWith(new Database(this.server, this.index));
    this.server.blocking.signalLoss(this);
  }

  /** Only a reader's search counts as a hit or a miss. */
  private lookUp(key: Bytes, asReader: boolean): DictEntry<Value> | undefined {
    const entry = this.entry(key);
    const { running, statistics } = this.server;
    if (running && (asReader || running.onlyReads)) {
      statistics.countLookUp(entry !== undefined);
      if (!entry && !running.name.startsWith('OBJECT')) this.notify(key, 'keymiss', 'keymiss');
    }
    return entry;
  }

  markUsed(entry: DictEntry<Value>): void {
    const { turn, running } = this.server;
    if (!turn?.client.noTouch || running?.name === 'TOUCH')
      recordUse(this.runtime, headerOf(entry));
  }

  /** A header that can't take the new value is made afresh, with a deadline slot only if needed. */
  private refitHeader(entry: DictEntry<Value>, value: Value): void {
    const { journal, settings } = this.runtime;
    const header = headerOf(entry);
    const { turn } = this.server;
    const wasShared = turn?.shared?.delete(header);
    const isRaw = turn?.areRaw?.[0];
    if (header.hasDeadlineSlot && (wasShared || !survivesOverwrite(header, value, settings, isRaw)))
      journal.set(header, 'hasDeadlineSlot', this.deadlines.dict.peek(entry.key) !== undefined);
    if (header.holdsValue !== (value.encoding === 'embstr'))
      journal.set(header, 'holdsValue', !header.holdsValue);
  }
}
