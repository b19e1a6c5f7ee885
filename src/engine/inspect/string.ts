import { type Bytes, fromArray } from '../bytes.ts';
import { EMBEDDED_LIMIT, type StringEncoding, type StringValue } from '../values/string.ts';
import type { Mark } from './window.ts';

export interface StringPicture {
  kind: 'string';
  encoding: StringEncoding;
  size: number;
  /** The first bytes of a long string. */
  start: Bytes;
  keySize: number;
  embeddedLimit: number;
  mark?: Mark;
}

const BYTES_SHOWN = 120;

export function inspectString(
  key: Bytes,
  value: StringValue,
  mark: Mark | undefined,
): StringPicture {
  return {
    kind: 'string',
    encoding: value.encoding,
    size: value.size,
    start: fromArray(value.bytes(0, BYTES_SHOWN)),
    keySize: key.length,
    embeddedLimit: EMBEDDED_LIMIT,
    mark,
  };
}
