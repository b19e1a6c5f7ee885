/** The keys as a tree. Redis has no folders: the `:` in a name is only a habit of its users. */
import type { Bytes } from '../bytes.ts';
import type { Database } from '../server/database.ts';
import { matchesGlob } from '../structures/glob.ts';
import { bytesOf, findKeys, type KeyEntry, type KeySummary, summarise } from './keys.ts';

export interface Branch {
  /** Ends in `:`. */
  prefix: Bytes;
  count: number;
  bytes: number;
  /** How many of its keys will expire. */
  expiring: number;
  isOpen: boolean;
}

export type TreeRow = { depth: number; label: Bytes } & (
  | { branch: Branch }
  | { leaf: KeySummary }
  | { more: number }
);

export interface KeyTree {
  rows: TreeRow[];
  total: number;
  matched: number;
  /** False when the database is too large to go through, and the tree is of a part of it. */
  isWhole: boolean;
}

export interface TreeRequest {
  /** A glob pattern. Text with no wildcard matches anywhere in a name. */
  filter: Bytes;
  /** The branches that the learner opened or closed. */
  toggled: Record<Bytes, boolean>;
}

const MOST_KEYS = 20_000;
const ROWS_IN_BRANCH = 50;
/** A branch of more keys than this starts closed. */
const OPEN_UP_TO = 12;

/** Up to the last `:` that all the keys share. */
function sharedPrefix(keys: KeyEntry[]): Bytes {
  const upToColon = (name: Bytes) => name.slice(0, name.lastIndexOf(':') + 1);
  let prefix = upToColon(keys[0].key);
  for (const { key } of keys)
    while (!key.startsWith(prefix)) prefix = upToColon(prefix.slice(0, -1));
  return prefix;
}

/** By the next part of their names, from `from` on. */
function grouped(keys: KeyEntry[], from: number): Map<Bytes, KeyEntry[]> {
  const groups = new Map<Bytes, KeyEntry[]>();
  for (const entry of keys) {
    const colon = entry.key.indexOf(':', from);
    const name = entry.key.slice(from, colon === -1 ? undefined : colon + 1);
    if (groups.has(name)) groups.get(name)!.push(entry);
    else groups.set(name, [entry]);
  }
  return groups;
}

export function inspectKeyTree(db: Database, { filter, toggled }: TreeRequest): KeyTree {
  function rowsOf(keys: KeyEntry[], from: number, depth: number): TreeRow[] {
    const groups = grouped(keys, from);
    const shown = [...groups.keys()]
      .sort()
      .slice(0, ROWS_IN_BRANCH)
      .map((name) => groups.get(name)!);
    const rows = shown.flatMap((group): TreeRow[] => {
      const [{ key }] = group;
      if (group.length === 1) return [{ depth, label: key.slice(from), leaf: summarise(db, key)! }];
      const prefix = sharedPrefix(group);
      const branch: Branch = {
        prefix,
        count: group.length,
        bytes: group.reduce((sum, entry) => sum + bytesOf(entry), 0),
        expiring: group.filter((entry) => db.deadlines.dict.peek(entry.key)).length,
        isOpen: Object.hasOwn(toggled, prefix) ? toggled[prefix] : group.length <= OPEN_UP_TO,
      };
      const children = branch.isOpen ? rowsOf(group, prefix.length, depth + 1) : [];
      return [{ depth, label: prefix.slice(from), branch }, ...children];
    });
    const more = shown.reduce((left, group) => left - group.length, keys.length);
    return more > 0 ? [...rows, { depth, label: '', more }] : rows;
  }

  const pattern = /[*?[]/.test(filter) ? filter : `*${filter}*`;
  const { keys, isWhole } = findKeys(db, MOST_KEYS, (key) => !filter || matchesGlob(pattern, key));
  return { rows: rowsOf(keys, 0, 0), total: db.keys.size, matched: keys.length, isWhole };
}
