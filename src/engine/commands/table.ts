/** The command table: every command that is built, found by name. */
import { type Bytes, untilNul } from '../bytes.ts';
import { CLUSTER_DISABLED, misusedSubcommand, notBuilt, wrongArity } from '../errors.ts';
import type { Client } from '../server/client.ts';
import type { Command } from './command.ts';
import { FIRST_COMMANDS } from './first.ts';
import type { LATER_COMMANDS } from './later.ts';
import { REDIS_COMMANDS } from './redis-names.ts';

export type CommandName = (typeof FIRST_COMMANDS | typeof LATER_COMMANDS)[number]['name'];

/** Those that are loaded so far. */
export const COMMANDS: Command[] = [];
/** Holds both usual spellings, so that the common case needs no change of case. */
const byName = new Map<string, Command>();

export function addCommands(commands: Command[]): void {
  COMMANDS.push(...commands);
  for (const command of commands)
    byName.set(command.name, command).set(command.name.toLowerCase(), command);
}

addCommands(FIRST_COMMANDS);

/** Undefined once every command is in the table. */
export const loadCommands = (): Promise<unknown> | undefined =>
  COMMANDS.length > FIRST_COMMANDS.length ? undefined : import('./later.ts');

/** Loads whatever a line needs. Unless this gives undefined, it must be awaited before the line is run. */
export function prepare(client: Client, argv: Bytes[]): Promise<void> | undefined {
  const command = findCommand(argv);
  return command
    ? command.prepare?.(client, argv)
    : loadCommands()?.then(() => prepare(client, argv));
}

/** Redis cuts what it echoes in an error at this many bytes, and at a NUL. */
const ECHO_LIMIT = 128;
const echo = (word: Bytes, limit = ECHO_LIMIT): Bytes => untilNul(word).slice(0, limit);

/** Commands come in runs, and comparing a word is quicker than hashing it. */
let latestWord = '';
let latestFound: Command | undefined;

/** The command that a line names, whatever its other arguments. */
export function findCommand(argv: Bytes[]): Command | undefined {
  if (!latestFound || argv[0] !== latestWord) {
    latestWord = argv[0];
    latestFound = byName.get(latestWord) ?? byName.get(latestWord.toLowerCase());
  }
  const plain = latestFound;
  // COMMAND alone is a command, and it has subcommands too.
  if (plain?.nameLength === 1 && (plain.name !== 'COMMAND' || argv.length === 1)) return plain;
  return byName.get(`${argv[0]} ${argv[1]}`.toLowerCase());
}

/** The error for a line in which `findCommand` found nothing. */
export function whyUnknown([typed, ...args]: Bytes[], isCluster: boolean): string {
  const name = typed.toLowerCase();
  const subcommands = REDIS_COMMANDS.get(name);
  if (!subcommands) {
    let echoed = '';
    for (const arg of args) {
      if (echoed.length < ECHO_LIMIT) echoed += `'${echo(arg, ECHO_LIMIT - echoed.length)}' `;
    }
    const tail = args.length > 0 ? `, with args beginning with: ${echoed}` : '';
    return `ERR unknown command '${echo(typed)}'${tail}`;
  }

  if (subcommands.length === 0) return notBuilt(name.toUpperCase());
  if (args.length === 0) return wrongArity(name);
  if (subcommands.includes(args[0].toLowerCase()))
    return name === 'cluster' && !isCluster
      ? CLUSTER_DISABLED
      : notBuilt(`${name} ${args[0]}`.toUpperCase());
  // Redis checks DEBUG's subcommands in its handler, which has other words for this.
  if (name === 'debug') return misusedSubcommand(name, args[0]);
  return `ERR unknown subcommand '${echo(args[0])}'. Try ${name.toUpperCase()} HELP.`;
}
