import { type Bytes, fromArray } from '../bytes.ts';
import { EMBEDDED_LIMIT, type StringEncoding, type StringValue } from '../values/string.ts';
import { bytesThatFit } from './dimensions.ts';
import { clip, CLIP_LENGTH, type Look, type Mark, openWindow, type Windowed } from './window.ts';

export interface StringPicture {
  kind: 'string';
  encoding: StringEncoding;
  size: number;
  key: Bytes;
  keySize: number;
  /** The first bytes. */
  start: Bytes;
  bytes: Windowed<{ offset: number; byte: number }>;
  embeddedLimit: number;
  mark?: Mark;
}

export function inspectString(key: Bytes, value: StringValue, look: Look): StringPicture {
  const kinds = look.trace
    ?.eventsOf('key.read', 'key.write')
    .flatMap(({ step }) => (step.key === key ? [step.kind] : []));
  const readMark = kinds?.length ? 'read' : undefined;
  const { size } = value;
  const capacity = Math.max(24, bytesThatFit({ ...look, height: look.height - 60 }));
  return {
    kind: 'string',
    encoding: value.encoding,
    size,
    key: clip(key),
    keySize: key.length,
    start: fromArray(value.bytes(0, CLIP_LENGTH)),
    bytes: openWindow(
      { total: size, capacity, foldCost: 4, anchor: look.anchor, wanted: [0] },
      (offset) => ({ offset, byte: value.bytes(offset, offset + 1)[0] }),
    ),
    embeddedLimit: EMBEDDED_LIMIT,
    mark: kinds?.includes('key.write') ? 'written' : readMark,
  };
}
