/** Which inspector draws which view. */
import type { Bytes } from '../bytes.ts';
import type { Settings } from '../runtime/settings.ts';
import type { Database } from '../server/database.ts';
import type { BitmapPicture } from './bitmap.ts';
import { type DictPicture, inspectDict } from './dict.ts';
import type { EvictionPicture } from './eviction.ts';
import type { GeohashPicture } from './geohash.ts';
import type { HyperLogLogPicture } from './hyperloglog.ts';
import type { IntsetPicture } from './intset.ts';
import type { INSPECTORS } from './later.ts';
import type { ListpackOwner, ListpackPicture } from './listpack.ts';
import type { PlanPicture } from './plan.ts';
import type { QuicklistPicture } from './quicklist.ts';
import type { SkipListPicture } from './skiplist.ts';
import { inspectStore, ownerOf, type Store, storeOf } from './stores.ts';
import type { StreamPicture } from './stream.ts';
import { inspectString, type StringPicture } from './string.ts';
import { inspectTable, type TablePicture } from './table.ts';
import type { View } from './views.ts';
import type { Look, Windowed } from './window.ts';

export type Picture =
  | SkipListPicture
  | ListpackPicture
  | IntsetPicture
  | DictPicture
  | QuicklistPicture
  | StreamPicture
  | StringPicture
  | BitmapPicture
  | GeohashPicture
  | HyperLogLogPicture
  | EvictionPicture
  | PlanPicture
  | TablePicture;

export type PictureOf<Kind extends Picture['kind']> = Extract<Picture, { kind: Kind }>;

export interface Subject {
  db: Database;
  settings: Settings;
  key?: Bytes;
  view: View;
  /** A structure to draw in place of the one that the key holds at this moment. */
  held?: { store: Store; owner: ListpackOwner };
}

/** Filled in when the later commands are loaded. Only they, or a view chosen by name, lead to these. */
export const later = {} as typeof INSPECTORS;

/** Undefined when there is no such key. */
export function draw({ db, settings, key, view, held }: Subject, look: Look): Picture | undefined {
  if (view === 'plan') return later.inspectPlan(look);
  if (view === 'eviction') return later.inspectEviction(db.server, look);
  if (view === 'keyspace' || key === undefined) return inspectDict(db.keys, look);
  if (view === 'structure' && held) return inspectStore(held.store, held.owner, settings, look);
  const registers = view === 'hyperloglog' && later.inspectHyperLogLog(db, key, settings, look);
  if (registers) return registers;

  const value = db.keys.peek(key)?.value;
  if (!value) return undefined;
  if (view === 'table') return inspectTable(value, look);
  if (value.type === 'stream') return later.inspectStream(value, settings, look);
  if (value.type === 'string') {
    return view === 'bitmap'
      ? later.inspectBitmap(db, value, settings, look)
      : inspectString(key, value, look);
  }
  if (view === 'geohash' && value.type === 'zset') return later.inspectGeohash(value, look);
  return inspectStore(storeOf(value), ownerOf(value), settings, look);
}

/** The row of items that the learner can move along. */
export function slotsOf(picture: Picture): Windowed<unknown> {
  switch (picture.kind) {
    case 'skiplist':
      return picture.towers;
    case 'listpack':
      return picture.groups;
    case 'intset':
      return picture.items;
    case 'hashtable':
      return picture.tables.toSorted((a, b) => b.size - a.size)[0].buckets;
    case 'quicklist':
      return picture.nodes;
    case 'bitmap':
    case 'string':
      return picture.bytes;
    case 'hyperloglog':
      return picture.registers;
    case 'stream':
      return picture.window;
    case 'table':
      return picture.rows;
    default:
      return [];
  }
}
