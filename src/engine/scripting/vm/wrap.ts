import type { Stack } from './stack.ts';

/**
 * Puts `body` round a C function of the table on top. `original` runs in the same call frame, on
 * the arguments as `body` leaves them, so its errors still name the right function and line.
 */
export function wrap(
  lua: Stack,
  name: string,
  body: (lua: Stack, original: () => number) => number,
): void {
  const { api, state, machine } = lua;
  lua.getField(-1, name);
  const original = machine.functionAt(api.lua_tocfunction(state, -1));
  const upvalueCount = api.lua_getupvalue(state, -1, 1) === 0 ? 0 : 1;
  lua.pushFunction((call) => body(call, () => original(call.state)), upvalueCount);
  lua.replace(-2);
  lua.setField(name);
}
