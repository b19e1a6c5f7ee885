import { type Bytes, hex, toText } from '../bytes.ts';

const NAMED_ESCAPES: Record<string, string> = {
  '\\': '\\\\',
  '"': '\\"',
  '\n': '\\n',
  '\r': '\\r',
  '\t': '\\t',
  '\x07': '\\a',
  '\b': '\\b',
};

/** One well-formed UTF-8 character beyond ASCII, or else one byte that needs an escape. */
const SPECIAL =
  /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}|[^ -~]|["\\]/g;

/** Characters that would show as nothing, as a blank, or would reorder the text around them. */
const UNREADABLE = /[\p{C}\p{Z}\ufffd]/u;

const escapeByte = (byte: string): string => NAMED_ESCAPES[byte] ?? `\\x${hex(byte.charCodeAt(0))}`;

/**
 * Bytes as redis-cli prints them between double quotes. When `readable`, UTF-8 characters such as
 * Hangul stand as themselves. Either way, typing the result in quotes gives the same bytes back.
 */
export function escapeBytes(bytes: Bytes, readable = false): string {
  return bytes.replace(SPECIAL, (match) => {
    if (readable && match.length > 1) {
      const character = toText(match);
      if (!UNREADABLE.test(character)) return character;
    }
    return Array.from(match, escapeByte).join('');
  });
}

export const quote = (bytes: Bytes, readable = false): string =>
  `"${escapeBytes(bytes, readable)}"`;

/** Escapes can make a text four times longer, and JavaScript's strings have a limit. */
const LONGEST_PRINTED = 4 * 1024 * 1024;

/** Like `quote`, for the eye only: it says how much of a huge value it leaves out. */
export function quoteStart(bytes: Bytes, readable = false): string {
  const start = quote(bytes.slice(0, LONGEST_PRINTED), readable);
  const rest = bytes.length - LONGEST_PRINTED;
  return rest > 0 ? `${start}... (${rest} more bytes)` : start;
}
