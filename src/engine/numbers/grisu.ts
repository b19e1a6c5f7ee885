/**
 * The digits that Redis prints for a double, by Florian Loitsch's Grisu2.
 *
 * Every number between a double's two midpoints with its neighbours reads back as that double.
 * JavaScript prints the shortest of them. Grisu2 works in 64 bits and narrows the interval to allow
 * for its own rounding, so about one time in 500 it misses that one and prints a longer number.
 */
import { scaled, toBinary } from './fraction.ts';

const bits = new DataView(new ArrayBuffer(8));
const powersOfTen = new Map<number, ReturnType<typeof toBinary>>();

/** A positive, finite double as `significand` × 2 ^ `exponent`. */
export function decompose(value: number): { significand: bigint; exponent: number } {
  bits.setFloat64(0, value);
  const biased = bits.getUint16(0) >> 4;
  const stored = BigInt.asUintN(52, bits.getBigUint64(0));
  return {
    significand: biased === 0 ? stored : stored + 2n ** 52n,
    exponent: Math.max(biased, 1) - 1075,
  };
}

/** Of every eighth power of ten, one that leaves 32 to 60 bits after the binary point. */
function scaleFor(exponent: number): { power: number; factor: bigint; pointAt: bigint } {
  const estimate = Math.trunc(-(exponent + 87) * Math.log10(2));
  let power = Math.trunc((estimate + 348) / 8) * 8 - 348;
  for (;;) {
    if (!powersOfTen.has(power)) powersOfTen.set(power, toBinary(scaled(1n, 10n, power), 64));
    const ten = powersOfTen.get(power)!;
    const pointAt = -(exponent + ten.exponent + 64);
    if (pointAt >= 32 && pointAt <= 60)
      return { power, factor: ten.significand, pointAt: BigInt(pointAt) };
    power += pointAt > 60 ? 8 : -8;
  }
}

/** A positive, finite double as `digits` × 10 ^ `exponent`. */
export function grisu(value: number): { digits: string; exponent: number } {
  const binary = decompose(value);
  const shift = 64 - binary.significand.toString(2).length;
  const { power, factor, pointAt } = scaleFor(binary.exponent - shift);
  const scale = (number: bigint) => (number * factor + 2n ** 63n) >> 64n;

  const centre = binary.significand << BigInt(shift);
  const halfStep = 1n << BigInt(shift - 1);
  // At a power of two, the neighbour below is twice as near.
  const halfStepDown = binary.significand === 2n ** 52n ? halfStep / 2n : halfStep;
  const upper = scale(centre + halfStep) - 1n;
  const width = upper - (scale(centre - halfStepDown) + 1n);
  const toCentre = upper - scale(centre);

  // Cut the upper end short, to ever more digits, until what is cut off stays inside the interval.
  const [mantissa, shortestExponent] = value.toExponential().split('e');
  let exponent = Number(shortestExponent) - Math.max(mantissa.length - 2, 0);
  for (; ; exponent--) {
    const { top, bottom: zoom } = scaled(1n, 10n, exponent + power);
    const unit = top << pointAt;
    let digits = (upper * zoom) / unit;
    let cut = (upper * zoom) % unit;
    if (cut > width * zoom) continue;

    // Then step the last digit down for as long as that comes nearer to the true value.
    while (cut + unit <= width * zoom && 2n * cut + unit < 2n * toCentre * zoom) {
      digits -= 1n;
      cut += unit;
    }
    return { digits: String(digits), exponent };
  }
}
