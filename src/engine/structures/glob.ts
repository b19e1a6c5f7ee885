import type { Bytes } from '../bytes.ts';

const NO_MATCH = -1;
/** Redis recurses at each star that has more after it, and gives up at this depth. */
const DEEPEST_NESTING = 1000;

/** Redis compares class ranges as C `char`s, which are signed. */
const signed = (text: Bytes, index: number): number => (text.charCodeAt(index) << 24) >> 24;

/** Matches one byte against the class whose `[` is at `index`. An unclosed class ends with the pattern. */
function matchClass(pattern: Bytes, index: number, char: Bytes): number {
  const negated = pattern[++index] === '^';
  if (negated) index += 1;

  let found = false;
  for (; index < pattern.length && pattern[index] !== ']'; index++) {
    if (pattern[index] === '\\' && index + 1 < pattern.length) {
      index += 1;
      found ||= pattern[index] === char;
    } else if (pattern[index + 1] === '-' && index + 2 < pattern.length) {
      const ends = [signed(pattern, index), signed(pattern, index + 2)];
      found ||= signed(char, 0) >= Math.min(...ends) && signed(char, 0) <= Math.max(...ends);
      index += 2;
    } else {
      found ||= pattern[index] === char;
    }
  }
  return found === negated ? NO_MATCH : Math.min(index + 1, pattern.length);
}

/** Matches one byte against the pattern element at `index`, and returns the index after that element. */
function matchOne(pattern: Bytes, index: number, char: Bytes): number {
  if (pattern[index] === '?') return index + 1;
  if (pattern[index] === '[') return matchClass(pattern, index, char);
  if (pattern[index] === '\\' && index + 1 < pattern.length) index += 1;
  return pattern[index] === char ? index + 1 : NO_MATCH;
}

/**
 * Redis's glob: `*`, `?`, `[a-z]`, `[^a]` and `\`. On a mismatch only the latest star takes one more
 * byte, so no number of stars makes it slower than pattern length × text length.
 */
export function matchesGlob(pattern: Bytes, text: Bytes): boolean {
  if (text === '') return pattern === '' || pattern === '*';
  let patternIndex = 0;
  let textIndex = 0;
  let afterStar = NO_MATCH;
  let starEnd = 0;
  let nesting = 0;

  while (textIndex < text.length) {
    if (pattern[patternIndex] === '*') {
      afterStar = ++patternIndex;
      starEnd = textIndex;
      if (afterStar < pattern.length && pattern[afterStar] !== '*') nesting += 1;
      if (nesting > DEEPEST_NESTING) return false;
      continue;
    }
    patternIndex = matchOne(pattern, patternIndex, text[textIndex]);
    textIndex += 1;
    if (patternIndex === NO_MATCH) {
      if (afterStar === NO_MATCH) return false;
      patternIndex = afterStar;
      textIndex = ++starEnd;
    }
  }
  while (pattern[patternIndex] === '*') patternIndex += 1;
  return patternIndex === pattern.length;
}
