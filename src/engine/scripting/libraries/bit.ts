/** `bit`: operations on 32-bit signed integers, which Lua 5.1 has no operators for. */
import type { HostFunction, Stack } from '../vm/stack.ts';

/** Adding this to a double rounds it, and leaves the integer in the low bits of the sum. */
const ROUNDER = 2 ** 52 + 2 ** 51;
const sum = new DataView(new ArrayBuffer(8));

function bitsAt(lua: Stack, index: number): number {
  sum.setFloat64(0, lua.checkNumber(index) + ROUNDER);
  return sum.getInt32(4);
}

const unary =
  (operate: (bits: number) => number): HostFunction =>
  (lua) =>
    lua.give(operate(bitsAt(lua, 1)));

const shift =
  (operate: (bits: number, count: number) => number): HostFunction =>
  (lua) =>
    lua.give(operate(bitsAt(lua, 1), bitsAt(lua, 2)) | 0);

const fold =
  (operate: (a: number, b: number) => number): HostFunction =>
  (lua) => {
    let bits = bitsAt(lua, 1);
    for (let index = lua.top; index > 1; index--) bits = operate(bits, bitsAt(lua, index));
    return lua.give(bits);
  };

/** A negative number of digits asks for capitals. */
function toHex(lua: Stack): number {
  const all = (bitsAt(lua, 1) >>> 0).toString(16).padStart(8, '0');
  const count = lua.top < 2 ? 8 : bitsAt(lua, 2);
  const digits = all.slice(Math.max(8 - Math.abs(count), 0));
  return lua.give(count < 0 ? digits.toUpperCase() : digits);
}

export const BIT = {
  tobit: unary((bits) => bits),
  bnot: unary((bits) => ~bits),
  band: fold((a, b) => a & b),
  bor: fold((a, b) => a | b),
  bxor: fold((a, b) => a ^ b),
  lshift: shift((bits, count) => bits << count),
  rshift: shift((bits, count) => bits >>> count),
  arshift: shift((bits, count) => bits >> count),
  rol: shift((bits, count) => (bits << count) | (bits >>> -count)),
  ror: shift((bits, count) => (bits >>> count) | (bits << -count)),
  bswap: unary((bits) => {
    sum.setInt32(0, bits);
    return sum.getInt32(0, true);
  }),
  tohex: toHex,
};
