/** The inspectors that are no part of the page's first load. */
import { inspectBitmap } from './bitmap.ts';
import { inspectEviction } from './eviction.ts';
import { inspectGeohash } from './geohash.ts';
import { inspectHyperLogLog } from './hyperloglog.ts';
import { later } from './picture.ts';
import { inspectPlan } from './plan.ts';
import { eachStreamRow } from './stream-rows.ts';

export const INSPECTORS = {
  inspectBitmap,
  inspectEviction,
  inspectGeohash,
  inspectHyperLogLog,
  inspectPlan,
  eachStreamRow,
};

Object.assign(later, INSPECTORS);
