import type { IntsetPicture } from '../../../engine/inspect/intset.ts';
import { isFold } from '../../../engine/inspect/window.ts';
import type { Text } from '../../text/text.ts';
import { cellsOf } from '../drawing/byte-flow.ts';
import { foldRun, removalRuns } from '../drawing/byte-runs.tsx';
import type { DecodedRun } from '../drawing/packed-figure.tsx';
import { headerRun, spell } from '../listpack/runs.ts';

export function intsetRuns(picture: IntsetPicture, t: Text): DecodedRun[] {
  const { header, items, width, shifted, isHeaderWritten, widenedFrom } = picture;
  const words = t.intset;
  const values = items.flatMap((item): DecodedRun[] => {
    if (isFold(item)) return [foldRun(item, t.bytes.folded(item.count))];
    const { index, offset, value, bytes } = item;
    const run: DecodedRun = {
      id: value,
      label: `${value}: ${spell(bytes)}`,
      title: value,
      note: `[${index}]`,
      offset,
      cells: cellsOf(bytes, 'data'),
      mark: item.mark,
      badge: item.turn,
      isShifted: shifted !== undefined && offset >= shifted.offset,
      readings: [
        {
          part: 'data',
          name: words.value,
          bytes: spell(bytes),
          meaning: t.listpack.integer(value),
        },
        {
          part: 'header',
          name: words.place,
          bytes: `8 + ${index} × ${width} = ${offset}`,
          meaning: words.placeMeaning,
        },
      ],
    };
    return [...removalRuns(item.removedBefore, index, t), run];
  });
  return [
    headerRun(words.width, words.widthMeaning, header.slice(0, 4), 0, widenedFrom !== undefined),
    headerRun(t.listpack.count, words.countMeaning, header.slice(4), 4, isHeaderWritten),
    ...values,
    ...removalRuns(picture.removedAtEnd, -1, t),
  ];
}
