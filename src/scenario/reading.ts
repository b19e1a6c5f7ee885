import { type Cleaned, cleanPaste } from './paste.ts';
import { MAX_TEXT_BYTES } from './text-limit.ts';

export type Refusal = 'not-utf-8' | 'too-large';

/** A scenario file, cleaned as pasted text is. */
export function readScenarioFile(bytes: Uint8Array): Cleaned | Refusal {
  if (bytes.length > MAX_TEXT_BYTES) return 'too-large';
  try {
    return cleanPaste(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    return 'not-utf-8';
  }
}
