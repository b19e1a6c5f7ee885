/** Looks at the lab's data, which is in database 0, without sending a command. */
import type { Bytes } from '../../engine/bytes.ts';
import type { ValueOf, ValueType } from '../../engine/values/value.ts';
import type { Runner } from '../../scenario/runner.ts';

const databaseOf = (runner: Runner) => runner.server.databases[0];

/** Undefined for a key that is missing, past its deadline, or of another type. */
export function valueAt<Type extends ValueType>(runner: Runner, key: Bytes, type: Type) {
  const { keys, deadlines } = databaseOf(runner);
  const value = keys.peek(key)?.value;
  return value?.type === type && !deadlines.hasPassed(key) ? (value as ValueOf<Type>) : undefined;
}

export function keysStarting(runner: Runner, prefix: Bytes): Bytes[] {
  const found: Bytes[] = [];
  databaseOf(runner).keys.each(({ key }) => {
    if (key.startsWith(prefix)) found.push(key);
  });
  return found;
}

export function fieldsAt(runner: Runner, key: Bytes): Map<Bytes, Bytes> | undefined {
  const hash = valueAt(runner, key, 'hash');
  const fields = new Map<Bytes, Bytes>();
  hash?.each((field, value) => void fields.set(field, value));
  return hash && fields;
}
