import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countOnes, readBit } from './bits.ts';

test('counting by words agrees with reading bit by bit, from any offset', () => {
  const someBytes = fc.uint8Array({ minLength: 8, maxLength: 300, size: 'max' });
  fc.assert(
    fc.property(someBytes, fc.nat(3), fc.nat(), fc.nat(), (whole, shift, one, other) => {
      const bytes = whole.subarray(shift);
      const [first, last] = [one, other]
        .map((bit) => bit % (8 * bytes.length))
        .sort((a, b) => a - b);
      let ones = 0;
      for (let offset = first; offset <= last; offset++) ones += readBit(bytes, offset);
      expect(countOnes(bytes, first, last)).toBe(ones);
    }),
  );
});
