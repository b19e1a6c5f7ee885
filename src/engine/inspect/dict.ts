import type { Bytes } from '../bytes.ts';
import type { Step, StepOf } from '../runtime/steps.ts';
import type { Dict, Table } from '../structures/dict.ts';
import { BUCKET } from './dimensions.ts';
import { clip, type Look, type Mark, openWindow, type Windowed } from './window.ts';

export interface Bucket {
  index: number;
  probed: boolean;
  chain: { key: Bytes; value?: Bytes; mark?: Mark }[];
}

export interface DictTable {
  size: number;
  entries: number;
  wasProbed: boolean;
  buckets: Windowed<Bucket>;
}

export interface DictPicture {
  kind: 'hashtable';
  /** Two during a rehash: the old one, then the one that replaces it. */
  tables: DictTable[];
  /** The old table's buckets before this one have all been moved. */
  rehashIndex: number;
  removed: Bytes[];
  probes: number;
  comparisons: number;
  scan?: Scan;
}

export interface Scan {
  /** Each cursor that the command used, with the entries that it met there. */
  visits: { cursor: number; entries: number }[];
  next: number;
  entries: number;
  /** The cursor's width: that of the smaller table's indexes, since a call never stops between those. */
  bits: number;
}

const CAPTIONS_HEIGHT = 70;
const SCAN_HEIGHT = 110;

function chainAt<Value>(table: Table<Value>, index: number, marks?: Map<Bytes, Mark>) {
  const chain: Bucket['chain'] = [];
  for (let entry = table[index]; entry; entry = entry.next) {
    const value = typeof entry.value === 'string' ? clip(entry.value) : undefined;
    chain.push({ key: clip(entry.key), value, mark: marks?.get(entry.key) });
  }
  return chain;
}

function describeScan<Value>(tables: Table<Value>[], steps: Step[]): Scan | undefined {
  const scan: Scan = {
    visits: [],
    next: 0,
    entries: 0,
    bits: Math.log2(Math.min(...tables.map((table) => table.length))),
  };
  let entries = 0;
  for (const step of steps) {
    if (step.kind === 'dict.probe') {
      const table = tables.find(({ length }) => length === step.table);
      entries += table ? chainAt(table, step.bucket).length : 0;
    } else if (step.kind === 'dict.scan') {
      scan.visits.push({ cursor: step.cursor, entries });
      scan.entries += entries;
      scan.next = step.next;
      entries = 0;
    }
  }
  return scan.visits.length > 0 ? scan : undefined;
}

export function inspectDict<Value>(dict: Dict<Value>, look: Look, rows?: number): DictPicture {
  const steps = look.trace?.stepsBy(dict) ?? [];
  const marks = new Map<Bytes, Mark>();
  for (const step of steps) {
    if (step.kind === 'dict.write') marks.set(step.key, 'written');
    else if ((step.kind === 'dict.compare' || step.kind === 'dict.visit') && !marks.has(step.key))
      marks.set(step.key, 'read');
  }
  const tables = dict.target ? [dict.table, dict.target] : [dict.table];
  const scan = describeScan(tables, steps);
  const room = look.height - CAPTIONS_HEIGHT - (scan ? SCAN_HEIGHT : 0);
  const probes = steps.filter((step): step is StepOf<'dict.probe'> => step.kind === 'dict.probe');
  const moved = steps.flatMap((step) => (step.kind === 'dict.rehash' ? [step.bucket] : []));

  const describe = (table: Table<Value>, order: number): DictTable => {
    const probed = probes.filter((step) => step.table === table.length).map((step) => step.bucket);
    const isOld = dict.target !== undefined && order === 0;
    const inTable = (index?: number) => (index === undefined ? index : index & (table.length - 1));
    const buckets = openWindow(
      {
        total: table.length,
        capacity: rows ?? Math.max(8, Math.floor(room / BUCKET.height)),
        anchor: inTable(look.anchor),
        wanted: [
          ...probed.slice(-1),
          ...probed.filter((index) => table[index]).reverse(),
          ...probed.toReversed(),
          ...(isOld ? [...moved, dict.rehashIndex] : []),
          0,
        ],
      },
      (index) => {
        const chain = chainAt(table, index, marks);
        for (const entry of chain) {
          if (entry.key === look.sought) entry.mark = 'found';
          else if (scan && probed.includes(index)) entry.mark ??= 'read';
        }
        return { index, probed: probed.includes(index), chain };
      },
    );
    const inTarget = dict.target ? dict.size - dict.unmoved : dict.size;
    const entries = isOld ? dict.unmoved : inTarget;
    return { size: table.length, entries, wasProbed: probed.length > 0, buckets };
  };

  return {
    kind: 'hashtable',
    tables: tables.map(describe),
    rehashIndex: dict.rehashIndex,
    removed: steps
      .flatMap((step) => (step.kind === 'dict.remove' ? [clip(step.key)] : []))
      .slice(-5),
    probes: look.trace?.count(dict, 'dict.probe') ?? 0,
    comparisons: look.trace?.count(dict, 'dict.compare') ?? 0,
    scan,
  };
}
