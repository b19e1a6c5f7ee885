import type { Bytes } from '../bytes.ts';
import type { Replies, Reply } from '../protocol/reply.ts';
import type { Wait } from '../server/blocking.ts';
import type { Client } from '../server/client.ts';

export type Group =
  | 'string'
  | 'bitmap'
  | 'hash'
  | 'list'
  | 'set'
  | 'sorted-set'
  | 'geo'
  | 'hyperloglog'
  | 'stream'
  | 'generic'
  | 'connection'
  | 'transactions'
  | 'pubsub'
  | 'scripting'
  | 'cluster'
  | 'server';

/** Redis's own words, as COMMAND INFO gives them. */
export type Flag =
  | 'write'
  | 'readonly'
  | 'denyoom'
  | 'fast'
  | 'blocking'
  | 'admin'
  | 'noscript'
  | 'loading'
  | 'stale'
  | 'pubsub'
  | 'no_auth'
  | 'no_multi'
  | 'no_mandatory_keys'
  | 'skip_monitor'
  | 'skip_slowlog'
  | 'allow_busy';

/**
 * Which arguments are keys, counting the name as 0. `last` may count from the end. Where it depends
 * on the arguments themselves, a function finds them.
 */
export type KeyPositions =
  | { first: number; last: number; step: number }
  | ((argv: Bytes[]) => number[]);

export const FIRST_KEY: KeyPositions = { first: 1, last: 1, step: 1 };
export const SUBCOMMAND_KEY: KeyPositions = { first: 2, last: 2, step: 1 };
export const ALL_KEYS: KeyPositions = { first: 1, last: -1, step: 1 };

/** Redis finds keys with C's `atoi`, which is more lenient than the command will be. */
export const keyCount = (text: Bytes): number => Number.parseInt(text, 10) | 0;

/** For `numkeys key [key ...]` with the count at `position`, after any `leading` keys. */
export function countedKeys(position: number, ...leading: number[]): KeyPositions {
  return (argv) => {
    const count = keyCount(argv[position]);
    if (count < 1 || position + count >= argv.length) return [];
    return [...leading, ...Array.from({ length: count }, (_, index) => position + 1 + index)];
  };
}

export type Outcome = Reply | Replies | Wait;

/** All that is known of a command. Dispatch, hints, completion and hover text read it from here. */
export interface Definition {
  /**
   * The arguments after the name. Capitals are typed as they stand, `[a]` is optional, `<a | b>` is
   * a choice, and `[a ...]` repeats. An argument whose name ends in `key`, or is `source` or
   * `destination`, completes to existing keys.
   */
  syntax: string;
  summary: string;
  complexity: string;
  /** The number of words, name included. A negative number means at least that many. */
  arity: number;
  flags: Flag[];
  keys?: KeyPositions;
  /** What the `#!` line of the script that it names declares, if there is one. */
  scriptFlags?: (client: Client, argv: Bytes[]) => string[] | undefined;
  /** Loads whatever the command needs, when that is not loaded yet. Callers await it before `run`. */
  prepare?: (client: Client, argv: Bytes[]) => Promise<void> | undefined;
  /** Parses, looks up, acts and replies. `args` are the words after the name. */
  run: (client: Client, args: Bytes[]) => Outcome;
}

export interface Command<Name extends string = string> extends Definition {
  /** In capitals. A subcommand has two words, as in `CONFIG SET`. */
  name: Name;
  nameLength: number;
  /** Small and its own, for an array to be indexed by. */
  id: number;
  group: Group;
  /** The flags `readonly` and `denyoom`, which every call asks about. */
  onlyReads: boolean;
  mayGrow: boolean;
}

let commandCount = 0;

export function family<Name extends string>(
  group: Group,
  definitions: Record<Name, Definition>,
): Command<Name>[] {
  // With the same fields in the same order, all entries share a shape, and dispatch reads them fast.
  return Object.entries<Definition>(definitions).map(([name, definition]) => {
    const { syntax, summary, complexity, arity, flags, keys, scriptFlags, prepare, run } =
      definition;
    const nameLength = name.split(' ').length;
    return {
      name: name as Name,
      nameLength,
      id: commandCount++,
      group,
      onlyReads: flags.includes('readonly'),
      mayGrow: flags.includes('denyoom'),
      syntax,
      summary,
      complexity,
      arity,
      flags,
      keys,
      scriptFlags,
      prepare,
      run,
    };
  });
}

/** A name as Redis writes it in replies: `config|set`. To Redis, DEBUG is one command. */
export const wireName = (name: string): string =>
  name
    .toLowerCase()
    .replace(/^debug .*/, 'debug')
    .replace(' ', '|');

export const fitsArity = ({ arity }: Command, argv: Bytes[]): boolean =>
  arity < 0 ? argv.length >= -arity : argv.length === arity;

export function keyIndexes({ keys }: Command, argv: Bytes[]): number[] {
  if (!keys) return [];
  if (typeof keys === 'function') return keys(argv).filter((index) => index < argv.length);
  const last = Math.min(keys.last < 0 ? argv.length + keys.last : keys.last, argv.length - 1);
  const indexes: number[] = [];
  for (let index = keys.first; index <= last; index += keys.step) indexes.push(index);
  return indexes;
}
