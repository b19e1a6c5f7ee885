/** How many bytes Redis's allocator, jemalloc on a 64-bit machine, hands out for a request. */

export const POINTER = 8;
/** A growing string doubles until it is this long, and from then on grows by this much. */
const LARGEST_SPARE = 1024 * 1024;
/** A string shorter than this has a one-byte header, with no field for spare room. */
const TINY_STRING = 32;

/** Sizes go up by eight to 64, and then in four steps to each doubling: 80, 96, 112, 128, 160… */
export function allocation(bytes: number): number {
  const step = bytes <= 64 ? 8 : 2 ** (29 - Math.clz32(bytes - 1));
  return Math.ceil(bytes / step) * step;
}

const isTiny = (length: number): boolean => length > 0 && length < TINY_STRING;

/** The header holds the length and the capacity, each in as few bytes as will do, and a flag byte. */
function fullHeader(length: number): number {
  if (length <= 252) return 3;
  return length <= 65_530 ? 5 : 9;
}

/** Header, text and closing NUL, as laid out inside some larger allocation. */
export const embeddedString = (length: number): number =>
  (length < TINY_STRING ? 1 : fullHeader(length)) + length + 1;

/** A string in an allocation of its own. Redis can't see the rounding of a tiny one. */
export function stringBytes(length: number): number {
  return isTiny(length) ? embeddedString(length) : allocation(fullHeader(length) + length + 1);
}

/** The bytes of a string that was given room for `capacity`. Only a tiny one can be exactly full. */
export function bufferBytes(capacity: number, length: number): number {
  return capacity === length && isTiny(length)
    ? stringBytes(length)
    : allocation(fullHeader(capacity) + capacity + 1);
}

/** A string's capacity once it is `length` bytes long. Its first allocation has nothing to spare. */
export function capacityFor(length: number, capacity: number): number {
  if (capacity === 0) return length;
  const room = isTiny(capacity) ? capacity : stringBytes(capacity) - fullHeader(capacity) - 1;
  if (length <= room) return capacity;
  const wanted = length + Math.min(length, LARGEST_SPARE);
  return bufferBytes(wanted, length) - fullHeader(wanted) - 1;
}
