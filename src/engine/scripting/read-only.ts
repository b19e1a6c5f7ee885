/**
 * Redis patches Lua so that a table can be read-only. Here such a table is an empty stand-in: reads
 * fall through to the real one, and writes are refused. Functions that skip metatables are told.
 */
import { GLOBALS, REGISTRY } from './vm/c-api.ts';
import type { Stack } from './vm/stack.ts';
import { wrap } from './vm/wrap.ts';

const REFUSAL = 'Attempt to modify a readonly table';
/** The registry's name for the table behind `_G`. */
export const REAL_GLOBALS = 'globals';

function missingGlobal(lua: Stack): never {
  const name =
    lua.bytes(2) ??
    lua.fail('Second argument to luaProtectedTableError must be a string or number');
  lua.fail(`Script attempted to access nonexistent global variable '${name}'`);
}

/** Call last, when every library is in place. */
export function protectGlobals(lua: Stack, libraries: string[]): void {
  const standIns = new Set<number>();

  /** Replaces the table on top with its stand-in. */
  function seal(): void {
    lua.pushTable();
    standIns.add(lua.identity(-1));
    lua.pushTable({ __newindex: (call) => call.fail(REFUSAL) });
    lua.copy(-3);
    lua.setField('__index');
    lua.setMetatable();
    lua.replace(-2);
  }

  function readsRealTable(call: Stack, original: () => number): number {
    if (standIns.has(call.identity(1))) {
      call.getMetatable(1);
      call.getField(-1, '__index');
      call.replace(1);
      call.pop();
    }
    return original();
  }

  function refusesStandIn(call: Stack, original: () => number): number {
    if (!standIns.has(call.identity(1))) return original();
    call.push(REFUSAL);
    call.raise();
  }

  /** Makes `getmetatable` give a stand-in for the metatable on top. */
  function sealMetatable(): void {
    lua.copy(-1);
    seal();
    lua.setField('__metatable');
  }

  lua.copy(GLOBALS);
  for (const name of ['pairs', 'next', 'rawget', 'getmetatable']) wrap(lua, name, readsRealTable);
  for (const name of ['rawset', 'setmetatable']) wrap(lua, name, refusesStandIn);
  lua.getField(-1, 'table');
  wrap(lua, 'insert', refusesStandIn);
  wrap(lua, 'foreach', readsRealTable);
  lua.pop();

  for (const name of [...libraries, '_G']) {
    lua.getField(-1, name);
    seal();
    lua.setField(name);
  }
  lua.pushTable({ __index: missingGlobal });
  sealMetatable();
  lua.setMetatable();

  lua.push('');
  lua.getMetatable(-1);
  lua.getField(GLOBALS, 'string');
  lua.setField('__index');
  sealMetatable();
  lua.pop(2);

  lua.copy(REGISTRY);
  lua.copy(GLOBALS);
  lua.setField(REAL_GLOBALS);
  lua.getField(GLOBALS, '_G');
  lua.replace(GLOBALS);
  lua.pop(2);
}
