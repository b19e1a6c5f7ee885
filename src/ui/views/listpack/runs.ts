/** A listpack's bytes as runs, each with what its parts mean. */
import { hex } from '../../../engine/bytes.ts';
import { BYTE } from '../../../engine/inspect/dimensions.ts';
import type { ListpackEntry, ListpackPicture } from '../../../engine/inspect/listpack.ts';
import { isFold } from '../../../engine/inspect/window.ts';
import { binary, count, readable } from '../../format.ts';
import type { Text } from '../../text/text.ts';
import { type Cell, cellsOf, printable } from '../drawing/byte-flow.ts';
import { foldRun, removalRuns } from '../drawing/byte-runs.tsx';
import type { Reading } from '../drawing/decoder.tsx';
import type { DecodedRun } from '../drawing/packed-figure.tsx';

export const spell = (bytes: number[]): string => bytes.map(hex).join(' ');

/** The leading bits that name an entry's form. After 1111, the whole byte does. */
const PREFIX = /^(0|10|110|1110)/;

function readEntry(entry: ListpackEntry, { listpack: words }: Text): Reading[] {
  const { tag, data, dataSize, backlen, isString } = entry;
  const value = readable(entry.value);
  const bits = tag
    .slice(0, 2)
    .map((byte) => binary(byte, 8))
    .join(' ');
  const prefix = PREFIX.exec(bits)?.[0];

  let form = words.wideInteger(hex(tag[0]), dataSize * 8);
  if (isString) form = words.string(prefix ?? hex(tag[0]), dataSize);
  else if (prefix) form = words.smallInteger(prefix, prefix === '0' ? 7 : 13, value);

  const integer = prefix ? words.lowBits(value) : words.integer(value);
  const content = isString ? words.text(value) : integer;
  return [
    {
      part: 'tag',
      name: words.tag,
      bytes: `${spell(tag)}${prefix ? ` = ${bits.replace(PREFIX, '$1·')}` : ''}`,
      meaning: form,
    },
    {
      part: 'data',
      name: words.data,
      bytes: spell(data) || '–',
      meaning: dataSize === 0 ? words.noData : content,
    },
    {
      part: 'backlen',
      name: words.backlen,
      bytes: spell(backlen),
      meaning: words.back(tag.length + dataSize),
    },
  ];
}

function entryCells(
  { tag, data, dataSize, backlen, isString }: ListpackEntry,
  width: number,
): Cell[] {
  const room = Math.floor(width / BYTE.width) - tag.length - backlen.length - 1;
  const shown = data.slice(0, room).map((byte): Cell => ({
    text: hex(byte),
    part: 'data',
    character: isString ? printable(byte) : undefined,
  }));
  const cut: Cell[] = shown.length < dataSize ? [{ text: '…', part: 'data' }] : [];
  return [...cellsOf(tag, 'tag'), ...shown, ...cut, ...cellsOf(backlen, 'backlen')];
}

/** One field of a header, which holds a little-endian number. */
export function headerRun(
  name: string,
  meaning: (value: number) => string,
  bytes: number[],
  offset: number,
  isWritten: boolean,
): DecodedRun {
  const value = bytes.reduceRight((sum, byte) => sum * 256 + byte, 0);
  return {
    id: name,
    label: `${name}: ${value}, ${spell(bytes)}`,
    title: count(value),
    note: name,
    offset,
    cells: cellsOf(bytes, 'header'),
    mark: isWritten ? 'touched' : undefined,
    isJoined: offset > 0,
    readings: [{ part: 'header', name, bytes: spell(bytes), meaning: meaning(value) }],
  };
}

export function listpackRuns(picture: ListpackPicture, width: number, t: Text): DecodedRun[] {
  const { header, groups, size, shifted, isHeaderWritten } = picture;
  const words = t.listpack;
  const isShifted = (offset: number) => shifted !== undefined && offset >= shifted.offset;
  const repeats = new Map<string, number>();

  const entries = groups.flatMap((group): DecodedRun[] => {
    if (isFold(group)) return [foldRun(group, t.bytes.folded(group.count))];
    const name = group.entries[0].value;
    repeats.set(name, (repeats.get(name) ?? 0) + 1);
    const runs = group.entries.map((entry, index) => ({
      id: `${entry.role} ${repeats.get(name)} ${name}`,
      label: `${t.roles[entry.role]} ${readable(entry.value)}: ${spell([...entry.tag, ...entry.data, ...entry.backlen])}`,
      title: readable(entry.value),
      note: t.roles[entry.role],
      offset: entry.offset,
      cells: entryCells(entry, width),
      mark: entry.mark,
      isShifted: isShifted(entry.offset),
      isJoined: index > 0,
      readings: readEntry(entry, t),
    }));
    return [...removalRuns(group.removedBefore, group.index, t), ...runs];
  });

  return [
    headerRun(words.total, words.totalMeaning, header.slice(0, 4), 0, isHeaderWritten),
    headerRun(words.count, words.countMeaning, header.slice(4), 4, isHeaderWritten),
    ...entries,
    ...removalRuns(picture.removedAtEnd, -1, t),
    {
      id: 'end',
      label: `${words.end}: ff`,
      note: words.end,
      offset: size - 1,
      cells: cellsOf([0xff], 'header'),
      isShifted: isShifted(size - 1),
      readings: [{ part: 'header', name: words.end, bytes: 'ff', meaning: words.endMeaning }],
    },
  ];
}
