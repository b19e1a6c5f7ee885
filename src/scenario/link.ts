/**
 * `#v1=` links. The payload is base64url of: the CRC-32 of what follows (4 bytes, big-endian), then
 * raw DEFLATE of UTF-8 JSON. Links that are out in the world must open for ever, so a field may be
 * added, as an optional one, but never changed or removed.
 */
import { buf as crc32 } from 'crc-32';
import { deflateSync, Inflate, strFromU8, strToU8 } from 'fflate';
import { fromUint8Array, isValid, toUint8Array } from 'js-base64';
import * as z from 'zod/mini';
import { LABS, VIEWS } from '../engine/inspect/views.ts';

const ViewSchema = z.object({
  /** Bytes, one char each. */
  key: z.optional(z.string()),
  view: z.optional(z.enum([...VIEWS, ...LABS])),
  anchor: z.optional(z.int()),
  /** The place and the number of halvings that a geohash picture shows. */
  member: z.optional(z.string()),
  halvings: z.optional(z.int().check(z.minimum(1), z.maximum(26))),
});

const Count = z.optional(z.int().check(z.minimum(0)));
const PositionSchema = z.object({
  /** The last line in force. */
  line: Count,
  /** How many of that line's commands, if it is a range. */
  iteration: Count,
  /** A step inside the last command, counted from 0. */
  step: Count,
});

const SharedSchema = z.object({ text: z.string(), view: ViewSchema, position: PositionSchema });

/** What the learner chose to look at. Empty means whatever the last command dealt with. */
export type ViewChoice = z.infer<typeof ViewSchema>;
/** A moment in a scenario. Empty means its end. */
export type Position = z.infer<typeof PositionSchema>;
export type Shared = z.infer<typeof SharedSchema>;

export type LinkProblem = 'damaged' | 'newer' | 'too-large' | 'bad-escape';

export class LinkError extends Error {
  constructor(readonly problem: LinkProblem) {
    super(`This link can't be opened: ${problem}`);
  }
}

const CHECKSUM_BYTES = 4;
const MAX_INFLATED_BYTES = 10_000_000;
/** DEFLATE expands by about 1,000 at most, so a slice of this size can't overshoot the limit by much. */
const INFLATE_SLICE = 1024;

export function encodeLink(shared: Shared): string {
  const json = strToU8(JSON.stringify(shared));
  if (json.length > MAX_INFLATED_BYTES) throw new LinkError('too-large');
  const compressed = deflateSync(json, { level: 9 });
  const payload = new Uint8Array(CHECKSUM_BYTES + compressed.length);
  new DataView(payload.buffer).setInt32(0, crc32(compressed));
  payload.set(compressed, CHECKSUM_BYTES);
  return `#v1=${fromUint8Array(payload, true)}`;
}

function inflate(compressed: Uint8Array): string {
  const json = new Uint8Array(Math.min(MAX_INFLATED_BYTES, compressed.length * 1100));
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

function decodeV1(text: string): Shared {
  try {
    const payload = isValid(text) ? toUint8Array(text) : new Uint8Array();
    const compressed = payload.subarray(CHECKSUM_BYTES);
    const checksum = new DataView(payload.buffer, payload.byteOffset, payload.length).getInt32(0);
    if (checksum !== crc32(compressed)) throw new LinkError('damaged');
    return SharedSchema.parse(JSON.parse(inflate(compressed)));
  } catch (error) {
    throw error instanceof LinkError ? error : new LinkError('damaged');
  }
}

function decodeRun(text: string): Shared {
  try {
    return { text: decodeURIComponent(text), view: {}, position: {} };
  } catch {
    throw new LinkError('bad-escape');
  }
}

/** Reads `#run=…` or `#v1=…`. Any other fragment is not a link of ours. */
export function decodeLink(fragment: string): Shared | undefined {
  const [, form, text] = /^#(run|v\d+)=(.*)$/s.exec(fragment) ?? [];
  if (!form) return undefined;
  if (form === 'run') return decodeRun(text);
  if (form !== 'v1') throw new LinkError('newer');
  return decodeV1(text);
}
