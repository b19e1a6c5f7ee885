import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectExactRollback } from '../../../tests/rollback.ts';
import { narrow } from '../numbers/integer.ts';
import { Runtime } from '../runtime/runtime.ts';
import { Intset } from './intset.ts';

const within = (bits) => fc.bigInt({ min: -(2n ** bits), max: 2n ** bits - 1n });
const value = fc.oneof(
  { weight: 12, arbitrary: within(3n) },
  within(16n),
  within(32n),
  within(63n),
);
const operations = fc.array(fc.tuple(fc.constantFrom('add', 'add', 'remove'), value), {
  size: 'medium',
});

test('behaves as a sorted set of integers whose width never narrows', () => {
  fc.assert(
    fc.property(operations, (steps) => {
      const intset = new Intset(new Runtime());
      const model = new Set();
      let width = 2;
      for (const [kind, value] of steps) {
        expect(intset.has(narrow(value))).toBe(model.has(value));
        expect(intset[kind](narrow(value))).toBe(model.has(value) === (kind === 'remove'));
        if (kind === 'remove') model.delete(value);
        else model.add(value);
        while (kind === 'add' && BigInt.asIntN(8 * width, value) !== value) width *= 2;
      }
      expect(intset.toArray().map(BigInt)).toEqual([...model].sort((a, b) => (a < b ? -1 : 1)));
      expect([intset.width, intset.size]).toEqual([width, 8 + width * model.size]);
    }),
  );
});

test('rolls back exactly', () => {
  fc.assert(
    fc.property(operations, (steps) => {
      const runtime = new Runtime();
      const intset = new Intset(runtime);
      expectExactRollback(runtime, intset, steps, ([kind, value]) => intset[kind](narrow(value)));
    }),
    { numRuns: 30 },
  );
});
