/** Checks the structures that travel as their own bytes, and turns older ones into listpacks. */
import type { Bytes } from '../bytes.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { Intset } from '../structures/intset.ts';
import { EMPTY_SIZE, Listpack } from '../structures/listpack.ts';
import { check, damaged, Reader } from './reader.ts';

const TERMINATOR = 0xff;
const UNKNOWN_COUNT = 0xffff;
/** In a ziplist or a zipmap, a length too large for one byte. Four more bytes hold it. */
const LONG_LENGTH = 0xfe;
const ZIPLIST_INTEGER_WIDTHS: Partial<Record<number, number>> = {
  0xfe: 1,
  0xc0: 2,
  0xf0: 3,
  0xd0: 4,
  0xe0: 8,
};

export function listpackOf(runtime: Runtime, elements: Bytes[]): Listpack {
  const listpack = new Listpack(runtime);
  for (const element of elements) listpack.append(element);
  return listpack;
}

/**
 * A list has only one listpack. So once its entries are known to lie within the bytes, writing them
 * afresh and comparing checks everything else: the header, the backlens, the smallest forms.
 */
export function readListpack(runtime: Runtime, bytes: Uint8Array): Listpack {
  check(bytes.length >= EMPTY_SIZE);
  const claimed = new Listpack(runtime).load(bytes);
  for (let offset = claimed.first; offset < claimed.end; offset = claimed.next(offset))
    check(claimed.next(offset) <= claimed.end);

  const listpack = listpackOf(runtime, claimed.toArray());
  const hidesCount = claimed.readUnsigned(4, 2) === UNKNOWN_COUNT;
  const agrees = (byte: number, index: number) =>
    byte === listpack.bytes[index] || (hidesCount && (index === 4 || index === 5));
  check(listpack.size === bytes.length && bytes.every(agrees));
  return listpack;
}

export function readIntset(runtime: Runtime, bytes: Uint8Array): Intset {
  const header = new Reader(bytes);
  const width = header.unsigned(4);
  const count = header.unsigned(4);
  check([2, 4, 8].includes(width) && header.remaining === width * count);
  const intset = new Intset(runtime).load(bytes);
  for (let index = 1; index < count; index++) check(intset.at(index - 1) < intset.at(index));
  return intset;
}

function shortOrLongLength(reader: Reader): number {
  const length = reader.byte();
  check(length !== TERMINATOR);
  return length === LONG_LENGTH ? reader.unsigned(4) : length;
}

function ziplistEntry(reader: Reader): Bytes {
  const tag = reader.byte();
  if (tag < 0x40) return reader.text(tag);
  if (tag < 0x80) return reader.text((tag - 0x40) * 256 + reader.byte());
  if (tag < 0xc0) return reader.text(reader.bigEndian(4));
  if (tag > 0xf0 && tag < 0xfe) return String(tag - 0xf1);
  return reader.integer(ZIPLIST_INTEGER_WIDTHS[tag] ?? damaged());
}

/** The listpack's forerunner, until Redis 7. Each entry starts with the size of the one before. */
export function readZiplist(runtime: Runtime, bytes: Uint8Array): Listpack {
  const reader = new Reader(bytes);
  check(reader.unsigned(4) === bytes.length);
  const lastEntry = reader.unsigned(4);
  const count = reader.unsigned(2);

  const elements: Bytes[] = [];
  let previous = reader.offset;
  while (reader.peek() !== TERMINATOR) {
    const start = reader.offset;
    check(shortOrLongLength(reader) === start - previous);
    elements.push(ziplistEntry(reader));
    previous = start;
  }
  check(reader.remaining === 1 && previous === lastEntry);
  check(count === UNKNOWN_COUNT || count === elements.length);
  return listpackOf(runtime, elements);
}

/** A small hash until Redis 2.6. Each value may be followed by unused bytes. */
export function readZipmap(runtime: Runtime, bytes: Uint8Array): Listpack {
  const reader = new Reader(bytes);
  const count = reader.byte();
  const elements: Bytes[] = [];
  while (reader.peek() !== TERMINATOR) {
    const field = reader.text(shortOrLongLength(reader));
    const length = shortOrLongLength(reader);
    const unused = reader.byte();
    elements.push(field, reader.text(length));
    reader.take(unused);
  }
  check(reader.remaining === 1 && (count === LONG_LENGTH || count === elements.length / 2));
  return listpackOf(runtime, elements);
}
