import { sha1 as hash } from '@noble/hashes/legacy.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { type Bytes, toArray } from '../bytes.ts';

/** In hexadecimal. The platform's own SHA-1 is asynchronous, and a command can't wait. */
export const sha1 = (bytes: Bytes): string => bytesToHex(hash(toArray(bytes)));
