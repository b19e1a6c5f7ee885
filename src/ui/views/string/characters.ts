import { hex } from '../../../engine/bytes.ts';
import type { StringPicture } from '../../../engine/inspect/string.ts';
import { isFold } from '../../../engine/inspect/window.ts';
import { readable } from '../../format.ts';
import type { Text } from '../../text/text.ts';
import { cellsOf, type Run } from '../drawing/byte-flow.ts';
import { foldRun } from '../drawing/byte-runs.tsx';

/** The count of leading ones in a UTF-8 character's first byte is its length. */
const lengthFrom = (byte: number): number => Math.max(Math.clz32(~(byte << 24)), 1);
const OFFSET_EVERY = 4;

/** One run for each character, so that a syllable's three bytes stand together under it. */
export function characterRuns({ bytes }: StringPicture, t: Text): Run[] {
  const runs: Run[] = [];
  for (let index = 0; index < bytes.length;) {
    const slot = bytes[index];
    if (isFold(slot)) {
      runs.push(foldRun(slot, t.bytes.folded(slot.count)));
      index += 1;
      continue;
    }
    const following = bytes
      .slice(index, index + lengthFrom(slot.byte))
      .flatMap((next) => (isFold(next) ? [] : [next.byte]));
    const text = readable(String.fromCharCode(...following));
    const isCharacter = !text.startsWith('\\x');
    const own = isCharacter ? following : [slot.byte];
    const title = isCharacter ? text.replace(/^\\(?=["\\])/, '').replace(' ', '␣') : '·';
    runs.push({
      id: String(slot.offset),
      label: `${title}: ${own.map(hex).join(' ')}`,
      title,
      offset: own.length > 1 || slot.offset % OFFSET_EVERY === 0 ? slot.offset : undefined,
      cells: cellsOf(own, own.length > 1 ? 'tag' : 'data'),
      isJoined: true,
    });
    index += own.length;
  }
  return runs;
}
