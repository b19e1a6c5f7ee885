/** Where in a listpack or an intset the last command read and wrote, as the bytes stand now. */
import type { Tracer } from '../runtime/tracer.ts';
import type { ByteBuffer } from '../structures/byte-buffer.ts';
import type { Mark } from './window.ts';

interface Run {
  offset: number;
  size: number;
}

export interface ByteMarks {
  markAt: (offset: number) => Mark | undefined;
  /** How many bytes were taken out just before this offset. */
  removedAt: (offset: number) => number;
  /** The offsets that were read and are still there, in the order of reading. */
  reads: number[];
  /** The offset of the last thing that the command touched. */
  latest: number | undefined;
  /** Where the bytes that the last splice pushed or pulled begin, and how far they went. */
  shifted?: { offset: number; by: number };
  isHeaderWritten: boolean;
}

/** A splice shifts what follows it, so each step's offset is carried through the later splices. */
export function byteMarks(buffer: ByteBuffer, trace: Tracer | undefined): ByteMarks {
  let reads = new Set<number>();
  let writes: Run[] = [];
  let removals: Run[] = [];
  let lastRead: number | undefined;
  let shifted: ByteMarks['shifted'];

  const steps = trace?.stepsBy(buffer) ?? [];
  const listedSplices = steps.filter((step) => step.kind === 'bytes.splice').length;
  // With a splice missing from the list, the marks would land on the wrong bytes.
  const isComplete = listedSplices === trace?.count(buffer, 'bytes.splice');

  for (const step of isComplete ? steps : []) {
    if (step.kind === 'bytes.read') reads.add((lastRead = step.offset));
    if (step.kind !== 'bytes.splice') continue;

    const { offset: start, removed, inserted } = step;
    const survives = (offset: number) => offset < start || offset >= start + removed;
    const shift = (offset: number) =>
      offset < start ? offset : Math.max(offset - removed, start) + inserted;
    const shiftRun = (run: Run): Run => ({ offset: shift(run.offset), size: run.size });
    reads = new Set([...reads].filter(survives).map(shift));
    writes = writes.filter((run) => survives(run.offset)).map(shiftRun);
    removals = removals.map(shiftRun);
    // A field and then its value are two splices, which move the same bytes.
    const earlier = shifted?.offset === start + removed ? shifted.by : 0;
    shifted = { offset: start + inserted, by: earlier + inserted - removed };
    lastRead = undefined;
    if (inserted > 0) writes.push({ offset: start, size: inserted });
    else removals.push({ offset: start, size: removed });
  }

  return {
    markAt(offset) {
      if (writes.some((run) => offset >= run.offset && offset < run.offset + run.size))
        return 'written';
      return reads.has(offset) ? 'read' : undefined;
    },
    removedAt: (offset) =>
      removals.reduce((sum, run) => sum + (run.offset === offset ? run.size : 0), 0),
    reads: [...reads],
    latest: lastRead ?? writes.at(-1)?.offset ?? removals.at(-1)?.offset,
    shifted: shifted?.by && shifted.offset < buffer.size ? shifted : undefined,
    isHeaderWritten: steps.some((step) => step.kind === 'bytes.header'),
  };
}
