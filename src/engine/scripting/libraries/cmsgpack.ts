/** `cmsgpack`: Lua values to and from MessagePack, in which a tag byte leads each value. */
import type { Bytes } from '../../bytes.ts';
import type { Stack } from '../vm/stack.ts';
import { readFloat, readInteger, writeFloat, writeInteger } from './binary.ts';
import { measureTable } from './table-shape.ts';

const NIL = 0xc0;
const FALSE = 0xc2;
const TRUE = 0xc3;
/** A table nested deeper is written as nil, which is what ends one that holds itself. */
const MAX_DEPTH = 16;

/**
 * Each kind carries a number: its value, or its length. A small one is added to the `short` tag.
 * Any other follows the tag, and from `long` on there is one tag for each of its `sizes` in bytes.
 */
const KINDS = {
  unsigned: { short: 0x00, shortCount: 128, long: 0xcc, sizes: [1, 2, 4, 8] },
  negative: { short: 0xe0, shortCount: 32, long: 0xd0, sizes: [1, 2, 4, 8] },
  float: { short: 0, shortCount: 0, long: 0xca, sizes: [4, 8] },
  string: { short: 0xa0, shortCount: 32, long: 0xd9, sizes: [1, 2, 4] },
  array: { short: 0x90, shortCount: 16, long: 0xdc, sizes: [2, 4] },
  map: { short: 0x80, shortCount: 16, long: 0xde, sizes: [2, 4] },
};
type Kind = keyof typeof KINDS;

const byte = String.fromCharCode;

function header(kind: Kind, number: number): Bytes {
  const { short, shortCount, long, sizes } = KINDS[kind];
  if (number >= -shortCount && number < shortCount) return byte((short | number) & 0xff);
  const fits = (size: number) => number >= -(256 ** size) / 2 && number < 256 ** size;
  const index = sizes.findIndex(fits);
  return byte(long + index) + writeInteger(number, sizes[index]);
}

function writeNumber(value: number): Bytes {
  if (Number.isInteger(value) && value >= -(2 ** 63) && value < 2 ** 63)
    return header(value < 0 ? 'negative' : 'unsigned', value);
  const index = Math.fround(value) === value ? 0 : 1;
  return byte(KINDS.float.long + index) + writeFloat(value, KINDS.float.sizes[index]);
}

/** Writes the value on top, and pops it. */
function write(lua: Stack, depth: number): Bytes {
  const type = lua.type(-1);
  let packed = byte(NIL);
  if (type === 'boolean') packed = byte(lua.boolean(-1) ? TRUE : FALSE);
  else if (type === 'number') packed = writeNumber(lua.number(-1));
  else if (type === 'string') packed = header('string', lua.length(-1)) + lua.bytes(-1);
  else if (type === 'table' && depth < MAX_DEPTH) packed = writeTable(lua, depth + 1);
  lua.pop();
  return packed;
}

function writeTable(lua: Stack, depth: number): Bytes {
  lua.reserve();
  const { count, highest, isNumbered } = measureTable(lua);
  const isArray = isNumbered && highest === count;
  let packed = header(isArray ? 'array' : 'map', count);
  if (isArray) {
    for (let position = 1; position <= count; position++) {
      lua.getItem(-1, position);
      packed += write(lua, depth);
    }
  } else {
    lua.forEachEntry(() => {
      for (const index of [-2, -1]) {
        lua.copy(index);
        packed += write(lua, depth);
      }
    });
  }
  return packed;
}

function pack(lua: Stack): number {
  if (lua.top === 0) lua.failArgument(0, 'MessagePack pack needs input.');
  let packed = '';
  for (let index = 1; index <= lua.top; index++) {
    lua.copy(index);
    packed += write(lua, 0);
  }
  return lua.give(packed);
}

class Reader {
  constructor(
    private readonly lua: Stack,
    private readonly data: Bytes,
    public offset: number,
  ) {}

  /** Pushes the next value. */
  read(): void {
    const { lua } = this;
    const tag = this.take(1).charCodeAt(0);
    if (!lua.reserve())
      lua.fail(
        'stack overflow (too many return values at once; use unpack_one or unpack_limit instead.)',
      );
    if (tag === NIL) return lua.push(null);
    if (tag === FALSE || tag === TRUE) return lua.push(tag === TRUE);

    const [kind, number] = this.readHeader(tag);
    if (kind === 'string') return lua.push(this.take(number));
    if (kind !== 'array' && kind !== 'map') return lua.push(number);
    lua.pushTable();
    for (let position = 1; position <= number; position++) {
      if (kind === 'array') lua.push(position);
      else this.read();
      this.read();
      lua.setEntry();
    }
  }

  private readHeader(tag: number): [Kind, number] {
    for (const kind of Object.keys(KINDS) as Kind[]) {
      const { short, shortCount, long, sizes } = KINDS[kind];
      if (tag >= short && tag < short + shortCount)
        return [kind, tag - (kind === 'negative' ? 256 : short)];
      if (tag < long || tag >= long + sizes.length) continue;
      const bytes = this.take(sizes[tag - long]);
      if (kind === 'float') return [kind, readFloat(bytes)];
      return [kind, readInteger(bytes, kind === 'negative' || bytes.length === 8)];
    }
    this.lua.fail('Bad data format in input.');
  }

  private take(size: number): Bytes {
    if (this.offset + size > this.data.length) this.lua.fail('Missing bytes in input.');
    return this.data.slice(this.offset, (this.offset += size));
  }
}

/** With a limit or an offset, the values are led by the offset of the next one, or -1 at the end. */
function unpack(lua: Stack, limit: number, offset: number): number {
  const data = lua.checkBytes(1);
  if (offset < 0 || limit < 0)
    lua.fail(`Invalid request to unpack with offset of ${offset} and limit of ${data.length}.`);
  if (offset > data.length)
    lua.fail(`Start offset ${offset} greater than input length ${data.length}.`);

  const takesAll = limit === 0 && offset === 0;
  const reader = new Reader(lua, data, offset);
  lua.top = 0;
  while (reader.offset < data.length && (takesAll || lua.top < limit)) reader.read();
  if (!takesAll) {
    lua.push(reader.offset === data.length ? -1 : reader.offset);
    lua.insert(1);
  }
  return lua.top;
}

const offsetAt = (lua: Stack, index: number): number =>
  lua.isAbsent(index) ? 0 : lua.checkInt(index);

export const CMSGPACK = {
  _NAME: 'cmsgpack',
  _VERSION: 'lua-cmsgpack 0.4.0',
  pack,
  unpack: (lua: Stack) => unpack(lua, 0, 0),
  unpack_one: (lua: Stack) => unpack(lua, 1, offsetAt(lua, 2)),
  unpack_limit: (lua: Stack) => unpack(lua, lua.checkInt(2), offsetAt(lua, 3)),
};
