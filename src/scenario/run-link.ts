/** `#run=` links are plain text, so a page that opens on one needs no codec. */
import type { Shared } from './link.ts';
import { LinkError } from './link-error.ts';
import { isTooLong } from './text-limit.ts';

export function decodeRun(escaped: string): Shared {
  let text;
  try {
    text = decodeURIComponent(escaped);
  } catch {
    throw new LinkError('bad-escape');
  }
  if (isTooLong(text)) throw new LinkError('too-large');
  return { text, view: {}, position: {} };
}
