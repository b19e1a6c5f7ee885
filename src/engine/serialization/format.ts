/**
 * The payload of DUMP and RESTORE: one value in the format of Redis's snapshot files.
 *
 *   ┌──────┬───────┬───────────────┬──────────────┐
 *   │ type │ value │ version (u16) │ CRC-64 (u64) │
 *   └──────┴───────┴───────────────┴──────────────┘
 *
 * A listpack or an intset travels as its own bytes, and other structures element by element. The
 * first byte of a length tells its form:
 *
 *   00xxxxxx   6 bits        80 + 4 bytes   32 bits      C0, C1, C2   a string that is an integer
 *   01xxxxxx   14 bits       81 + 8 bytes   64 bits      C3           a compressed string
 *
 * Lengths are big-endian, and all other numbers little-endian.
 */
export const VERSION = 14;
export const FOOTER_SIZE = 10;

export const TYPE = {
  string: 0,
  linkedList: 1,
  setTable: 2,
  sortedTextScores: 3,
  hashTable: 4,
  sortedSkipList: 5,
  hashZipmap: 9,
  listZiplist: 10,
  setIntset: 11,
  sortedZiplist: 12,
  hashZiplist: 13,
  quicklistOfZiplists: 14,
  hashListpack: 16,
  sortedListpack: 17,
  quicklist: 18,
  setListpack: 20,
  hashTableAbsoluteDeadlines: 22,
  hashListpackexBare: 23,
  hashTableDeadlines: 24,
  hashListpackex: 25,
} as const;

/** A stream in each of its five versions, oldest first. */
export const STREAM_TYPES = [15, 19, 21, 26, 27];

/** Module values and arrays. */
export const UNBUILT_TYPES = [7, 28];

export const LENGTH_14 = 0x40;
export const LENGTH_32 = 0x80;
export const LENGTH_64 = 0x81;
/** Followed by one byte. The next two markers take two and four. */
export const INTEGER_STRING = 0xc0;
export const COMPRESSED_STRING = 0xc3;

export const PLAIN_NODE = 1;
export const PACKED_NODE = 2;
