/** Redis's CRC-64: the Jones polynomial, reflected. It works in 32-bit halves, as bigints are slow. */
const POLYNOMIAL = 0x95ac9329ac4bc9b5n;

const lowHalves = new Int32Array(256);
const highHalves = new Int32Array(256);
for (let byte = 0; byte < 256; byte++) {
  let remainder = BigInt(byte);
  for (let bit = 0; bit < 8; bit++) remainder = (remainder >> 1n) ^ ((remainder & 1n) * POLYNOMIAL);
  lowHalves[byte] = Number(remainder & 0xffffffffn);
  highHalves[byte] = Number(remainder >> 32n);
}

export function crc64(bytes: Uint8Array): bigint {
  let low = 0;
  let high = 0;
  for (let index = 0; index < bytes.length; index++) {
    const row = (low ^ bytes[index]) & 0xff;
    low = ((low >>> 8) | (high << 24)) ^ lowHalves[row];
    high = (high >>> 8) ^ highHalves[row];
  }
  return (BigInt(high >>> 0) << 32n) | BigInt(low >>> 0);
}
