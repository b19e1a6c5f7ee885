/** The command table: every command that is built, found by name. */
import { type Bytes, untilNul } from '../bytes.ts';
import { CLUSTER_DISABLED, misusedSubcommand, notBuilt, wrongArity } from '../errors.ts';
import type { Command } from './command.ts';
import { dataCommands } from './data/index.ts';
import { keyspaceCommands } from './keyspace/index.ts';
import { REDIS_COMMANDS } from './redis-names.ts';
import { serverCommands } from './server/index.ts';

const ALL = [...dataCommands, ...keyspaceCommands, ...serverCommands];
export const COMMANDS: Command[] = ALL;
export type CommandName = (typeof ALL)[number]['name'];

/** Holds both usual spellings, so that the common case needs no change of case. */
const byName = new Map(
  COMMANDS.flatMap((command) => [
    [command.name, command],
    [command.name.toLowerCase(), command],
  ]),
);

/** Redis cuts what it echoes in an error at this many bytes, and at a NUL. */
const ECHO_LIMIT = 128;
const echo = (word: Bytes, limit = ECHO_LIMIT): Bytes => untilNul(word).slice(0, limit);

/** The command that a line names, whatever its other arguments. */
export function findCommand(argv: Bytes[]): Command | undefined {
  const plain = byName.get(argv[0]) ?? byName.get(argv[0].toLowerCase());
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
