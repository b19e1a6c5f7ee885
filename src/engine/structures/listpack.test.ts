import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectExactRollback } from '../../../tests/rollback.ts';
import { Runtime } from '../runtime/runtime.ts';
import { Listpack, NOT_FOUND } from './listpack.ts';

const element = fc.oneof(
  fc.string({ unit: fc.integer({ min: 0, max: 255 }).map((code) => String.fromCharCode(code)) }),
  fc.bigInt({ min: -(2n ** 64n), max: 2n ** 64n }).map(String),
  fc
    .tuple(
      fc.constantFrom(7, 12, 15, 23, 31, 53, 63),
      fc.constantFrom(-1n, 0n, 1n),
      fc.constantFrom(-1n, 1n),
    )
    .map(([bits, nudge, sign]) => String(sign * 2n ** BigInt(bits) + nudge)),
  fc.constantFrom(63, 64, 125, 126, 4095, 4096).map((length) => 'x'.repeat(length)),
  fc.constantFrom('007', '-0', '+1', '0'),
);
const operations = fc.array(
  fc.record({
    kind: fc.constantFrom('insert', 'insert', 'replace', 'remove'),
    at: fc.nat(),
    element,
  }),
  { size: 'medium', maxLength: 30 },
);

function apply(listpack, model, { kind, at, element }) {
  if (kind === 'insert' || model.length === 0) {
    const index = at % (model.length + 1);
    listpack.insert(listpack.seek(index), element);
    model.splice(index, 0, element);
  } else if (kind === 'replace') {
    listpack.replace(listpack.seek(at % model.length), element);
    model[at % model.length] = element;
  } else {
    listpack.remove(listpack.seek(at % model.length));
    model.splice(at % model.length, 1);
  }
}

const hexOf = (...elements) => {
  const listpack = new Listpack(new Runtime());
  for (const element of elements) listpack.append(element);
  return Buffer.from(listpack.contents).toString('hex');
};

test('holds the bytes that Redis dumps for RPUSH k a 1000', () => {
  expect(hexOf('a', '1000')).toBe('0d0000000200816102c3e802ff');
});

test('writes the backlen of 16,383 as 7f ff', () => {
  expect(hexOf('x'.repeat(16_378)).slice(-6)).toBe('7fffff');
});

test('behaves as an array, read from either end, under a true header', () => {
  fc.assert(
    fc.property(operations, element, (steps, wanted) => {
      const listpack = new Listpack(new Runtime());
      const model = [];
      for (const step of steps) apply(listpack, model, step);

      expect(listpack.toArray()).toEqual(model);
      const backward = [];
      for (let offset = listpack.end; offset > listpack.first;) {
        offset = listpack.previous(offset);
        backward.unshift(listpack.get(offset));
      }
      expect(backward).toEqual(model);

      const bytes = Buffer.from(listpack.contents);
      expect([bytes.readUInt32LE(0), bytes.readUInt16LE(4), bytes.at(-1)]).toEqual([
        bytes.length,
        model.length,
        0xff,
      ]);
      expect(bytes.toString('hex')).toBe(hexOf(...model));
      for (const sought of [wanted, ...model]) {
        expect(listpack.find(sought)).toBe(
          model.includes(sought) ? listpack.seek(model.indexOf(sought)) : NOT_FOUND,
        );
      }
    }),
  );
});

test('counts past what the header can hold, and back', () => {
  const listpack = new Listpack(new Runtime());
  for (let index = 0; index < 65_540; index++) listpack.append('1');
  expect([listpack.count, listpack.readUnsigned(4, 2)]).toEqual([65_540, 65_535]);
  listpack.remove(listpack.first, 10);
  expect(listpack.readUnsigned(4, 2)).toBe(65_530);
});

test('rolls back exactly', () => {
  fc.assert(
    fc.property(operations, (steps) => {
      const runtime = new Runtime();
      const listpack = new Listpack(runtime);
      const model = [];
      expectExactRollback(runtime, listpack, steps, (step) => apply(listpack, model, step));
    }),
    { numRuns: 30 },
  );
});
