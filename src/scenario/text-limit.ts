export const MAX_TEXT_BYTES = 10_000_000;

/** A char of a string is at most this many bytes of UTF-8, so most texts need no measuring. */
const WIDEST_CHAR = 3;

export const isTooLong = (text: string): boolean =>
  text.length * WIDEST_CHAR > MAX_TEXT_BYTES && new Blob([text]).size > MAX_TEXT_BYTES;
