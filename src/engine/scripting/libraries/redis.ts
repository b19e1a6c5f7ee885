/** The `redis` table: a script's only way to the data. */
import { type Bytes, toText } from '../../bytes.ts';
import { fitsArity } from '../../commands/command.ts';
// A script may send any command, and can't wait for one to be loaded.
import '../../commands/later.ts';
import { REDIS_VERSION } from '../../commands/server/connection.ts';
import { findCommand, whyUnknown } from '../../commands/table.ts';
import { formatDouble } from '../../numbers/double.ts';
import { errorText } from '../../protocol/reply.ts';
import type { ScriptRun } from '../script-run.ts';
import { sha1 } from '../sha1.ts';
import { pushError, pushReply } from '../to-lua.ts';
import { sendAtCost } from '../command-cost.ts';
import { COSTS } from '../vm/limits.ts';
import type { HostFunction, Scalar, Stack } from '../vm/stack.ts';

const LOG_LEVELS = { LOG_DEBUG: 0, LOG_VERBOSE: 1, LOG_NOTICE: 2, LOG_WARNING: 3 };
const REPLICATION = { REPL_NONE: 0, REPL_AOF: 1, REPL_SLAVE: 2, REPL_REPLICA: 2, REPL_ALL: 3 };
const BAD_ARGUMENTS = 'ERR wrong number or type of arguments';

function raiseError(lua: Stack, text: Bytes): never {
  pushError(lua, text);
  lua.raise();
}

/** The command line on the stack. If there is none, the error is pushed instead. */
function readCommand(lua: Stack, run: ScriptRun): Bytes[] | undefined {
  const count = lua.top;
  if (count === 0)
    return pushError(lua, 'ERR Please specify at least one argument for this redis lib call');
  const argv: Bytes[] = [];
  for (let index = 1; index <= count; index++) {
    // Lua would keep only 14 digits of a number.
    const number = lua.type(index) === 'number' ? lua.number(index) : NaN;
    const word = Number.isNaN(number) ? lua.bytes(index) : formatDouble(number + 0);
    if (word === undefined) {
      run.discard(argv);
      return pushError(lua, 'ERR Lua redis lib command arguments must be strings or integers');
    }
    argv.push(word);
  }
  return argv;
}

/** Pushes the reply, and tells whether it is anything but an error. */
function sendCommand(lua: Stack, run: ScriptRun): boolean {
  const argv = readCommand(lua, run);
  if (!argv) return false;
  const reply = sendAtCost(lua.machine, run, argv);
  lua.top = 0;
  pushReply(lua, reply, run.client.protocol);
  if (errorText(reply) === undefined) return true;
  lua.machine.spend(COSTS.error);
  return false;
}

function replyBuilder(build: (lua: Stack, text: Bytes) => void): HostFunction {
  return (lua) => {
    if (lua.top === 1 && lua.type(1) === 'string') build(lua, lua.bytes(1)!);
    else pushError(lua, BAD_ARGUMENTS);
    return 1;
  };
}

function onlyNumber(lua: Stack, name: string): number {
  if (lua.top !== 1) raiseError(lua, `ERR redis.${name}() requires one argument.`);
  return Math.trunc(lua.number(1));
}

function log(lua: Stack, { client }: ScriptRun): number {
  if (lua.top < 2) raiseError(lua, 'ERR redis.log() requires two arguments or more.');
  if (!lua.isNumeric(1)) raiseError(lua, 'ERR First argument must be a number (log level).');
  const level = Math.trunc(lua.number(1));
  if (!Object.values(LOG_LEVELS).includes(level)) raiseError(lua, 'ERR Invalid log level.');
  lua.machine.spend(COSTS.slice);
  const words = Array.from({ length: lua.top - 1 }, (_, index) => lua.bytes(index + 2) ?? []);
  if (level >= LOG_LEVELS.LOG_NOTICE) client.server.host?.warn(toText(words.flat().join(' ')));
  return 0;
}

/** The one user may run every command. */
function checkAccess(lua: Stack, run: ScriptRun): number {
  const argv = readCommand(lua, run) ?? lua.raise();
  run.discard(argv);
  const command = findCommand(argv);
  if (!command && whyUnknown(argv, true).startsWith('ERR unknown'))
    raiseError(lua, 'ERR Invalid command passed to redis.acl_check_cmd()');
  if (command && !fitsArity(command, argv))
    raiseError(lua, 'ERR Wrong number of args for redis.acl_check_cmd()');
  return lua.give(true);
}

export const redisLibrary = (current: () => ScriptRun): Record<string, Scalar | HostFunction> => ({
  call: (lua) => (sendCommand(lua, current()) ? 1 : lua.raise()),
  pcall(lua) {
    sendCommand(lua, current());
    return 1;
  },
  error_reply: replyBuilder(pushError),
  status_reply: replyBuilder((lua, ok) => lua.pushTable({ ok })),
  setresp(lua) {
    const protocol = onlyNumber(lua, 'setresp');
    if (protocol !== 2 && protocol !== 3) raiseError(lua, 'ERR RESP version must be 2 or 3.');
    current().client.protocol = protocol;
    return 0;
  },
  sha1hex(lua) {
    if (lua.top !== 1) raiseError(lua, 'ERR wrong number of arguments');
    return lua.give(sha1(lua.bytes(1) ?? ''));
  },
  log: (lua) => log(lua, current()),
  acl_check_cmd: (lua) => checkAccess(lua, current()),

  // With no replica and no debugger, these do what they do in a Redis that has none.
  set_repl(lua) {
    if (Object.values(REPLICATION).includes(onlyNumber(lua, 'set_repl'))) return 0;
    raiseError(
      lua,
      'ERR Invalid replication flags. Use REPL_AOF, REPL_REPLICA, REPL_ALL or REPL_NONE.',
    );
  },
  replicate_commands: (lua) => lua.give(true),
  breakpoint: (lua) => lua.give(false),
  debug: () => 0,

  ...LOG_LEVELS,
  ...REPLICATION,
  REDIS_VERSION,
  REDIS_VERSION_NUM: REDIS_VERSION.split('.').reduce((sum, part) => sum * 256 + Number(part), 0),
});
