/** Numbers as bytes, highest byte first, for `struct` and `cmsgpack`. */
import { type Bytes, fromArray, toArray } from '../../bytes.ts';

export function writeInteger(value: bigint | number, size: number): Bytes {
  const byteAt = (_: unknown, index: number) =>
    Number((BigInt(value) >> BigInt(8 * (size - 1 - index))) & 0xffn);
  return fromArray(Uint8Array.from({ length: size }, byteAt));
}

/** Of a wider integer, only the low 64 bits count. */
export function readInteger(bytes: Bytes, isSigned: boolean): number {
  const value = toArray(bytes).reduce((high, byte) => (high << 8n) | BigInt(byte), 0n);
  const bits = Math.min(8 * bytes.length, 64);
  return Number(isSigned ? BigInt.asIntN(bits, value) : BigInt.asUintN(bits, value));
}

export function writeFloat(value: number, size: number): Bytes {
  const view = new DataView(new ArrayBuffer(size));
  if (size === 4) view.setFloat32(0, value);
  else view.setFloat64(0, value);
  return fromArray(new Uint8Array(view.buffer));
}

export function readFloat(bytes: Bytes): number {
  const view = new DataView(toArray(bytes).buffer);
  return bytes.length === 4 ? view.getFloat32(0) : view.getFloat64(0);
}
