/** Keyspace notifications: changes to keys, published as messages when the setting asks for them. */
import type { Bytes } from '../bytes.ts';
import type { Database, EventClass } from './database.ts';
import type { PubSub } from './pubsub.ts';

const LETTERS: Record<EventClass, string> = {
  generic: 'g',
  string: '$',
  list: 'l',
  set: 's',
  hash: 'h',
  zset: 'z',
  stream: 't',
  expired: 'x',
  evicted: 'e',
  new: 'n',
  keymiss: 'm',
  overwritten: 'o',
  type_changed: 'c',
};

/** The classes that `A` stands for. */
const USUAL_CLASSES = 'g$lshzxetda';
/** Every letter, in the order that Redis prints them. */
const ALL_LETTERS = `${USUAL_CLASSES}nocKEmSTIV`;

/** The letters with `A` spelt out, sorted and without repeats. Undefined if one is unknown. */
export function parseEventLetters(text: Bytes): string | undefined {
  const letters = text
    .split('')
    .flatMap((letter) => (letter === 'A' ? USUAL_CLASSES.split('') : letter));
  if (!letters.every((letter) => ALL_LETTERS.includes(letter))) return undefined;
  return ALL_LETTERS.replace(/./g, (letter) => (letters.includes(letter) ? letter : ''));
}

/** Beside `A`, Redis leaves out `n`, `o` and `c`, though they stay in force. */
export function formatEventLetters(letters: string): string {
  if (!letters.startsWith(USUAL_CLASSES)) return letters;
  return `A${letters.slice(USUAL_CLASSES.length).replace(/[noc]/g, '')}`;
}

export function publishEvent(
  pubsub: PubSub,
  letters: string,
  {
    db,
    key,
    eventClass,
    event,
  }: { db: Database; key: Bytes; eventClass: EventClass; event: string },
): void {
  if (!letters.includes(LETTERS[eventClass])) return;
  if (letters.includes('K')) pubsub.publish(`__keyspace@${db.index}__:${key}`, event);
  if (letters.includes('E')) pubsub.publish(`__keyevent@${db.index}__:${event}`, key);
}
