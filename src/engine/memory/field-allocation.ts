/** The memory of one field in a hash table: its deadline, its name and, if short, its value. */
import type { Bytes } from '../bytes.ts';
import type { Journal } from '../runtime/journal.ts';
import type { DictEntry } from '../structures/dict.ts';
import { embeddedString, POINTER, stringBytes } from './allocator.ts';

/** A field and its value share one allocation up to this size. */
const LARGEST_SHARED = 128;
const DEADLINE_SLOT = 16;
/** A shorter value is written over the old one while its room stays this full. */
const EMPTIEST_REUSE = 3 / 4;

/** It hangs on the field's entry, once that is anything but a perfect fit with no deadline. */
interface Allocation {
  hasDeadlineSlot: boolean;
  /** The longest value that it has held. */
  capacity: number;
}

const allocationOf = ({ note, value }: DictEntry<Bytes>): Allocation =>
  (note as Allocation | undefined) ?? { hasDeadlineSlot: false, capacity: value.length };

/** With a full header, and a closing NUL. */
const sharedValue = (length: number): number => length + 4;

/** A tiny string's header has no room for flags, so a field that needs them takes a full one. */
const flaggedString = (length: number): number => Math.max(embeddedString(length), length + 4);

function sharedBytes(field: Bytes, { hasDeadlineSlot, capacity }: Allocation): number {
  const name = hasDeadlineSlot
    ? DEADLINE_SLOT + flaggedString(field.length)
    : embeddedString(field.length);
  return name + sharedValue(capacity);
}

export function fieldBytes(entry: DictEntry<Bytes>): number {
  const allocation = allocationOf(entry);
  const shared = sharedBytes(entry.key, allocation);
  if (shared <= LARGEST_SHARED) return shared;
  const slot = allocation.hasDeadlineSlot ? DEADLINE_SLOT : 0;
  return slot + POINTER + flaggedString(entry.key.length) + stringBytes(entry.value.length);
}

/** Call before a field gets a new value, or a deadline. Losing a deadline alone frees nothing. */
export function refit(
  journal: Journal,
  entry: DictEntry<Bytes>,
  length: number,
  hasDeadlineSlot: boolean,
): void {
  const old = allocationOf(entry);
  if (old.hasDeadlineSlot === hasDeadlineSlot && old.capacity === length) return;
  const isReused =
    old.hasDeadlineSlot === hasDeadlineSlot &&
    sharedBytes(entry.key, old) <= LARGEST_SHARED &&
    length <= old.capacity &&
    sharedValue(length) >= Math.floor(sharedValue(old.capacity) * EMPTIEST_REUSE);
  journal.set(entry, 'note', isReused ? old : { hasDeadlineSlot, capacity: length });
}
