/** The ways in which two replies can count as the same. `exceptions.ts` says where each is used. */
import { Runtime } from '../../src/engine/runtime/runtime.ts';
import { restore } from '../../src/engine/serialization/restore.ts';
import { type Frame, leaves } from './wire.ts';

export type Judge = (ours: Frame, real: Frame) => boolean;

export const exact: Judge = (ours, real) => ours.raw === real.raw;

/** Aggregates must match in type and length. Each pair of items has the judge for its position. */
export const itemwise =
  (judgeAt: (index: number, ours: Frame) => Judge): Judge =>
  (ours, real) =>
    ours.mark === real.mark &&
    ours.items.length > 0 &&
    ours.items.length === real.items.length &&
    ours.items.every(
      (item, index) =>
        exact(item, real.items[index]) || judgeAt(index, ours)(item, real.items[index]),
    );

/** Applies a judge to every scalar of the same type. */
export function leafwise(judge: Judge): Judge {
  const deep: Judge = (ours, real) =>
    ours.items.length > 0
      ? itemwise(() => deep)(ours, real)
      : ours.mark === real.mark && judge(ours, real);
  return deep;
}

export const sameShape = leafwise(
  (ours, real) => ours.raw.startsWith('$-') === real.raw.startsWith('$-'),
);

/** A reply's scalars, `width` at a time: members alone, or each with its value. */
export function groups(frame: Frame, width: number): string[] {
  const scalars = leaves(frame).map(({ raw }) => raw);
  return Array.from({ length: scalars.length / width }, (_, index) =>
    scalars.slice(index * width, (index + 1) * width).join(''),
  );
}

export const unordered =
  (width = 1): Judge =>
  (ours, real) =>
    sameShape(ours, real) &&
    groups(ours, width).sort().join() === groups(real, width).sort().join();

export const within = (tolerance: (real: number) => number): Judge =>
  leafwise(({ text: ours }, { text: real }) => {
    // Past 2⁵³, doubles would turn a gap of one into none or two.
    const areWhole = /^-?\d+ -?\d+$/.test(`${ours} ${real}`);
    const gap = areWhole ? Number(BigInt(ours) - BigInt(real)) : Number(ours) - Number(real);
    return Math.abs(gap) <= tolerance(Number(real));
  });

/** Whether a reply holds only what is in the population, and nothing twice if `distinct`. */
export function isDrawnFrom(population: string[], drawn: string[], distinct: boolean): boolean {
  const allowed = new Set(population);
  return drawn.every((item) => (distinct ? allowed.delete(item) : allowed.has(item)));
}

const CHECKSUM_SIZE = 8;
export const payloadOf = ({ text }: Frame): string => text.slice(0, -CHECKSUM_SIZE);

/** Two DUMP payloads of one type, with the same bytes in any order. */
export const sameBytes: Judge = (ours, real) => {
  const sorted = (frame: Frame) => Buffer.from(payloadOf(frame), 'latin1').sort();
  return ours.text[0] === real.text[0] && sorted(ours).compare(sorted(real)) === 0;
};

/** Each element of a payload, with its score or its deadline. */
function contentsOf({ text }: Frame): Map<string, number> {
  const runtime = new Runtime();
  runtime.now = 0;
  const value = restore(runtime, '', text);
  const contents = new Map<string, number>();
  if (value.type === 'zset') value.each((member, score) => void contents.set(member, score));
  else if (value.type === 'set') for (const member of value.members()) contents.set(member, 0);
  else if (value.type === 'hash')
    value.each(
      (field, content, deadline) => void contents.set(JSON.stringify([field, content]), deadline),
    );
  return contents;
}

/** Two sound DUMP payloads of one type, with the same elements and with numbers this close. */
export const sameContents =
  (tolerance: (real: number) => number): Judge =>
  (ours, real) => {
    if (ours.text[0] !== real.text[0]) return false;
    const [mine, theirs] = [contentsOf(ours), contentsOf(real)];
    const agrees = ([element, number]: [string, number]) =>
      mine.get(element) === number || Math.abs(mine.get(element)! - number) <= tolerance(number);
    return mine.size === theirs.size && [...theirs].every(agrees);
  };

/** The earliest deadline, which follows the type byte, and each 64-bit listpack integer. */
const DEADLINE = /(?<=^\x19)[^]{8}|(?<=\xf4)[^]{8}(?=\x09)/g;

/** Two DUMP payloads of a `listpackex` hash, whose deadlines may be this far apart. */
export const sameButDeadlines =
  (lag: number): Judge =>
  (ours, real) => {
    const read = (bytes: string) => Buffer.from(bytes, 'latin1').readBigInt64LE();
    const aligned = payloadOf(ours).replace(DEADLINE, (bytes, offset: number) => {
      const theirs = real.text.slice(offset, offset + 8).padEnd(8);
      const ahead = read(theirs) - read(bytes);
      return ahead >= 0 && ahead <= lag ? theirs : bytes;
    });
    // With equal deadlines, the checksums have no excuse to differ.
    return aligned === payloadOf(real) && aligned !== payloadOf(ours);
  };
