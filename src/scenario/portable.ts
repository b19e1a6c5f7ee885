/** A command that ran, rewritten to have the same effect on a server with another clock and other luck. */
import type { Bytes } from '../engine/bytes.ts';
import type { Command } from '../engine/commands/command.ts';
import { itemsOf, type Reply } from '../engine/protocol/reply.ts';

export interface Ran {
  command: Command;
  argv: Bytes[];
  reply: Reply;
  now: number;
}

/** These would hold the connection, or change what it is. SELECT and MULTI are written where they are due. */
const OF_THE_CONNECTION =
  /^([PS]?(UN)?SUBSCRIBE|MONITOR|WAIT|WAITAOF|SELECT|HELLO|AUTH|RESET|QUIT|SHUTDOWN|CLIENT .*)$/;

/** In milliseconds. Undefined once the moment has come. */
function timeUntil(moment: Bytes, isInSeconds: boolean, now: number): Bytes | undefined {
  const left = BigInt(moment) * (isInSeconds ? 1000n : 1n) - BigInt(now);
  return left > 0n ? String(left) : undefined;
}

/** A moment that has passed on every clock. */
const LONG_AGO = '1';

/** `EXPIREAT` and its kin. */
function withRelativeCommand({ command: { name }, argv, now }: Ran): Bytes[] {
  const left = timeUntil(argv[2], !name.includes('PEXPIRE'), now);
  if (!left) return argv.with(2, LONG_AGO);
  return argv.with(0, name.startsWith('H') ? 'HPEXPIRE' : 'PEXPIRE').with(2, left);
}

/** `EXAT` and `PXAT`. */
function withRelativeOption({ command: { name }, argv, now }: Ran): Bytes[] {
  const firstOption = { SET: 3, MSETEX: 2 + 2 * Number(argv[1]) }[name] ?? 2;
  const at = argv.findIndex(
    (word, index) =>
      index >= firstOption && /^[EP]XAT$/i.test(word) && /^\d+$/.test(argv[index + 1]),
  );
  if (at === -1) return argv;
  const left = timeUntil(argv[at + 1], /^E/i.test(argv[at]), now);
  return left ? argv.toSpliced(at, 2, 'PX', left) : argv.with(at + 1, LONG_AGO);
}

function withRelativeRestore({ argv, now }: Ran): Bytes[] {
  const isOption = (word: Bytes, index: number) => index > 3 && /^ABSTTL$/i.test(word);
  if (!argv.some(isOption) || argv[2] === '0') return argv;
  const left = timeUntil(argv[2], false, now);
  return left
    ? argv.with(2, left).filter((word, index) => !isOption(word, index))
    : argv.with(2, LONG_AGO);
}

/** Takes out an option and its operands, if it stands before `end`. */
function without(argv: Bytes[], option: RegExp, operands: number, end = argv.length): Bytes[] {
  const at = argv.findIndex((word, index) => index > 0 && index < end && option.test(word));
  return at === -1 ? argv : argv.toSpliced(at, 1 + operands);
}

/** The ID that the clock gave. Redis takes none beside IDMP, and refuses a repeated one by itself. */
function withEntryId({ argv, reply }: Ran): Bytes[] {
  const at = argv.indexOf('*', 2);
  const isId =
    at !== -1 && !argv.slice(2, at).some((word, index) => isGivenId(argv, word, index + 2));
  if (!isId || typeof reply !== 'string') return argv;
  const options = without(without(argv.slice(1, at), /^IDMP$/i, 2), /^IDMPAUTO$/i, 1);
  return [argv[0], ...options, reply, ...argv.slice(at + 1)];
}

const isGivenId = (argv: Bytes[], word: Bytes, index: number): boolean =>
  /^\d+(-(\d+|\*))?$/.test(word) &&
  !/^(MAXLEN|MINID|LIMIT|[=~]|IDMP|IDMPAUTO)$/i.test(argv[index - 1]) &&
  !/^IDMP$/i.test(argv[index - 2]);

function asRemoval({ argv, reply }: Ran): Bytes[] {
  const members = (itemsOf(reply) ?? [reply]).filter((member) => typeof member === 'string');
  return members.length > 0 ? ['SREM', argv[1], ...members] : argv;
}

/** Another server's memory is not ours, so what was evicted is deleted by name instead. */
function withoutMemoryLimit({ argv }: Ran): Bytes[] | undefined {
  const rest = without(argv, /^maxmemory$/i, 1);
  return rest.length > 2 ? rest : undefined;
}

/** The same `argv` if nothing needs to change, and undefined for a command to leave out. */
export function portable(ran: Ran): Bytes[] | undefined {
  const { command, argv } = ran;
  const { name, group, syntax } = command;
  if (group === 'transactions' || group === 'cluster' || OF_THE_CONNECTION.test(name))
    return undefined;
  if (name.startsWith('DEBUG') && /^SLEEP$/i.test(argv[1])) return undefined;
  if (name.endsWith('EXPIREAT')) return withRelativeCommand(ran);
  if (syntax.includes('EXAT')) return withRelativeOption(ran);
  switch (name) {
    case 'RESTORE':
      return withRelativeRestore(ran);
    case 'XADD':
      return withEntryId(ran);
    case 'XREAD':
    case 'XREADGROUP':
      return without(
        argv,
        /^BLOCK$/i,
        1,
        argv.findIndex((word) => /^STREAMS$/i.test(word)),
      );
    case 'SPOP':
      return asRemoval(ran);
    case 'CONFIG SET':
      return withoutMemoryLimit(ran);
    default:
      return argv;
  }
}
