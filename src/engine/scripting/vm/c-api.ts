/** The part of Lua 5.1's C API that is used, as its WebAssembly build exports it. */

/** A C function of `Count` numbers. Pointers are offsets into `memory`. */
type C<Count extends number, Taken extends number[] = []> = Taken['length'] extends Count
  ? (...args: Taken) => number
  : C<Count, [...Taken, number]>;

export interface CApi {
  memory: WebAssembly.Memory;
  /** Added by `meterLoops`. */
  turnsLeft: { value: number };
  __indirect_function_table: WebAssembly.Table;
  __wasm_call_ctors: C<0>;
  emscripten_stack_init: C<0>;
  emscripten_stack_get_base: C<0>;
  emscripten_stack_get_end: C<0>;
  stackSave: C<0>;
  stackRestore: C<1>;
  setThrew: C<2>;
  malloc: C<1>;
  free: C<1>;

  luaL_newstate: C<0>;
  luaL_argerror: C<3>;
  luaL_checklstring: C<3>;
  luaL_checknumber: C<2>;
  luaL_checktype: C<3>;
  luaL_loadbuffer: C<4>;
  luaL_where: C<2>;
  luaopen_base: C<1>;
  luaopen_math: C<1>;
  luaopen_string: C<1>;
  luaopen_table: C<1>;

  lua_call: C<3>;
  lua_checkstack: C<2>;
  lua_concat: C<2>;
  lua_createtable: C<3>;
  lua_error: C<1>;
  lua_gc: C<3>;
  lua_getinfo: C<3>;
  lua_getmetatable: C<2>;
  lua_getstack: C<3>;
  lua_gettable: C<2>;
  lua_gettop: C<1>;
  lua_getupvalue: C<3>;
  lua_insert: C<2>;
  lua_isnumber: C<2>;
  lua_next: C<2>;
  lua_objlen: C<2>;
  lua_pcall: C<4>;
  lua_pushboolean: C<2>;
  lua_pushcclosure: C<3>;
  lua_pushlightuserdata: C<2>;
  lua_pushlstring: C<3>;
  lua_pushnil: C<1>;
  lua_pushnumber: C<2>;
  lua_pushvalue: C<2>;
  lua_rawget: C<2>;
  lua_rawgeti: C<3>;
  lua_rawset: C<2>;
  lua_rawseti: C<3>;
  lua_replace: C<2>;
  lua_sethook: C<4>;
  lua_setmetatable: C<2>;
  lua_settop: C<2>;
  lua_toboolean: C<2>;
  lua_tocfunction: C<2>;
  lua_tolstring: C<3>;
  lua_tonumber: C<2>;
  lua_topointer: C<2>;
  lua_type: C<2>;
}

/** Places that can be addressed as if they were on the stack. */
export const REGISTRY = -10_000;
export const GLOBALS = -10_002;
export const FIRST_UPVALUE = -10_003;

/** By the number that `lua_type` gives. The only userdata that a script can meet is `cjson.null`. */
export const TYPES = [
  'nil',
  'boolean',
  'userdata',
  'number',
  'string',
  'table',
  'function',
  'userdata',
  'thread',
] as const;
export type LuaType = (typeof TYPES)[number] | 'none';

export const COUNT_HOOK = 8;
export const COLLECT_GARBAGE = 2;
export const COUNT_KILOBYTES = 3;

/** Where the fields of a `lua_Debug` lie. */
export const DEBUG_RECORD = { what: 12, source: 16, currentLine: 20 };
