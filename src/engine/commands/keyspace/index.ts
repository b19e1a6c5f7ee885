import { expiryCommands } from './expiry.ts';
import { hashCommands } from './hashes.ts';
import { keyCommands } from './keys.ts';
import { payloadCommands } from './payloads.ts';

/** Keys of any type, and hashes, whose fields expire as keys do. */
export const keyspaceCommands = [
  ...keyCommands,
  ...expiryCommands,
  ...hashCommands,
  ...payloadCommands,
];
