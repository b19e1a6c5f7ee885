/** Copies of values. A copy shares nothing that can change, and keeps its original's encoding. */
import type { Bytes } from '../../bytes.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import { ByteBuffer } from '../../structures/byte-buffer.ts';
import { Dict } from '../../structures/dict.ts';
import { Quicklist } from '../../structures/quicklist.ts';
import { indexOf } from '../../values/building.ts';
import { HashValue, NEVER } from '../../values/hash.ts';
import { ListValue } from '../../values/list.ts';
import { SetValue } from '../../values/set.ts';
import { SortedListpack } from '../../values/sorted-listpack.ts';
import { SortedSetValue } from '../../values/sorted-set.ts';
import { copyStream } from '../../values/stream-copy.ts';
import { BitmapValue, HyperLogLogValue, StringValue } from '../../values/string.ts';
import type { Value } from '../../values/value.ts';

/** The value as it would be stored at `key`. Embedded text may not fit beside a longer name. */
export function fitToKey(key: Bytes, value: Value): Value {
  return value.encoding === 'embstr' ? StringValue.text(key, value.get()) : value;
}

function copyString(runtime: Runtime, string: StringValue): StringValue {
  if (!(string.content instanceof ByteBuffer))
    return new StringValue(string.encoding, string.content);
  const buffer = new ByteBuffer(runtime).load(string.content.contents);
  if (string instanceof HyperLogLogValue) return new HyperLogLogValue('raw', buffer);
  return string instanceof BitmapValue ? new BitmapValue(buffer) : new StringValue('raw', buffer);
}

function copyDict<Item>(runtime: Runtime, dict: Dict<Item>): Dict<Item> {
  const copy = new Dict<Item>(runtime);
  copy.reserve(dict.size);
  dict.each(({ key, value }) => void copy.add(key, value));
  return copy;
}

function copyList(runtime: Runtime, { store }: ListValue): ListValue {
  if (!(store instanceof Quicklist)) return new ListValue(runtime, store.copy());
  const copy = new Quicklist(runtime, store.fill);
  for (let node = store.head; node; node = node.next)
    copy.appendListpack(node.listpack.copy(), node.plain);
  return new ListValue(runtime, copy);
}

function copySet(runtime: Runtime, { store }: SetValue): SetValue {
  return new SetValue(runtime, store instanceof Dict ? copyDict(runtime, store) : store.copy());
}

function copySortedSet(runtime: Runtime, sorted: SortedSetValue): SortedSetValue {
  const { store, holdsPlaces } = sorted;
  const copy = new SortedSetValue(runtime, holdsPlaces);
  copy.store =
    store instanceof SortedListpack
      ? new SortedListpack(store.listpack.copy())
      : indexOf(runtime, sorted);
  return copy;
}

function copyHash(runtime: Runtime, hash: HashValue): HashValue {
  const store = hash.store instanceof Dict ? copyDict(runtime, hash.store) : hash.store.copy();
  const copy = new HashValue(runtime, store, hash.allowsDeadlines);
  copy.dueAt = hash.dueAt;
  if (hash.timetable) {
    hash.each((field, _value, deadline) => {
      if (deadline !== NEVER) copy.setDeadline(field, deadline);
    });
  }
  return copy;
}

export function copyValue(runtime: Runtime, value: Value): Value {
  switch (value.type) {
    case 'string':
      return copyString(runtime, value);
    case 'list':
      return copyList(runtime, value);
    case 'set':
      return copySet(runtime, value);
    case 'zset':
      return copySortedSet(runtime, value);
    case 'hash':
      return copyHash(runtime, value);
    case 'stream':
      return copyStream(value);
  }
}
