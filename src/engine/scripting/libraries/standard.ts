/** Lua's own libraries, cut down and adjusted as Redis has them. `io`, `debug` and `package` are never opened. */
import type { ScriptRun } from '../script-run.ts';
import { COUNT_KILOBYTES, GLOBALS } from '../vm/c-api.ts';
import { COSTS } from '../vm/limits.ts';
import type { Stack } from '../vm/stack.ts';
import { wrap } from '../vm/wrap.ts';
import { formatWide, toNumberWide, withWidePositions } from './wide-integers.ts';

const REMOVED = ['dofile', 'loadfile', 'getfenv', 'setfenv', 'newproxy', 'print'];

/** Gives nil and the error on top, as a function does that reports a failure without raising it. */
function failure(lua: Stack): number {
  lua.push(null);
  lua.insert(-2);
  return 2;
}

function loadString(lua: Stack): number {
  const source = lua.checkBytes(1);
  return lua.compile(source, lua.isAbsent(2) ? source : lua.checkBytes(2)) ? 1 : failure(lua);
}

function load(lua: Stack): number {
  const chunkName = lua.isAbsent(2) ? '=(load)' : lua.checkBytes(2);
  lua.checkType(1, 'function');
  let source = '';
  for (let piece; piece !== ''; lua.pop()) {
    lua.copy(1);
    if (!lua.tryCall()) return failure(lua);
    piece = lua.isAbsent(-1) ? '' : lua.bytes(-1);
    if (piece === undefined) {
      lua.push('reader function must return a string');
      return failure(lua);
    }
    source += piece;
  }
  return lua.compile(source, chunkName) ? 1 : failure(lua);
}

/** `redis.call` raises a table. Scripts from before Redis 7 expect `pcall` to give its text. */
function protectedCall(lua: Stack, original: () => number): number {
  if (lua.top === 0) lua.push(false);
  const count = original();
  if (lua.boolean(1) || lua.type(2) !== 'table') return count;
  const type = lua.getField(2, 'err');
  if (type === 'string' || type === 'number') lua.replace(2);
  else lua.pop();
  return count;
}

/** The count of results must be worked out in more than 32 bits, as Redis's patched Lua does. */
function unpack(lua: Stack, original: () => number): number {
  if (lua.isNumeric(3) && lua.number(3) - (lua.isAbsent(2) ? 1 : lua.number(2)) >= 2 ** 31 - 2) {
    lua.checkType(1, 'table');
    lua.fail('too many results to unpack');
  }
  return original();
}

/** Where Redis runs, these give a NaN with no sign for a number outside their domain. */
function withPlainNaN(lua: Stack, original: () => number): number {
  const isNumber = !Number.isNaN(lua.number(1));
  original();
  return isNumber && Number.isNaN(lua.number(-1)) ? lua.give(NaN) : 1;
}

function collectGarbage(lua: Stack, original: () => number): number {
  if (lua.bytes(1) !== 'count')
    lua.machine.spend(lua.api.lua_gc(lua.state, COUNT_KILOBYTES, 0) * COSTS.kilobyteCollected);
  return original();
}

function random(lua: Stack, fraction: number): number {
  const count = lua.top;
  if (count === 0) return lua.give(fraction);
  if (count > 2) lua.fail('wrong number of arguments');
  const low = count === 2 ? lua.checkInt(1) : 1;
  const high = lua.checkInt(count);
  if (low > high) lua.failArgument(count, 'interval is empty');
  return lua.give(Math.floor(fraction * ((high - low + 1) | 0)) + low);
}

/** Returns the names of the tables that it adds. */
export function openStandardLibraries(lua: Stack, current: () => ScriptRun): string[] {
  const { api } = lua;
  for (const open of [api.luaopen_base, api.luaopen_table, api.luaopen_string, api.luaopen_math]) {
    lua.pushFunction(({ state }) => open(state));
    lua.call(0, 0);
  }

  lua.copy(GLOBALS);
  for (const name of REMOVED) {
    lua.push(null);
    lua.setField(name);
  }
  wrap(lua, 'loadstring', loadString);
  wrap(lua, 'load', load);
  wrap(lua, 'pcall', protectedCall);
  wrap(lua, 'unpack', unpack);
  wrap(lua, 'collectgarbage', collectGarbage);
  wrap(lua, 'tonumber', toNumberWide);
  wrap(lua, 'tostring', (call, original) =>
    call.type(1) === 'userdata' ? call.give('userdata: (nil)') : original(),
  );

  lua.getField(GLOBALS, 'string');
  wrap(lua, 'format', formatWide);
  for (const name of ['sub', 'byte']) wrap(lua, name, withWidePositions);

  lua.getField(GLOBALS, 'math');
  for (const name of ['log', 'log10', 'acos', 'asin']) wrap(lua, name, withPlainNaN);
  wrap(lua, 'random', (call) => random(call, current().random()));
  wrap(lua, 'randomseed', (call) => {
    current().seed(call.checkInt(1));
    return 0;
  });

  lua.getField(GLOBALS, 'coroutine');
  for (const name of ['create', 'wrap']) {
    wrap(lua, name, (call, original) => {
      call.machine.spend(COSTS.slice);
      return original();
    });
  }
  lua.pop(3);

  lua.pushTable({ clock: (call) => call.give(current().uptime) });
  lua.setField('os');
  lua.pop();
  return ['coroutine', 'table', 'string', 'math', 'os'];
}
