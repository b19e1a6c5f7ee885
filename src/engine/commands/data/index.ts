import { bitFieldCommands } from './bit-fields.ts';
import { bitmapCommands } from './bitmaps.ts';
import { boundedCounterCommands } from './bounded-counter.ts';
import { counterCommands } from './counters.ts';
import { geoCommands } from './geo.ts';
import { geoSearchCommands } from './geo-search.ts';
import { listEndCommands } from './list-ends.ts';
import { listCommands } from './lists.ts';
import { setAlgebraCommands } from './set-algebra.ts';
import { setCommands } from './sets.ts';
import { sortedAlgebraCommands } from './sorted-algebra.ts';
import { sortedPopCommands } from './sorted-pops.ts';
import { sortedRangeCommands } from './sorted-ranges.ts';
import { sortedSetCommands } from './sorted-sets.ts';
import { stringWriteCommands } from './string-writes.ts';
import { stringCommands } from './strings.ts';

/** Strings, bitmaps, lists, sets, sorted sets and places. */
export const dataCommands = [
  ...stringWriteCommands,
  ...stringCommands,
  ...counterCommands,
  ...boundedCounterCommands,
  ...bitmapCommands,
  ...bitFieldCommands,
  ...listEndCommands,
  ...listCommands,
  ...setCommands,
  ...setAlgebraCommands,
  ...sortedSetCommands,
  ...sortedRangeCommands,
  ...sortedPopCommands,
  ...sortedAlgebraCommands,
  ...geoCommands,
  ...geoSearchCommands,
];
