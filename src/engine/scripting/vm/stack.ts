/**
 * Lua and its host pass values on a stack. Index 1 is a function's first argument, and -1 is the
 * top. Only bytes, numbers and functions written for the purpose are ever pushed: never an object.
 */
import type { Bytes } from '../../bytes.ts';
import { type CApi, DEBUG_RECORD, GLOBALS, type LuaType, TYPES } from './c-api.ts';
import { COSTS } from './limits.ts';
import { allowNesting } from './long-brackets.ts';
import type { Machine } from './machine.ts';

export type Scalar = Bytes | number | boolean | null;
/** Finds its arguments on the stack, pushes its results, and returns how many there are. */
export type HostFunction = (lua: Stack) => number;

export class Stack {
  readonly api: CApi;

  constructor(
    readonly machine: Machine,
    /** The main thread, or a coroutine. */
    readonly state: number,
  ) {
    this.api = machine.api;
  }

  get top(): number {
    return this.api.lua_gettop(this.state);
  }

  set top(index: number) {
    this.api.lua_settop(this.state, index);
  }

  pop(count = 1): void {
    this.top = -count - 1;
  }

  /** Makes room for one more level of a nested value, and tells whether there was any. */
  reserve(): boolean {
    return this.api.lua_checkstack(this.state, 8) !== 0;
  }

  copy(index: number): void {
    this.api.lua_pushvalue(this.state, index);
  }

  /** Moves the top value down to `index`, shifting the others up. */
  insert(index: number): void {
    this.api.lua_insert(this.state, index);
  }

  /** Moves the top value to `index`, in place of what is there. */
  replace(index: number): void {
    this.api.lua_replace(this.state, index);
  }

  // Reading.

  type(index: number): LuaType {
    return TYPES[this.api.lua_type(this.state, index)] ?? 'none';
  }

  isAbsent(index: number): boolean {
    return this.api.lua_type(this.state, index) <= 0;
  }

  /** True of a string that reads as a number, too. */
  isNumeric(index: number): boolean {
    return this.api.lua_isnumber(this.state, index) !== 0;
  }

  boolean(index: number): boolean {
    return this.api.lua_toboolean(this.state, index) !== 0;
  }

  number(index: number): number {
    return this.api.lua_tonumber(this.state, index);
  }

  /** A string, or a number, which becomes a string in its place. Undefined for any other type. */
  bytes(index: number): Bytes | undefined {
    const { machine } = this;
    const address = this.api.lua_tolstring(this.state, index, machine.scratch);
    return address === 0 ? undefined : machine.read(address, machine.wordAt(machine.scratch));
  }

  length(index: number): number {
    return this.api.lua_objlen(this.state, index);
  }

  /** What tells one table from another. */
  identity(index: number): number {
    return this.api.lua_topointer(this.state, index);
  }

  // Writing.

  push(value: Scalar): void {
    const { api, state, machine } = this;
    if (typeof value === 'string') {
      const address = machine.lend(value);
      api.lua_pushlstring(state, address, value.length);
      machine.release(address);
    } else if (typeof value === 'number') api.lua_pushnumber(state, value);
    else if (value === null) api.lua_pushnil(state);
    else api.lua_pushboolean(state, Number(value));
  }

  /** Pushes a function's only result. */
  give(value: Scalar): number {
    this.push(value);
    return 1;
  }

  /** The address stays taken, so this is for setting up, and not for a running script. */
  pushFunction(body: HostFunction, upvalueCount = 0): void {
    const { machine } = this;
    const address = machine.addressOf('function', (state) => {
      machine.spend(COSTS.hostCall);
      return body(new Stack(machine, state));
    });
    this.api.lua_pushcclosure(this.state, address, upvalueCount);
  }

  // Tables. None of these consults a metatable, so none runs a script's code.

  pushTable(members: Record<string, Scalar | HostFunction> = {}): void {
    this.api.lua_createtable(this.state, 0, 0);
    for (const name in members) {
      const member = members[name];
      this.push(name);
      if (typeof member === 'function') this.pushFunction(member);
      else this.push(member);
      this.setEntry();
    }
  }

  pushList<Item>(items: readonly Item[], pushItem: (item: Item) => void): void {
    this.pushTable();
    items.forEach((item, index) => {
      pushItem(item);
      this.setItem(index + 1);
    });
  }

  /** Pushes a field of the table at `index`, and tells its type. */
  getField(index: number, name: Bytes): LuaType {
    this.machine.spend(COSTS.tableEntry);
    this.copy(index);
    this.push(name);
    this.api.lua_rawget(this.state, -2);
    this.replace(-2);
    return this.type(-1);
  }

  getItem(index: number, position: number): LuaType {
    this.machine.spend(COSTS.tableEntry);
    this.api.lua_rawgeti(this.state, index, position);
    return this.type(-1);
  }

  /** These three pop a value into the table that lies below it. */
  setField(name: Bytes): void {
    this.push(name);
    this.insert(-2);
    this.setEntry();
  }

  setItem(position: number): void {
    this.machine.spend(COSTS.tableEntry);
    this.api.lua_rawseti(this.state, -2, position);
  }

  /** The key lies between the value and the table. */
  setEntry(): void {
    this.machine.spend(COSTS.tableEntry);
    this.api.lua_rawset(this.state, -3);
  }

  /** Visits each entry of the table on top, with its key at -2 and its value at -1. */
  forEachEntry(visit: () => void): void {
    for (this.push(null); this.api.lua_next(this.state, -2) !== 0; this.pop()) {
      this.machine.spend(COSTS.tableEntry);
      visit();
    }
  }

  /** Pushes the metatable if there is one, and tells whether there is. */
  getMetatable(index: number): boolean {
    return this.api.lua_getmetatable(this.state, index) !== 0;
  }

  /** Pops a table, and makes it the metatable of the value below. */
  setMetatable(): void {
    this.api.lua_setmetatable(this.state, -2);
  }

  // Running code.

  /** Pushes the compiled function, or else the error, and tells whether it compiled. */
  compile(source: Bytes, chunkName: Bytes): boolean {
    // Bytecode can break the interpreter. After a space, its first byte is only a syntax error.
    const text = source.startsWith('\x1b') ? ` ${source}` : allowNesting(source);
    const address = this.machine.lend(text + chunkName);
    const status = this.api.luaL_loadbuffer(
      this.state,
      address,
      text.length,
      address + text.length,
    );
    this.machine.release(address);
    return status === 0;
  }

  /** Pushes what a script means by a name such as `string.format`. */
  getGlobal(path: string): void {
    this.copy(GLOBALS);
    for (const name of path.split('.')) {
      this.push(name);
      this.api.lua_gettable(this.state, -2);
      this.replace(-2);
    }
  }

  call(argumentCount: number, resultCount: number): void {
    this.api.lua_call(this.state, argumentCount, resultCount);
  }

  /** Calls the function on top, leaves its result or its error, and tells whether it succeeded. */
  tryCall(handlerIndex = 0): boolean {
    return this.api.lua_pcall(this.state, 0, 1, handlerIndex) === 0;
  }

  /** The function that is `level` calls out from the running one. */
  frame(level: number): { isLua: boolean; source: Bytes; line: number } | undefined {
    const { api, state, machine } = this;
    const record = machine.lend('Sl') + 8;
    if (api.lua_getstack(state, level, record) === 0) return undefined;
    api.lua_getinfo(state, machine.scratch, record);
    const text = (field: number) => machine.read(machine.wordAt(record + field));
    return {
      isLua: text(DEBUG_RECORD.what) !== 'C',
      source: text(DEBUG_RECORD.source),
      line: machine.wordAt(record + DEBUG_RECORD.currentLine) | 0,
    };
  }

  // Arguments and errors.

  checkNumber(index: number): number {
    return this.api.luaL_checknumber(this.state, index);
  }

  /** As C's `int`, which wraps round. */
  checkInt(index: number): number {
    return this.checkNumber(index) | 0;
  }

  checkBytes(index: number): Bytes {
    this.api.luaL_checklstring(this.state, index, 0);
    return this.bytes(index)!;
  }

  checkType(index: number, type: (typeof TYPES)[number]): void {
    this.api.luaL_checktype(this.state, index, TYPES.indexOf(type));
  }

  /** Raises the value on top as an error. */
  raise(): never {
    return this.api.lua_error(this.state) as never;
  }

  /** Raises a message, led by the line of the script that made the call. */
  fail(message: Bytes): never {
    this.reserve();
    this.api.luaL_where(this.state, 1);
    this.push(message);
    this.api.lua_concat(this.state, 2);
    this.raise();
  }

  failArgument(index: number, message: Bytes): never {
    return this.api.luaL_argerror(this.state, index, this.machine.lend(message)) as never;
  }
}
