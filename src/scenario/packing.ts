/**
 * Data in a link's fragment: base64url of the CRC-32 of what follows (4 bytes, big-endian), then raw
 * DEFLATE of UTF-8 JSON. Links that are out in the world must open for ever, so this never changes.
 */
import crc32 from 'crc-32';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { fromUint8Array, isValid, toUint8Array } from 'js-base64';
import { LinkError } from './link-error.ts';
import { MAX_TEXT_BYTES } from './text-limit.ts';

const CHECKSUM_BYTES = 4;
/** DEFLATE expands by about 1,000 at most, so a slice of this size can't overshoot the limit by much. */
const INFLATE_SLICE = 1024;

export function pack(data: unknown): string {
  const json = strToU8(JSON.stringify(data));
  if (json.length > MAX_TEXT_BYTES) throw new LinkError('too-large');
  const compressed = deflateSync(json, { level: 9 });
  const payload = new Uint8Array(CHECKSUM_BYTES + compressed.length);
  new DataView(payload.buffer).setInt32(0, crc32.buf(compressed));
  payload.set(compressed, CHECKSUM_BYTES);
  return fromUint8Array(payload, true);
}

function inflate(compressed: Uint8Array): string {
  const json = new Uint8Array(Math.min(MAX_TEXT_BYTES, compressed.length * 1100));
  let size = 0;
  const inflater = new Inflate((chunk) => {
    if (size + chunk.length > json.length) throw new LinkError('too-large');
    json.set(chunk, size);
    size += chunk.length;
  });
  for (let start = 0; start < compressed.length; start += INFLATE_SLICE) {
    inflater.push(
      compressed.subarray(start, start + INFLATE_SLICE),
      start + INFLATE_SLICE >= compressed.length,
    );
  }
  return strFromU8(json.subarray(0, size));
}

/** Data that the schema refuses counts as damaged. */
export function unpack<Data>(text: string, schema: { parse(data: unknown): Data }): Data {
  try {
    const payload = isValid(text) ? toUint8Array(text) : new Uint8Array();
    const compressed = payload.subarray(CHECKSUM_BYTES);
    const checksum = new DataView(payload.buffer, payload.byteOffset, payload.length).getInt32(0);
    if (checksum !== crc32.buf(compressed)) throw new LinkError('damaged');
    return schema.parse(JSON.parse(inflate(compressed)));
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError('damaged');
  }
}
