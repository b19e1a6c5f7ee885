/** `${…}` in an argument. Only bound names are replaced, and `i` and `rand` inside `@repeat`. */
import type { Bytes } from '../engine/bytes.ts';
import type { Random } from '../engine/runtime/random.ts';
import type { Word } from './words.ts';

export interface Scope {
  lookUp: (name: string) => Bytes | undefined;
  /** Present only inside `@repeat`. */
  random?: Random;
}

/** Gives an argument's bytes for one number of a range. */
export type Template = (index: number) => Bytes;

const PLACEHOLDER = /(\$\{[^${}]*\})/;
const RAND = /^rand\(\s*(-?\d{1,15})\s*,\s*(-?\d{1,15})\s*\)$/;

export const placeholdersIn = ({ value, expandable }: Word): Bytes[] =>
  value
    .slice(0, expandable)
    .split(PLACEHOLDER)
    .filter((part) => PLACEHOLDER.test(part));

function compilePart(part: Bytes, { lookUp, random }: Scope): Bytes | Template {
  if (!PLACEHOLDER.test(part)) return part;
  const name = part.slice(2, -1);
  if (random && name === 'i') return (index) => String(index);

  const bounds = RAND.exec(name)?.slice(1).map(Number);
  if (!random || !bounds) return lookUp(name) ?? part;
  const low = Math.min(...bounds);
  const choices = Math.max(...bounds) - low + 1;
  return () => String(low + random.below(choices));
}

export function compile({ value, expandable }: Word, scope: Scope): Template {
  if (!value.includes('${')) return () => value;
  const parts = value
    .slice(0, expandable)
    .split(PLACEHOLDER)
    .map((part) => compilePart(part, scope));
  const rest = value.slice(expandable);
  return (index) => {
    let bytes = '';
    for (const part of parts) bytes += typeof part === 'string' ? part : part(index);
    return bytes + rest;
  };
}
