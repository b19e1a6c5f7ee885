/** Subkey notifications: a hash's events again, on channels that also name the fields concerned. */
import type { Bytes } from '../bytes.ts';
import type { Database } from './database.ts';

const withLength = (text: Bytes): Bytes => `${text.length}:${text}`;

/** Publishes an event of a hash, if it concerns any fields. */
export function notifyFields(db: Database, key: Bytes, event: string, fields: Bytes[]): void {
  if (fields.length === 0) return;
  db.notify(key, 'hash', event);
  const letters = db.runtime.settings['notify-keyspace-events'];
  if (!letters.includes('h')) return;

  const list = fields.map(withLength).join(',');
  const publish = (letter: string, kind: string, topic: Bytes, message: Bytes) => {
    if (letters.includes(letter))
      db.server.pubsub.publish(`__${kind}@${db.index}__:${topic}`, message);
  };
  publish('S', 'subkeyspace', key, `${event}|${list}`);
  publish('T', 'subkeyevent', event, `${withLength(key)}|${list}`);
  // A line break parts the key from the field, so a key that holds one can't be told apart.
  if (!key.includes('\n'))
    for (const field of fields) publish('I', 'subkeyspaceitem', `${key}\n${field}`, event);
  publish('V', 'subkeyspaceevent', `${event}|${key}`, list);
}

/** Like `Database.touched`, for a change to these fields. Each counts as one unless told otherwise. */
export function touchFields(
  db: Database,
  key: Bytes,
  event: string,
  fields: Bytes[],
  changes = fields.length,
): void {
  if (fields.length > 0) db.signal(key, changes);
  notifyFields(db, key, event, fields);
}
