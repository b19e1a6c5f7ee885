import type { Stack } from '../vm/stack.ts';

/** Lua has one kind of table where JSON and MessagePack have two. This tells which the top one is like. */
export function measureTable(lua: Stack): { count: number; highest: number; isNumbered: boolean } {
  const shape = { count: 0, highest: 0, isNumbered: true };
  lua.forEachEntry(() => {
    const key = lua.type(-2) === 'number' ? lua.number(-2) : 0;
    shape.count += 1;
    shape.highest = Math.max(shape.highest, key);
    shape.isNumbered &&= Number.isInteger(key) && key >= 1;
  });
  return shape;
}
