/** Splits a line into arguments by redis-cli's rules. */
import { type Bytes, fromText } from '../engine/bytes.ts';
import { quote } from '../engine/protocol/quote.ts';
import type { Problem } from './problems.ts';

export interface Word {
  value: Bytes;
  /** How much of `value` may hold `${…}`. What came from single quotes may not. */
  expandable: number;
  /** Where the word stands in the line, quotes included. */
  start: number;
  end: number;
}

export interface SplitLine {
  /** With a problem, these are the words up to and including the faulty one. */
  words: Word[];
  problem?: Problem;
}

/** A bare part, then perhaps one quoted part, which may be unclosed. */
const WORD = /(?=[^ \t-\r])([^ \t\r\n"']*)(?:"((?:\\[^]|[^"])*)(")?|'((?:\\'|[^'])*)(')?)?/g;
const ESCAPE = /\\(?:x([\da-fA-F]{2})|([^]))/g;
/** From here to the end of its double quotes, nothing is replaced. */
const ESCAPED_PLACEHOLDER = '\\x24{';
const CONTROL_ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', a: '\x07', b: '\b' };

function unescape(bytes: Bytes): Bytes {
  return bytes.replace(ESCAPE, (_, digits?: string, char: string = '') =>
    digits ? String.fromCharCode(parseInt(digits, 16)) : (CONTROL_ESCAPES[char] ?? char),
  );
}

export function splitLine(line: string): SplitLine {
  const words: Word[] = [];
  for (const match of line.matchAll(WORD)) {
    const [whole, bare, double, doubleClose, single, singleClose] = match as (string | undefined)[];
    const end = match.index + whole!.length;
    const open = fromText(bare!) + (double ? unescape(fromText(double)) : '');
    const value = single ? open + fromText(single.replaceAll("\\'", "'")) : open;
    const escapedAt = double?.indexOf(ESCAPED_PLACEHOLDER) ?? -1;
    const kept = escapedAt === -1 ? '' : unescape(fromText(double!.slice(escapedAt)));
    words.push({ value, expandable: open.length - kept.length, start: match.index, end });

    if (double === undefined && single === undefined) continue;
    if (!doubleClose && !singleClose) return { words, problem: ['unclosedQuote'] };
    if (/[^ \t-\r]/.test(line.charAt(end))) {
      return { words, problem: ['textAfterQuote'] };
    }
  }
  return { words };
}

/** Whether the start of a line leaves a quote open. */
export const isInQuotes = (start: string): boolean =>
  !start.startsWith('#') && splitLine(start).problem?.[0] === 'unclosedQuote';

/** Text that `splitLine` reads back as exactly these bytes, and in which nothing is replaced. */
export function writeWord(bytes: Bytes): string {
  const quoted = quote(bytes, true);
  const bare = quoted.slice(1, -1);
  if (bare.includes('${')) {
    // Single quotes switch off `${…}` too, but they can hold no escapes.
    if (bare.includes('\\')) return quoted.replaceAll('${', ESCAPED_PLACEHOLDER);
    return `'${bare.replaceAll("'", "\\'")}'`;
  }
  return /^[^ '\\]+$/.test(bare) && !/^(<<|[“”„‘’])/.test(bare) ? bare : quoted;
}

const SUMMARY = { words: 12, bytes: 60 };

/** A command as one short line, for showing and not for running. */
export function summariseLine(argv: Bytes[]): string {
  const shown = argv.slice(0, SUMMARY.words).map((word) => {
    const isCut = word.length > SUMMARY.bytes;
    return writeWord(word.slice(0, SUMMARY.bytes)) + (isCut ? '…' : '');
  });
  return shown.join(' ') + (argv.length > SUMMARY.words ? ' …' : '');
}
