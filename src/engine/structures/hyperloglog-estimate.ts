/**
 * From registers to a count, by Otmar Ertl's improved estimator, as in Redis.
 *
 * A register of rank k suggests about 2^k elements of its own. Their harmonic mean, which a lucky
 * few can't drag up, is scaled to all the registers. Registers that are still 0, or that have hit
 * the ceiling, say less than the rest, so `sigma` and `tau` weigh those two kinds.
 */
import { RANK_BITS, REGISTER_BITS, REGISTER_COUNT } from './hyperloglog-layout.ts';

/** 1 / (2 ln 2), which takes out the bias of the harmonic mean. */
const ALPHA = 0.7213475204444817;

/** The typical error of an estimate, as a share of it: 0.81%. */
export const STANDARD_ERROR = 1.04 / Math.sqrt(REGISTER_COUNT);

/** How many registers hold each rank. The estimate depends on nothing else. */
export function tally(registers: Uint8Array): number[] {
  const histogram = new Array<number>(1 << REGISTER_BITS).fill(0);
  for (let register = 0; register < REGISTER_COUNT; register++) histogram[registers[register]] += 1;
  return histogram;
}

function sigma(share: number): number {
  if (share === 1) return Infinity;
  let sum = share;
  for (let power = share, weight = 1, before = NaN; sum !== before; weight *= 2) {
    before = sum;
    power *= power;
    sum += power * weight;
  }
  return sum;
}

function tau(share: number): number {
  if (share === 0 || share === 1) return 0;
  let sum = 1 - share;
  for (let root = share, weight = 0.5, before = NaN; sum !== before; weight /= 2) {
    before = sum;
    root = Math.sqrt(root);
    sum -= (1 - root) * (1 - root) * weight;
  }
  return sum / 3;
}

export function estimate(histogram: number[]): number {
  let sum = REGISTER_COUNT * tau(1 - histogram[RANK_BITS + 1] / REGISTER_COUNT);
  for (let rank = RANK_BITS; rank >= 1; rank--) sum = (sum + histogram[rank]) / 2;
  sum += REGISTER_COUNT * sigma(histogram[0] / REGISTER_COUNT);
  return Math.round((ALPHA * REGISTER_COUNT * REGISTER_COUNT) / sum);
}
