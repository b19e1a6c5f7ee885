import type { Bytes } from '../bytes.ts';
import type { Dict, Table } from '../structures/dict.ts';
import { clip, type Look, type Mark, openWindow, type Windowed } from './window.ts';

export interface Bucket {
  index: number;
  probed: boolean;
  chain: { key: Bytes; value?: Bytes; mark?: Mark }[];
}

export interface DictPicture {
  kind: 'hashtable';
  /** Two during a rehash: the old one, then the one that replaces it. */
  tables: { size: number; entries: number; buckets: Windowed<Bucket> }[];
  removed: Bytes[];
  probes: number;
  comparisons: number;
}

const BUCKETS_SHOWN = 16;

export function inspectDict<Value>(
  dict: Dict<Value>,
  look: Look,
  bucketsShown = BUCKETS_SHOWN,
): DictPicture {
  const steps = look.trace?.stepsBy(dict) ?? [];
  const marks = new Map<Bytes, Mark>();
  for (const step of steps) {
    if (step.kind === 'dict.write') marks.set(step.key, 'written');
    else if (step.kind === 'dict.compare' && !marks.has(step.key)) marks.set(step.key, 'read');
  }

  const describe = (table: Table<Value>, entries: number) => {
    const probed = steps.flatMap((step) =>
      step.kind === 'dict.probe' && step.table === table.length ? [step.bucket] : [],
    );
    const wanted = [...probed.toReversed(), 0, table.length - 1];
    const buckets = openWindow(
      { total: table.length, capacity: bucketsShown, anchor: look.anchor, wanted },
      (index) => {
        const chain: Bucket['chain'] = [];
        for (let entry = table[index]; entry; entry = entry.next) {
          const value = typeof entry.value === 'string' ? clip(entry.value) : undefined;
          chain.push({ key: clip(entry.key), value, mark: marks.get(entry.key) });
        }
        return { index, probed: probed.includes(index), chain };
      },
    );
    return { size: table.length, entries, buckets };
  };

  return {
    kind: 'hashtable',
    tables: dict.target
      ? [describe(dict.table, dict.unmoved), describe(dict.target, dict.size - dict.unmoved)]
      : [describe(dict.table, dict.size)],
    removed: steps
      .flatMap((step) => (step.kind === 'dict.remove' ? [clip(step.key)] : []))
      .slice(-5),
    probes: look.trace?.count(dict, 'dict.probe') ?? 0,
    comparisons: look.trace?.count(dict, 'dict.compare') ?? 0,
  };
}
