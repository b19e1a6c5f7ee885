/** How many bytes Redis's allocator, jemalloc on a 64-bit machine, hands out for a request. */

export const POINTER = 8;
/** A growing string doubles until it is this long, and from then on grows by this much. */
const LARGEST_SPARE = 1024 * 1024;
/** A string shorter than this has a one-byte header, with no field for spare room. */
const TINY_STRING = 32;

/** Sizes go up by eight to 64, and then in four steps to each doubling: 80, 96, 112, 128, 160… */
export function allocation(bytes: number): number {
  const step = bytes <= 64 ? 8 : 1 << (29 - Math.clz32(bytes - 1));
  return Math.ceil(bytes / step) * step;
}

export const isTiny = (length: number): boolean => length > 0 && length < TINY_STRING;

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
  return isTiny(length) ? embeddedString(length) : bufferBytes(length);
}

/** The bytes of a string that has room for this length. */
export const bufferBytes = (room: number): number => allocation(fullHeader(room) + room + 1);

/** The allocator's rounding is room too. */
export const roomFor = (length: number): number => bufferBytes(length) - fullHeader(length) - 1;

/** The length that a new string can reach where it is. */
export const firstRoom = (length: number): number => (isTiny(length) ? length : roomFor(length));

/** A string's room once it is `length` bytes long. If it must move, it takes more than it needs. */
export const roomAfterGrowth = (room: number, length: number): number =>
  length <= room ? room : roomFor(length + Math.min(length, LARGEST_SPARE));
