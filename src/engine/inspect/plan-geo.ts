/** The plan of a geo search: read the covering cells, measure what is in them, then sort and cut. */
import type { SearchShape } from '../runtime/steps.ts';
import type { PlanReading, Reader, Turn } from './plan-reading.ts';

export interface CellCount {
  searched: boolean;
  read: number;
  accepted: number;
}

export interface GeoDetails {
  algorithm: 'geo';
  /** Absent when there is no such key. */
  shape?: SearchShape;
  halvings?: number;
  /** In reading order: the centre, N, S, E, W, NE, NW, SE, SW. */
  cells: CellCount[];
}

export function readGeo(reading: PlanReading): Reader<GeoDetails> {
  const { inputs } = reading.start;
  const [input] = inputs;
  const details: GeoDetails = { algorithm: 'geo', cells: [] };
  for (const { step } of reading.events) {
    if (step.kind === 'geo.search') {
      details.shape = step.shape;
      details.halvings = step.step;
    } else if (step.kind === 'geo.cell') {
      details.cells.push({ searched: step.searched, read: 0, accepted: 0 });
    } else if (step.kind === 'geo.accept' || step.kind === 'geo.reject') {
      const cell = details.cells.at(-1)!;
      cell.read += 1;
      if (step.kind === 'geo.accept') cell.accepted += 1;
    }
  }

  const accepted = reading.count(input.value, 'geo.accept');
  const rejected = reading.count(input.value, 'geo.reject');
  const outputs = reading.count(inputs, 'plan.output');
  const isOver = reading.result !== undefined;
  return {
    details,
    flows: [
      // Cells as large as half the world can be read twice.
      {
        passed: accepted + rejected,
        dropped: isOver ? Math.max(input.size - accepted - rejected, 0) : 0,
      },
      { passed: accepted, dropped: rejected },
      { passed: outputs, dropped: isOver ? accepted - outputs : 0 },
    ],
    outputs,
    turnOf(member, events) {
      const turn: Turn = {
        member,
        cells: [{ verdict: 'taken' }, undefined, undefined],
        kept: false,
      };
      for (const { step } of events) {
        if (step.kind === 'plan.output') turn.kept = true;
        if (!('metres' in step)) continue;
        turn.cells[1] = {
          verdict: step.kind === 'geo.accept' ? 'inside' : 'outside',
          metres: step.metres,
        };
      }
      if (turn.kept) turn.cells[2] = { verdict: 'reached' };
      else if (isOver && turn.cells[1]?.verdict === 'inside') turn.cells[2] = { verdict: 'cut' };
      return turn;
    },
    turnOfUnmet: (member) => ({
      member,
      cells: [{ verdict: 'unread' }, undefined, undefined],
      kept: false,
    }),
  };
}
