/** `cjson.decode`. It reads bytes, not text, and its numbers are C's, so `JSON.parse` would not do. */
import { type Bytes, fromText } from '../../bytes.ts';
import { readDouble } from '../../numbers/double.ts';
import type { Scalar, Stack } from '../vm/stack.ts';
import type { JsonSettings } from './cjson.ts';

/** A table whose metatable has this field is an array, even when it is empty. */
export const ARRAY_MARK = '__is_cjson_array';
export const ESCAPES = new Map(
  Object.entries({ '"': '"', '\\': '\\', '/': '/', b: '\b', t: '\t', n: '\n', f: '\f', r: '\r' }),
);

/** The names are cjson's own, and show in its errors. A faulty token is named for its fault. */
const PUNCTUATION: Record<string, string | undefined> = {
  '{': 'T_OBJ_BEGIN',
  '}': 'T_OBJ_END',
  '[': 'T_ARR_BEGIN',
  ']': 'T_ARR_END',
  ':': 'T_COLON',
  ',': 'T_COMMA',
  '\0': 'T_END',
};

const SPACE = /[ \t\n\r]*/y;
const LITERAL = /true|false|null/y;
const PLAIN_BYTES = /[^"\\\0]*/y;
/** A code point, or both halves of a surrogate pair. */
const UNICODE_ESCAPE = /\\ud[89ab][\da-f]{2}\\ud[c-f][\da-f]{2}|\\u(?!d[89a-f])[\da-f]{4}/iy;
const NUMBER =
  /[+-]?(0x(?=\.?[\da-f])[\da-f]*\.?[\da-f]*(p[+-]?\d+)?|(?=\.?\d)\d*\.?\d*(e[+-]?\d+)?|inf(inity)?|nan)/iy;
/** The starts of what C reads as a number but JSON does not. */
const INVALID_NUMBER = /\+|-?(0[x\d]|inf|nan)/iy;

export class JsonReader {
  private offset = 0;
  /** The last token: its name, where it began, and its value if it has one. */
  private token = '';
  private start = 0;
  private value: Scalar = null;

  constructor(
    private readonly lua: Stack,
    private readonly text: Bytes,
    private readonly settings: JsonSettings,
  ) {}

  /** Pushes the value that the whole text stands for. */
  read(): void {
    if (this.text.length >= 2 && this.text.slice(0, 2).includes('\0'))
      this.lua.fail('JSON parser does not support UTF-16 or UTF-32');
    this.advance();
    this.pushValue(0);
    if (this.advance() !== 'T_END') this.expected('the end');
  }

  private pushValue(depth: number): void {
    const { lua, token } = this;
    if (token === 'T_OBJ_BEGIN') this.pushObject(depth + 1);
    else if (token === 'T_ARR_BEGIN') this.pushArray(depth + 1);
    else if (token === 'T_NULL') lua.api.lua_pushlightuserdata(lua.state, 0);
    else if (token === 'T_STRING' || token === 'T_NUMBER' || token === 'T_BOOLEAN')
      lua.push(this.value);
    else this.expected('value');
  }

  private pushObject(depth: number): void {
    this.descend(depth);
    this.readItems('T_OBJ_END', 'comma or object end', () => {
      if (this.token !== 'T_STRING') this.expected('object key string');
      this.lua.push(this.value);
      if (this.advance() !== 'T_COLON') this.expected('colon');
      this.advance();
      this.pushValue(depth);
      this.lua.setEntry();
    });
  }

  private pushArray(depth: number): void {
    this.descend(depth);
    if (this.settings.marksArrays) {
      this.lua.pushTable({ [ARRAY_MARK]: true });
      this.lua.setMetatable();
    }
    let count = 0;
    this.readItems('T_ARR_END', 'comma or array end', () => {
      this.pushValue(depth);
      this.lua.setItem(++count);
    });
  }

  private descend(depth: number): void {
    const { lua, offset } = this;
    if (depth > this.settings.decodeDepth || !lua.reserve())
      lua.fail(`Found too many nested data structures (${depth}) at character ${offset}`);
    lua.pushTable();
  }

  private readItems(closer: string, expectation: string, readItem: () => void): void {
    if (this.advance() === closer) return;
    for (readItem(); this.advance() !== closer; readItem()) {
      if (this.token !== 'T_COMMA') this.expected(expectation);
      this.advance();
    }
  }

  private expected(what: string): never {
    this.lua.fail(`Expected ${what} but found ${this.token} at character ${this.start + 1}`);
  }

  private peek(pattern: RegExp): Bytes {
    pattern.lastIndex = this.offset;
    return pattern.exec(this.text)?.[0] ?? '';
  }

  private take(pattern: RegExp): Bytes {
    const taken = this.peek(pattern);
    this.offset += taken.length;
    return taken;
  }

  private advance(): string {
    this.take(SPACE);
    this.start = this.offset;
    const first = this.text[this.offset] ?? '\0';
    const punctuation = PUNCTUATION[first];
    if (punctuation) this.offset += 1;
    return (this.token = punctuation ?? (first === '"' ? this.readString() : this.readWord(first)));
  }

  private readWord(first: Bytes): string {
    const literal = this.take(LITERAL);
    this.value = literal === 'true';
    if (literal) return literal === 'null' ? 'T_NULL' : 'T_BOOLEAN';

    const isInvalid = this.peek(INVALID_NUMBER) !== '';
    const { decodesInvalid } = this.settings;
    if (!/[-\d]/.test(first) && !(isInvalid && decodesInvalid)) return 'invalid token';
    const digits = isInvalid && !decodesInvalid ? '' : this.take(NUMBER);
    this.value = readDouble(digits) ?? NaN;
    return digits === '' ? 'invalid number' : 'T_NUMBER';
  }

  private readString(): string {
    this.offset += 1;
    let value = this.take(PLAIN_BYTES);
    for (; this.text[this.offset] !== '"'; value += this.take(PLAIN_BYTES)) {
      if (this.text[this.offset] !== '\\') return this.fault('unexpected end of string');
      const letter = this.text[this.offset + 1];
      if (letter === 'u') {
        const escape = this.peek(UNICODE_ESCAPE);
        if (escape === '' || escape.includes('U')) return this.fault('invalid unicode escape code');
        value += fromText(JSON.parse(`"${escape}"`) as string);
        this.offset += escape.length;
      } else {
        if (!ESCAPES.has(letter)) return this.fault('invalid escape code');
        value += ESCAPES.get(letter);
        this.offset += 2;
      }
    }
    this.offset += 1;
    this.value = value;
    return 'T_STRING';
  }

  private fault(name: string): string {
    this.start = this.offset;
    return name;
  }
}
