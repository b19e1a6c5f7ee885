/** The keys as a tree. Redis has no folders: the `:` in a name is only a habit of its users. */
import { type Bytes, compareBytes } from '../bytes.ts';
import type { Database } from '../server/database.ts';
import { matchesGlob } from '../structures/glob.ts';
import { type KeySummary, listKeys } from './keys.ts';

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

/** Up to the last `:` that all the keys share. They are sorted, so the ends speak for the rest. */
function sharedPrefix(keys: KeySummary[], known: number): Bytes {
  const [first, last] = [keys[0].key, keys.at(-1)!.key];
  let length = known;
  while (length < first.length && first[length] === last[length]) length += 1;
  return first.slice(0, first.lastIndexOf(':', length - 1) + 1);
}

function rowsOf(keys: KeySummary[], from: number, depth: number, request: TreeRequest): TreeRow[] {
  const groups = new Map<Bytes, KeySummary[]>();
  for (const summary of keys) {
    const colon = summary.key.indexOf(':', from);
    const name = colon === -1 ? summary.key : summary.key.slice(0, colon + 1);
    if (groups.has(name)) groups.get(name)!.push(summary);
    else groups.set(name, [summary]);
  }

  const ordered = [...groups].sort(([a], [b]) => compareBytes(a, b));
  const rows = ordered.slice(0, ROWS_IN_BRANCH).flatMap(([name, group]): TreeRow[] => {
    if (group.length === 1) return [{ depth, label: group[0].key.slice(from), leaf: group[0] }];
    const prefix = sharedPrefix(group, name.length);
    const branch: Branch = {
      prefix,
      count: group.length,
      bytes: group.reduce((sum, { memory }) => sum + memory.bytes, 0),
      expiring: group.filter(({ deadline }) => deadline !== undefined).length,
      isOpen: Object.hasOwn(request.toggled, prefix)
        ? request.toggled[prefix]
        : group.length <= OPEN_UP_TO,
    };
    const children = branch.isOpen ? rowsOf(group, prefix.length, depth + 1, request) : [];
    return [{ depth, label: prefix.slice(from), branch }, ...children];
  });
  const more = ordered.slice(ROWS_IN_BRANCH).reduce((sum, [, group]) => sum + group.length, 0);
  return more > 0 ? [...rows, { depth, label: '', more }] : rows;
}

export function inspectKeyTree(db: Database, request: TreeRequest): KeyTree {
  const { filter } = request;
  const pattern = /[*?[]/.test(filter) ? filter : `*${filter}*`;
  const { keys, isWhole } = listKeys(db, MOST_KEYS, (key) => !filter || matchesGlob(pattern, key));
  return { rows: rowsOf(keys, 0, 0, request), total: db.keys.size, matched: keys.length, isWhole };
}
