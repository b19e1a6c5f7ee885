import { expiryCommands } from './expiry.ts';
import { hashAccessCommands } from './hash-access.ts';
import { hashExpiryCommands } from './hash-expiry.ts';
import { hashCommands } from './hashes.ts';
import { keyCommands } from './keys.ts';
import { moveCommands } from './moves.ts';
import { objectCommands } from './object.ts';
import { payloadCommands } from './payloads.ts';
import { scanCommands } from './scan.ts';
import { sortCommands } from './sort.ts';

/** Keys of any type, and hashes, whose fields expire as keys do. */
export const keyspaceCommands = [
  ...keyCommands,
  ...expiryCommands,
  ...moveCommands,
  ...scanCommands,
  ...sortCommands,
  ...objectCommands,
  ...payloadCommands,
  ...hashCommands,
  ...hashExpiryCommands,
  ...hashAccessCommands,
];
