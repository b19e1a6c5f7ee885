/** The two ways to bound a sorted set by value: scores such as `(5`, and members such as `[a`. */
import { type Bytes, untilNul } from '../../bytes.ts';
import { fail } from '../../errors.ts';
import { readDouble } from '../../numbers/double.ts';
import type { ValueRange } from '../../values/sorted-store.ts';

/** Looser than a score: it may be empty, start with spaces, overflow, or end early at a NUL. */
function scoreBound(text: Bytes): { value: number; excluded: boolean } {
  const excluded = text.startsWith('(');
  const number = untilNul(excluded ? text.slice(1) : text);
  const value =
    number === '' ? 0 : (readDouble(number) ?? readDouble(number.replace(/^[ \t-\r]+/, '')));
  return { value: value ?? fail('ERR min or max is not a float'), excluded };
}

export function scoreRange(minText: Bytes, maxText: Bytes): ValueRange {
  const min = scoreBound(minText);
  const max = scoreBound(maxText);
  return {
    scores: { min: min.value, max: max.value },
    isBelow: (score) => score < min.value || (min.excluded && score === min.value),
    isAbove: (score) => score > max.value || (max.excluded && score === max.value),
  };
}

/** Sorts after every member, since no byte is this high. */
const AFTER_ALL = '\u0100';

function memberBound(text: Bytes, isMin: boolean): { value: Bytes; excluded: boolean } {
  if (text === '-') return { value: '', excluded: !isMin };
  if (text === '+') return { value: AFTER_ALL, excluded: true };
  if (text[0] !== '(' && text[0] !== '[') fail('ERR min or max not valid string range item');
  return { value: text.slice(1), excluded: text[0] === '(' };
}

export function memberRange(minText: Bytes, maxText: Bytes): ValueRange {
  const min = memberBound(minText, true);
  const max = memberBound(maxText, false);
  return {
    isBelow: (_, member) => member < min.value || (min.excluded && member === min.value),
    isAbove: (_, member) => member > max.value || (max.excluded && member === max.value),
  };
}
