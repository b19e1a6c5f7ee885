/** The ways in which commands spell an ID. */
import { type Bytes, untilNul } from '../../bytes.ts';
import { fail } from '../../errors.ts';
import { ALWAYS_EXACT_DIGITS, parseInt64, readDigits } from '../../numbers/integer.ts';
import { LARGEST_ID, LARGEST_PART, makeId, type StreamId } from '../../structures/stream-id.ts';

const LONGEST_ID = 127;

export const invalidId = (): never =>
  fail('ERR Invalid stream ID specified as stream command argument');

/** What is no plain integer goes to C's `strtoull`, which takes spaces, a sign and leading zeros. */
function readPart(text: Bytes): bigint | undefined {
  const short = text.length <= ALWAYS_EXACT_DIGITS ? readDigits(text, 0) : undefined;
  const plain = short ?? parseInt64(text);
  if (plain !== undefined) return plain < 0 ? undefined : BigInt(plain);
  const [, sign, digits] = /^[ \t-\r]*([+-]?)(\d+)$/.exec(text) ?? [];
  if (!digits || BigInt(digits) > LARGEST_PART) return undefined;
  return BigInt.asUintN(64, BigInt(sign + digits));
}

/** `time-sequence`, or a time alone. */
export function readId(word: Bytes, missingSequence = 0n): StreamId | undefined {
  if (word.length > LONGEST_ID) return undefined;
  const text = untilNul(word);
  const dash = text.indexOf('-');
  const time = readPart(dash === -1 ? text : text.slice(0, dash));
  const sequence = dash === -1 ? missingSequence : readPart(text.slice(dash + 1));
  return time === undefined || sequence === undefined ? undefined : makeId(time, sequence);
}

export const exactId = (word: Bytes): StreamId => readId(word) ?? invalidId();

/** An ID, or `-` or `+` for the least and the greatest. */
export function idOrEnd(word: Bytes, missingSequence = 0n): StreamId {
  if (untilNul(word) === '-') return 0n;
  if (untilNul(word) === '+') return LARGEST_ID;
  return readId(word, missingSequence) ?? invalidId();
}

/** One end of a range, as the ID that it includes. A `(` before it leaves that ID out. */
export function bound(word: Bytes, side: 'start' | 'end'): StreamId {
  const missingSequence = side === 'start' ? 0n : LARGEST_PART;
  if (word.length < 2 || word[0] !== '(') return idOrEnd(word, missingSequence);
  const excluded = readId(word.slice(1), missingSequence) ?? invalidId();
  const id = excluded + (side === 'start' ? 1n : -1n);
  return id >= 0n && id <= LARGEST_ID ? id : fail(`ERR invalid ${side} ID for the interval`);
}
