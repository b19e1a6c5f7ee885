/** Users' bytes inside a sentence, in any language. */
import type { Bytes } from '../../engine/bytes.ts';
import type { Entry } from '../../engine/inspect/skiplist-reading.ts';
import { readable, score } from '../format.ts';

const LONGEST = 32;

export function brief(bytes: Bytes): string {
  const characters = Array.from(readable(bytes));
  return characters.length > LONGEST
    ? `${characters.slice(0, LONGEST).join('')}…`
    : characters.join('');
}

export const quoted = (bytes: Bytes): string => (bytes === '' ? '“”' : `“${brief(bytes)}”`);

export const node = (entry: Entry): string => `${brief(entry.member)} (${score(entry.score)})`;
