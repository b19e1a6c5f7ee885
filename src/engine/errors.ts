import { wireName } from './commands/command.ts';

/** Thrown anywhere under a command, and turned into its error reply. The message is Redis's, whole. */
export class CommandError extends Error {}

/** A subcommand was misused. Its text quotes the subcommand as typed, which only dispatch knows. */
export class SubcommandError extends Error {}

/** Its text ends with the command's name as typed. */
export class NamingError extends Error {}

export function fail(message: string): never {
  throw new CommandError(message);
}

/** Texts that more than one command gives. A text with a single user stays beside that user. */
export const SYNTAX = 'ERR syntax error';
export const WRONG_TYPE = 'WRONGTYPE Operation against a key holding the wrong kind of value';
export const NOT_INTEGER = 'ERR value is not an integer or out of range';
export const NOT_FLOAT = 'ERR value is not a valid float';
export const CLUSTER_DISABLED = 'ERR This instance has cluster support disabled';
export const OVERFLOW = 'ERR increment or decrement would overflow';

export const wrongArity = (name: string): string =>
  `ERR wrong number of arguments for '${wireName(name)}' command`;

export const misusedSubcommand = (name: string, typed: string): string =>
  `ERR unknown subcommand or wrong number of arguments for '${typed.slice(0, 128)}'. Try ${name.toUpperCase()} HELP.`;

export const invalidExpireTime = (name: string): string =>
  `ERR invalid expire time in '${name.toLowerCase()}' command`;

/** The one error that is ours and not Redis's, and so has a code of its own. */
export const notBuilt = (name: string): string =>
  `NOTBUILT ${name} is part of Redis 8.8, but Keyglass has not built it`;
