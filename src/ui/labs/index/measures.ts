/** The cost lab's figures, and temporary memory besides. */
import type { Figures } from '../../../labs/index/measure.ts';
import { size } from '../../format.ts';
import { useWords } from '../../text/bilingual.ts';
import { FIGURE_NAMES, type FigureName, FIGURES } from '../cost/figures.ts';
import { WORDS as COST_WORDS } from '../cost/words.ts';
import { WORDS } from './words.ts';

export interface Measure {
  id: FigureName | 'memory';
  name: string;
  of: (figures: Figures) => number;
  format: (value: number) => string;
}

/** Figures that are written alike count as a tie. */
export const isLeast = ({ format }: Measure, value: number, values: number[]): boolean =>
  format(value) === format(Math.min(...values));

export function useMeasures(roundTrip: number): Measure[] {
  const { figures: names } = useWords(COST_WORDS);
  const { memory } = useWords(WORDS);
  const measures = FIGURE_NAMES.map((id): Measure => ({
    id,
    name: names[id],
    of: ({ cost }) => FIGURES[id].of(cost, roundTrip),
    format: FIGURES[id].format,
  }));
  return [...measures, { id: 'memory', name: memory, of: (it) => it.temporaryBytes, format: size }];
}
