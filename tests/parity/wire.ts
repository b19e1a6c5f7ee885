/** RESP as both servers send it. Replies are compared in this form, so every type mark counts. */
import type { Bytes } from '../../src/engine/bytes.ts';

export interface Frame {
  /** The type's mark, such as `$` or `*`. */
  mark: string;
  /** A scalar's text. Empty for a null and for an aggregate. */
  text: Bytes;
  /** An aggregate's items. A map's are its keys and values in turn. */
  items: Frame[];
  raw: Bytes;
}

/** The frame that starts at `start`, or undefined if it has not all arrived. */
export function readFrame(stream: Bytes, start = 0): Frame | undefined {
  const lineEnd = stream.indexOf('\r\n', start);
  if (lineEnd === -1) return undefined;
  const mark = stream[start];
  const items: Frame[] = [];
  let text = stream.slice(start + 1, lineEnd);
  let end = lineEnd + 2;

  if ('$=*~>%'.includes(mark)) {
    const length = Number(text);
    text = '';
    if ('$='.includes(mark) && length >= 0) {
      text = stream.slice(end, end + length);
      end += length + 2;
    }
    const count = '$='.includes(mark) ? 0 : length * (mark === '%' ? 2 : 1);
    while (items.length < count) {
      const item = readFrame(stream, end);
      if (!item) return undefined;
      items.push(item);
      end += item.raw.length;
    }
  }
  return end > stream.length ? undefined : { mark, text, items, raw: stream.slice(start, end) };
}

/** All the whole frames at the start of a stream. */
export function readFrames(stream: Bytes): Frame[] {
  const frames: Frame[] = [];
  let offset = 0;
  for (let frame = readFrame(stream); frame; frame = readFrame(stream, offset)) {
    frames.push(frame);
    offset += frame.raw.length;
  }
  return frames;
}

/** Every scalar in a frame, in order, however it is nested. */
export const leaves = (frame: Frame): Frame[] =>
  '*~>%'.includes(frame.mark) ? frame.items.flatMap(leaves) : [frame];
