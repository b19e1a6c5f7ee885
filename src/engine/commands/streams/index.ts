import { addingCommands } from './adding.ts';
import { claimCommands } from './claiming.ts';
import { groupCommands } from './groups.ts';
import { idempotenceCommands } from './idempotence.ts';
import { infoCommands } from './info.ts';
import { pendingCommands } from './pending.ts';
import { rangeCommands } from './ranges.ts';
import { readCommands } from './reading.ts';
import { removalCommands } from './removal.ts';

export const streamCommands = [
  ...addingCommands,
  ...rangeCommands,
  ...removalCommands,
  ...readCommands,
  ...groupCommands,
  ...pendingCommands,
  ...claimCommands,
  ...infoCommands,
  ...idempotenceCommands,
];
