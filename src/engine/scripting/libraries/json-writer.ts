/** `cjson.encode`. Fields come in the order of Lua's own table, as they do in Redis. */
import { type Bytes, hex } from '../../bytes.ts';
import type { Stack } from '../vm/stack.ts';
import type { JsonSettings } from './cjson.ts';
import { ARRAY_MARK, ESCAPES } from './json-reader.ts';
import { measureTable } from './table-shape.ts';

const LETTERS = new Map([...ESCAPES].map(([letter, byte]) => [byte, letter]));

const escape = (byte: Bytes): Bytes => `\\${LETTERS.get(byte) ?? `u00${hex(byte.charCodeAt(0))}`}`;
const quote = (bytes: Bytes): Bytes => `"${bytes.replace(/[\0-\x1f"\\/\x7f]/g, escape)}"`;

/** Writes the value on top. */
export function writeJson(lua: Stack, settings: JsonSettings): Bytes {
  function refuse(index: number, why: string): never {
    lua.fail(`Cannot serialise ${lua.type(index)}: ${why}`);
  }

  function writeNumber(index: number): Bytes {
    const value = lua.number(index);
    if (!Number.isFinite(value)) {
      if (settings.encodesInvalid === 0) refuse(index, 'must not be NaN or Inf');
      if (settings.encodesInvalid === 2) return 'null';
      if (Number.isNaN(value)) return 'nan';
    }
    const isPlain = Number.isInteger(value) && value > 0 && value < 10 ** settings.precision;
    return isPlain ? String(value) : formatNumber(lua, `%.${settings.precision}g`, value);
  }

  function isMarkedAsArray(): boolean {
    if (!lua.getMetatable(-1)) return false;
    lua.getField(-1, ARRAY_MARK);
    const isMarked = lua.boolean(-1);
    lua.pop(2);
    return isMarked;
  }

  /** Undefined for a table that is to be an object, as an empty one is. */
  function arrayLength(): number | undefined {
    if (isMarkedAsArray()) return lua.length(-1);
    const { count, highest, isNumbered } = measureTable(lua);
    if (!isNumbered || count === 0) return undefined;
    const { sparseRatio, sparseSafe, convertsSparse } = settings;
    if (sparseRatio === 0 || highest <= Math.max(count * sparseRatio, sparseSafe)) return highest;
    return convertsSparse ? undefined : refuse(-1, 'excessively sparse array');
  }

  function writeKey(): Bytes {
    if (lua.type(-2) === 'number') return `"${writeNumber(-2)}"`;
    return quote(lua.bytes(-2) ?? refuse(-2, 'table key must be a number or string'));
  }

  function writeTable(depth: number): Bytes {
    if (depth > settings.encodeDepth || !lua.reserve())
      lua.fail(`Cannot serialise, excessive nesting (${depth})`);
    const length = arrayLength();
    const parts: Bytes[] = [];
    if (length === undefined) {
      lua.forEachEntry(() => parts.push(`${writeKey()}:${write(depth)}`));
      return `{${parts.join(',')}}`;
    }
    for (; parts.length < length; lua.pop()) {
      lua.getItem(-1, parts.length + 1);
      parts.push(write(depth));
    }
    return `[${parts.join(',')}]`;
  }

  function write(depth: number): Bytes {
    switch (lua.type(-1)) {
      case 'string':
        return quote(lua.bytes(-1)!);
      case 'number':
        return writeNumber(-1);
      case 'boolean':
        return String(lua.boolean(-1));
      case 'table':
        return writeTable(depth + 1);
      case 'nil':
      case 'userdata':
        return 'null';
      default:
        refuse(-1, 'type not supported');
    }
  }

  return write(0);
}

/** C's `%g`, by way of `string.format`. */
function formatNumber(lua: Stack, format: Bytes, value: number): Bytes {
  lua.getGlobal('string.format');
  lua.push(format);
  lua.push(value);
  lua.call(2, 1);
  const text = lua.bytes(-1)!;
  lua.pop();
  return text;
}
