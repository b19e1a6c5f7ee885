import { Journal } from '../src/engine/runtime/journal.ts';

/**
 * A deep, comparable copy of everything reachable from `root`, except the journal itself. An object
 * met twice is written as a reference, so equal snapshots mean equal pointers too.
 */
export function snapshot(root) {
  const ids = new Map([[root, 0]]);
  const refer = (value) => {
    if (typeof value === 'function' || value instanceof Journal) return 'skipped';
    if (typeof value !== 'object' || value === null)
      return `${typeof value} ${Object.is(value, -0) ? '-0' : String(value)}`;
    if (!ids.has(value)) ids.set(value, ids.size);
    return `#${ids.get(value)}`;
  };

  const lines = [];
  for (const [object, id] of ids) {
    if (ArrayBuffer.isView(object)) {
      lines.push(
        `#${id} ${Buffer.from(object.buffer, object.byteOffset, object.byteLength).toString('hex')}`,
      );
    } else {
      const entries =
        object instanceof Map || object instanceof Set
          ? [...object.entries()]
          : Object.entries(object);
      lines.push(
        `#${id} ${entries.map(([key, value]) => `${refer(key)}=${refer(value)}`).join(', ')}`,
      );
    }
  }
  return lines.join('\n');
}
