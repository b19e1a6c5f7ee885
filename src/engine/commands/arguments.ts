/** Reading arguments. Each function returns the value, or fails with Redis's error. */
import { type Bytes, untilNul } from '../bytes.ts';
import { fail, NOT_FLOAT, NOT_INTEGER, SYNTAX } from '../errors.ts';
import { parseDouble } from '../numbers/double.ts';
import { type Int64, parseInt64 } from '../numbers/integer.ts';
import { type LongDouble, parseLongDouble } from '../numbers/long-double.ts';

/** Redis compares an option as C does, only up to a NUL. Upper-casing would turn the byte of `ß` into `SS`. */
export const keywordOf = (word: Bytes): string => untilNul(word).toLowerCase();

export const int64 = (text: Bytes, message = NOT_INTEGER): Int64 =>
  parseInt64(text) ?? fail(message);

/** For an index or a count, where rounding beyond 2⁵³ changes nothing. */
export const integer = (text: Bytes, message = NOT_INTEGER): number => Number(int64(text, message));

export const float = (text: Bytes, message = NOT_FLOAT): number =>
  parseDouble(text) ?? fail(message);

export const longDouble = (text: Bytes, message = NOT_FLOAT): LongDouble =>
  parseLongDouble(text) ?? fail(message);

/** Start and stop, which may count from the end, as indexes into `size` items. Empty if first > last. */
export function indexRange(
  start: number,
  stop: number,
  size: number,
): { first: number; last: number } {
  return {
    first: Math.max(start < 0 ? size + start : start, 0),
    last: Math.min(stop < 0 ? size + stop : stop, size - 1),
  };
}

/** A cursor over a command's trailing options. Running out of words is a syntax error. */
export class Options {
  constructor(
    private readonly args: Bytes[],
    private index = 0,
  ) {}

  get remaining(): number {
    return this.args.length - this.index;
  }

  next(): Bytes {
    return this.remaining > 0 ? this.args[this.index++] : fail(SYNTAX);
  }

  keyword(): string {
    return keywordOf(this.next());
  }

  /** Checks that all `count` words are there before any of them is parsed, as Redis does. */
  take(count: number): Bytes[] {
    if (count > this.remaining) fail(SYNTAX);
    return this.args.slice(this.index, (this.index += count));
  }

  /** Takes words for as long as they are among these. */
  flags<Name extends string>(names: readonly Name[]): Partial<Record<Name, true>> {
    const found: Partial<Record<Name, true>> = {};
    for (; this.remaining > 0; this.index++) {
      const word = keywordOf(this.args[this.index]) as Name;
      if (!names.includes(word)) break;
      found[word] = true;
    }
    return found;
  }

  rest(): Bytes[] {
    return this.take(this.remaining);
  }
}
