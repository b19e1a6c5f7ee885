/** The commands that a newcomer starts with. They are part of the page's first load, whose size is limited. */
import { counterCommands } from './data/counters.ts';
import { listEndCommands } from './data/list-ends.ts';
import { listCommands } from './data/lists.ts';
import { setCommands } from './data/sets.ts';
import { sortedRangeCommands } from './data/sorted-ranges.ts';
import { sortedSetCommands } from './data/sorted-sets.ts';
import { stringWriteCommands } from './data/string-writes.ts';
import { stringCommands } from './data/strings.ts';
import { expiryCommands } from './keyspace/expiry.ts';
import { hashCommands } from './keyspace/hashes.ts';
import { keyCommands } from './keyspace/keys.ts';
import { configCommands } from './server/config.ts';

export const FIRST_COMMANDS = [
  ...stringWriteCommands,
  ...stringCommands,
  ...counterCommands,
  ...listEndCommands,
  ...listCommands,
  ...setCommands,
  ...sortedSetCommands,
  ...sortedRangeCommands,
  ...keyCommands,
  ...expiryCommands,
  ...hashCommands,
  ...configCommands,
];
