/** The inspectors that are no part of the page's first load. */
import { inspectBitmap } from './bitmap.ts';
import { inspectEviction } from './eviction.ts';
import { inspectGeohash } from './geohash.ts';
import { inspectHyperLogLog } from './hyperloglog.ts';
import { later } from './picture.ts';
import { inspectPlan } from './plan.ts';
import { inspectStream } from './stream.ts';
import { eachStreamRow, locateEntry } from './stream-rows.ts';

export const INSPECTORS = {
  inspectBitmap,
  inspectEviction,
  inspectGeohash,
  inspectHyperLogLog,
  inspectPlan,
  inspectStream,
  eachStreamRow,
  locateEntry,
};

Object.assign(later, INSPECTORS);
