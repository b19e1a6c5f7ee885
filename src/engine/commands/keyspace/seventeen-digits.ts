import type { Bytes } from '../../bytes.ts';
import { formatDouble } from '../../numbers/double.ts';

const DIGITS = 17;
/** An even last digit, and then exactly a half. C stays there, where JavaScript rounds up. */
const TIE_AT_EVEN = /^(\d\.\d{15}[02468])50*(e.*)$/;

/** C's `%.17g`: seventeen significant digits, less any zeros at the end. */
export function seventeenDigits(value: number): Bytes {
  if (value < 0) return `-${seventeenDigits(-value)}`;
  if (Number.isSafeInteger(value) || value === Infinity) return formatDouble(value);

  // oxlint-disable-next-line number-arg-out-of-range -- the limit has been 100 since ES2018
  const rounded = TIE_AT_EVEN.exec(value.toExponential(60))?.slice(1).join('');
  const [mantissa, power] = (rounded ?? value.toExponential(DIGITS - 1)).split('e');
  const exponent = Number(power);
  const trim = (text: string) => text.replace(/\.?0*$/, '');
  if (exponent < -4 || exponent >= DIGITS)
    return `${trim(mantissa)}e${power[0]}${power.slice(1).padStart(2, '0')}`;

  const digits = '0'.repeat(Math.max(-exponent, 0)) + mantissa.replace('.', '');
  const point = Math.max(exponent, 0) + 1;
  return trim(`${digits.slice(0, point)}.${digits.slice(point)}`);
}
