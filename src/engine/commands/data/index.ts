import { bitmapCommands } from './bitmaps.ts';
import { geoCommands } from './geo.ts';
import { geoSearchCommands } from './geo-search.ts';
import { listCommands } from './lists.ts';
import { setAlgebraCommands } from './set-algebra.ts';
import { setCommands } from './sets.ts';
import { sortedAlgebraCommands } from './sorted-algebra.ts';
import { sortedRangeCommands } from './sorted-ranges.ts';
import { sortedSetCommands } from './sorted-sets.ts';
import { stringCommands } from './strings.ts';

/** Strings, bitmaps, lists, sets, sorted sets and places. */
export const dataCommands = [
  ...stringCommands,
  ...bitmapCommands,
  ...listCommands,
  ...setCommands,
  ...setAlgebraCommands,
  ...sortedSetCommands,
  ...sortedRangeCommands,
  ...sortedAlgebraCommands,
  ...geoCommands,
  ...geoSearchCommands,
];
