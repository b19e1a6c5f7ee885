/** COMMAND: the command table, as Redis would describe it. */
import { type Bytes, fromText } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import { fields, map, type Reply, set, status } from '../../protocol/reply.ts';
import { matchesGlob } from '../../structures/glob.ts';
import { keywordOf } from '../arguments.ts';
import { type Command, family, fitsArity, type Flag, keyIndexes, wireName } from '../command.ts';
import { COMMANDS, findCommand, whyUnknown } from '../table.ts';
import { describeArguments } from './argument-docs.ts';
import { subcommands } from './help.ts';

const FLAGS: Flag[] = ['loading', 'stale'];

/** Flags and categories each have a fixed order in replies. */
const FLAG_ORDER =
  'write readonly denyoom admin pubsub noscript blocking loading stale skip_monitor skip_slowlog fast no_auth no_mandatory_keys no_multi movablekeys allow_busy';
const CATEGORY_ORDER =
  'keyspace read write set sortedset list hash string bitmap hyperloglog geo stream pubsub admin fast slow blocking dangerous connection transaction scripting';
const GROUP_CATEGORIES: Record<string, string> = {
  generic: 'keyspace',
  'sorted-set': 'sortedset',
  transactions: 'transaction',
};
/** The categories that don't follow from a command's group and flags. */
const EXTRA_CATEGORIES = {
  keyspace: /^(FLUSH|SWAPDB|DBSIZE)/,
  dangerous: /^(FLUSH|SWAPDB|KEYS|SORT|RESTORE|INFO|ROLE)/,
  connection: /^COMMAND/,
  admin: /^ROLE/,
};

const inOrder = (order: string, words: string[]): string[] =>
  order.split(' ').filter((word) => words.includes(word));

function categoriesOf({ name, group, flags }: Command): string[] {
  const categories = [
    ...flags,
    ...Object.entries(EXTRA_CATEGORIES).flatMap(([word, names]) => (names.test(name) ? word : [])),
    flags.includes('fast') ? 'fast' : 'slow',
  ];
  if (name.startsWith('SORT')) categories.push('set', 'sortedset', 'list');
  else if (name !== 'PUBSUB HELP') categories.push(GROUP_CATEGORIES[group] ?? group);
  if (flags.includes('readonly') && group !== 'scripting') categories.push('read');
  if (flags.includes('admin')) categories.push('dangerous');
  return inOrder(CATEGORY_ORDER, categories);
}

const topLevelNames = (): string[] => [
  ...new Set(COMMANDS.map(({ name }) => wireName(name).split('|')[0])),
];

/** What a name such as `get`, `config` or `config|get` stands for. A mere container has no `command`. */
function lookUp(typed: Bytes): { name: string; command?: Command; children: string[] } | undefined {
  const name = typed.toLowerCase();
  const names = COMMANDS.map((command) => wireName(command.name));
  const command: Command | undefined = COMMANDS[names.indexOf(name)];
  const children = names.filter((other) => other.startsWith(`${name}|`));
  return command || children.length > 0 ? { name, command, children } : undefined;
}

/** First key, last key and step. Where keys move, this covers those that never do. */
function keyRange({ keys, arity }: Command): number[] {
  if (typeof keys === 'object') return [keys.first, keys.last, keys.step];
  const startsWithKey = keys?.(new Array<Bytes>(Math.abs(arity)).fill('1')).includes(1);
  return startsWithKey ? [1, 1, 1] : [0, 0, 0];
}

/** The table has no tips or key specifications, so those two are empty. */
function infoFor(typed: Bytes): Reply {
  const found = lookUp(typed);
  if (!found) return null;
  const { name, command, children } = found;
  const movable = typeof command?.keys === 'function' ? ['movablekeys'] : [];
  return [
    name,
    command?.arity ?? -2,
    set(inOrder(FLAG_ORDER, [...(command?.flags ?? []), ...movable]).map(status)),
    ...(command ? keyRange(command) : [0, 0, 0]),
    set((command ? categoriesOf(command) : ['slow']).map((category) => status(`@${category}`))),
    set([]),
    set([]),
    children.length > 0 ? children.map(infoFor) : set([]),
  ];
}

/** A name and its documentation, or nothing if there is no such command. */
function docsFor(typed: Bytes): Reply[] {
  const found = lookUp(typed);
  if (!found) return [];
  const { name, command, children } = found;
  const docs = fields({
    summary: fromText(
      command?.summary ?? `Has subcommands, which ${name.toUpperCase()} HELP lists.`,
    ),
    group: (command ?? lookUp(children[0])!.command!).group,
    ...(command && { complexity: fromText(command.complexity) }),
    ...(command?.syntax && { arguments: describeArguments(fromText(command.syntax)) }),
    ...(children.length > 0 && { subcommands: map(children.flatMap(docsFor)) }),
  });
  return [name, docs];
}

function listNames(args: Bytes[]): Reply {
  const names = [...new Set([...topLevelNames(), ...COMMANDS.map(({ name }) => wireName(name))])];
  if (args.length === 0) return names;
  const [keyword, kind, value] = args.map((word) => word.toLowerCase());
  if (args.length !== 3 || keyword !== 'filterby') fail(SYNTAX);
  if (kind === 'module') return [];
  if (kind === 'pattern') return names.filter((name) => matchesGlob(value, name));
  if (kind !== 'aclcat') fail(SYNTAX);
  return names.filter((name) => {
    const { command } = lookUp(name)!;
    return (command ? categoriesOf(command) : ['slow']).includes(value);
  });
}

/** Asked for its keys, GEORADIUS names the first of each kind of destination, though it stores at the last. */
function radiusKeyIndexes({ arity }: Command, argv: Bytes[]): number[] {
  const words = argv.map(keywordOf);
  const options = ['store', 'storedist'].map((word) => words.indexOf(word, Math.abs(arity)));
  return [1, ...options.flatMap((at) => (at > 0 && at + 1 < argv.length ? at + 1 : []))];
}

function keysOf(argv: Bytes[]): Reply {
  const reason = findCommand(argv) ? '' : whyUnknown(argv, true);
  if (reason.startsWith('NOTBUILT')) fail(reason);
  const command = findCommand(argv) ?? fail('ERR Invalid command specified');
  if (!command.keys || command.group === 'pubsub') fail('ERR The command has no key arguments');
  if (!fitsArity(command, argv)) fail('ERR Invalid number of arguments specified for command');
  const find = /^GEORADIUS(BYMEMBER)?$/.test(command.name) ? radiusKeyIndexes : keyIndexes;
  const keys = find(command, argv).map((index) => argv[index]);
  if (keys.length === 0 && !command.flags.includes('no_mandatory_keys'))
    fail('ERR Invalid arguments specified for command');
  return keys;
}

export const introspectionCommands = [
  ...family('server', {
    COMMAND: {
      syntax: '',
      summary: 'Gives the arity, flags and key positions of every command.',
      complexity: 'O(N) for N commands',
      arity: -1,
      flags: FLAGS,
      run: () => topLevelNames().map(infoFor),
    },
  }),
  ...subcommands('server', 'COMMAND', {
    COUNT: {
      syntax: '',
      summary: 'Counts the commands that are built.',
      complexity: 'O(1)',
      arity: 2,
      flags: FLAGS,
      run: () => topLevelNames().length,
    },
    LIST: {
      syntax: '[FILTERBY <MODULE module-name | ACLCAT category | PATTERN pattern>]',
      summary: 'Names the commands that are built.',
      complexity: 'O(N) for N commands',
      arity: -2,
      flags: FLAGS,
      run: (_, args) => listNames(args),
    },
    INFO: {
      syntax: '[command-name [command-name ...]]',
      summary: 'Gives the arity, flags and key positions of commands.',
      complexity: 'O(N) for N commands',
      arity: -2,
      flags: FLAGS,
      run: (_, names) => (names.length > 0 ? names : topLevelNames()).map(infoFor),
    },
    DOCS: {
      syntax: '[command-name [command-name ...]]',
      summary: 'Gives the summary and arguments of commands.',
      complexity: 'O(N) for N commands',
      arity: -2,
      flags: FLAGS,
      run: (_, names) => map((names.length > 0 ? names : topLevelNames()).flatMap(docsFor)),
    },
    GETKEYS: {
      syntax: 'command [arg [arg ...]]',
      summary: 'Picks out the keys of a command line.',
      complexity: 'O(N) for N arguments',
      arity: -3,
      flags: FLAGS,
      run: (_, argv) => keysOf(argv),
    },
  }),
];
