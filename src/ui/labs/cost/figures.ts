import { type Cost, networkMilliseconds } from '../../../scenario/cost.ts';
import { count, size } from '../../format.ts';

export function milliseconds(time: number): string {
  const [amount, unit] = time < 1000 ? [time, 'ms'] : [time / 1000, 's'];
  return `${Number(amount.toPrecision(3)).toLocaleString('en')} ${unit}`;
}

export interface Figure {
  of: (cost: Cost, roundTrip: number) => number;
  format: (value: number) => string;
}

export const FIGURES = {
  commands: { of: (cost) => cost.commands, format: count },
  roundTrips: { of: (cost) => cost.roundTrips, format: count },
  bytesSent: { of: (cost) => cost.bytesSent, format: size },
  bytesReceived: { of: (cost) => cost.bytesReceived, format: size },
  work: { of: (cost) => cost.work, format: count },
  longest: { of: (cost) => cost.longest.work, format: count },
  network: { of: networkMilliseconds, format: milliseconds },
} satisfies Record<string, Figure>;

export type FigureName = keyof typeof FIGURES;
export const FIGURE_NAMES = Object.keys(FIGURES) as FigureName[];

export const ROUND_TRIPS = [0.05, 0.1, 0.2, 0.5, 1, 2, 5, 10, 30, 100];
