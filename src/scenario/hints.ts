/** Plain advice to stand beside Redis's own error. A hint is data; the page puts it into words. */
import { distance } from 'fastest-levenshtein';
import { type Bytes, toText } from '../engine/bytes.ts';
import { type Command, keyIndexes } from '../engine/commands/command.ts';
import { REDIS_COMMANDS } from '../engine/commands/redis-names.ts';
import { findCommand } from '../engine/commands/table.ts';
import type { Database } from '../engine/server/database.ts';
import { WORLD } from '../engine/structures/geohash.ts';
import type { ValueType } from '../engine/values/value.ts';
import { argumentNames } from './argument-names.ts';
import { writeWord } from './words.ts';

export type Hint =
  | { kind: 'wrong-type'; key: Bytes; type: ValueType; line: string }
  | { kind: 'misspelt'; name: string; line: string }
  | { kind: 'not-a-counter'; key: Bytes }
  | { kind: 'help' | 'clear' | 'hangul-keys' | 'prose' | 'lex-bound' | 'curly-quotes' }
  | { kind: 'placeholder'; word: string }
  | { kind: 'swapped' | 'trailing-comment'; line: string }
  | { kind: 'usage'; usage: string };

const READERS: Record<ValueType, (key: string) => string> = {
  string: (key) => `GET ${key}`,
  hash: (key) => `HGETALL ${key}`,
  list: (key) => `LRANGE ${key} 0 -1`,
  set: (key) => `SMEMBERS ${key}`,
  zset: (key) => `ZRANGE ${key} 0 -1 WITHSCORES`,
  stream: (key) => `XRANGE ${key} - +`,
};

const GROUP_TYPES: Record<string, ValueType | undefined> = {
  string: 'string',
  bitmap: 'string',
  hyperloglog: 'string',
  hash: 'hash',
  list: 'list',
  set: 'set',
  'sorted-set': 'zset',
  geo: 'zset',
  stream: 'stream',
};

/** What a syntax calls the arguments that may be any text. */
const TEXTUAL = /(key|value|member|field|element|pivot|pattern|source|destination|group|consumer)$/;

export const typeFor = (command: Command): ValueType | undefined => GROUP_TYPES[command.group];

/** Swapping two neighbours is one slip of the fingers, though it is two edits. */
function slips(typed: string, name: string): number {
  const edits = distance(typed, name);
  const sameLetters = edits === 2 && typed.split('').sort().join() === name.split('').sort().join();
  return sameLetters ? 0.9 : edits;
}

function misspelt(argv: Bytes[], position: number, names: string[]): Hint | undefined {
  const typed = argv[position].toLowerCase().slice(0, 40);
  const [closest] = names.toSorted(
    (a, b) => slips(typed, a) - slips(typed, b) || b.length - a.length,
  );
  if (slips(typed, closest) > (typed.length <= 4 ? 1 : 2)) return undefined;
  const mended = argv.with(position, closest.toUpperCase());
  return {
    kind: 'misspelt',
    name: mended
      .slice(0, position + 1)
      .join(' ')
      .toUpperCase(),
    line: mended.map(writeWord).join(' '),
  };
}

function wrongType(db: Database, command: Command, argv: Bytes[]): Hint | undefined {
  const indexes = keyIndexes(command, argv);
  // A destination is overwritten whatever it holds, so the sources are suspected first.
  const suspects = /dest/.test(command.syntax) ? indexes.toReversed() : indexes;
  for (const key of suspects.map((index) => argv[index])) {
    const type = db.keys.peek(key)?.value.type;
    if (type && type !== typeFor(command))
      return { kind: 'wrong-type', key, type, line: READERS[type](writeWord(key)) };
  }
  return undefined;
}

function notACommand(argv: Bytes[]): Hint | undefined {
  // These two belong to redis-cli, and never reach a server.
  if (/^(help|\?)$/i.test(argv[0])) return { kind: 'help' };
  if (/^(clear|cls)$/i.test(argv[0])) return { kind: 'clear' };
  // A command typed on a Korean keyboard leaves letters that make no syllable, which prose doesn't.
  if (/[ㄱ-ㅣ]/.test(toText(argv[0]))) return { kind: 'hangul-keys' };
  if (/\p{Script=Hangul}/u.test(toText(argv[0]))) return { kind: 'prose' };
  return misspelt(argv, 0, [...REDIS_COMMANDS.keys()]);
}

/** Maps write the latitude first, and Redis the longitude. */
function swapped(argv: Bytes[]): Hint | undefined {
  const mended = [...argv];
  for (let at = 2; at < argv.length - 1; at++) {
    const [first, second] = [argv[at], argv[at + 1]].map((word) => Math.abs(Number(word)));
    if (first <= WORLD.north && second > WORLD.north && second <= WORLD.east)
      [mended[at], mended[at + 1]] = [argv[at + 1], argv[at]];
  }
  const isMended = mended.some((word, at) => word !== argv[at]);
  return isMended ? { kind: 'swapped', line: mended.map(writeWord).join(' ') } : undefined;
}

/** Redis may well take a comment's words as members, so this is worth saying with no error too. */
export function trailingComment(argv: Bytes[]): Hint | undefined {
  const at = argv.findIndex((word) => word === '#' || word === '//');
  // To SORT, `GET #` means the element itself.
  if (at < 1 || /^sort/i.test(argv[0])) return undefined;
  return { kind: 'trailing-comment', line: argv.slice(0, at).map(writeWord).join(' ') };
}

export function hintFor(db: Database, argv: Bytes[], error: Bytes): Hint | undefined {
  if (error.startsWith('ERR unknown command')) return notACommand(argv);
  if (error.includes('not valid string range item')) return { kind: 'lex-bound' };
  if (error.startsWith('ERR invalid longitude,latitude')) return swapped(argv);
  const subcommands = REDIS_COMMANDS.get(argv[0].toLowerCase());
  if (subcommands?.length && error.startsWith('ERR unknown subcommand'))
    return misspelt(argv, 1, subcommands);

  const command = findCommand(argv);
  if (!command) return undefined;
  if (error.startsWith('WRONGTYPE')) return wrongType(db, command, argv);

  const words = argv.slice(command.nameLength).map((word) => toText(word.slice(0, 100)));
  const comment = trailingComment(argv);
  if (comment) return comment;

  const names = argumentNames(command, words);
  const word = words.find(
    (each, index) => /^(\{.+\}|<.+>)$/.test(each) && !TEXTUAL.test(names[index] ?? 'value'),
  );
  if (word && /not (an? (valid )?(integer|float)|valid)|invalid/.test(error))
    return { kind: 'placeholder', word };
  if (words.some((each) => /^[“‘]/.test(each))) return { kind: 'curly-quotes' };

  const stored = /^(INCR|DECR)(BY)?$/.test(command.name)
    ? db.keys.peek(argv[1] ?? '')?.value
    : undefined;
  if (
    stored?.type === 'string' &&
    stored.integer() === undefined &&
    error.includes('not an integer')
  ) {
    return { kind: 'not-a-counter', key: argv[1] };
  }
  const isAboutArguments =
    /wrong number of arguments|syntax error|not (an integer|a (valid )?float|valid)|exactly one of/.test(
      error,
    );
  return isAboutArguments
    ? { kind: 'usage', usage: `${command.name} ${command.syntax}`.trim() }
    : undefined;
}
