import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectExactRollback } from '../../../tests/rollback.ts';
import { Runtime } from '../runtime/runtime.ts';
import { Quicklist } from './quicklist.ts';

const fill = fc.constantFrom(-1, -2, 0, 1, 3, 5);
const operations = fc.array(
  fc.record({
    kind: fc.constantFrom('head', 'tail', 'before', 'after', 'replace', 'remove'),
    at: fc.nat(),
    element: fc
      .tuple(fc.nat(), fc.constantFrom(0, 0, 0, 900, 900, 9000))
      .map(([id, length]) => `${id}`.padEnd(length, 'x')),
  }),
  { size: 'max', maxLength: 60 },
);

function apply(list, model, { kind, at, element }) {
  const index = at % model.length;
  if (kind === 'head') {
    list.push('head', element);
    model.unshift(element);
  } else if (kind === 'tail' || model.length === 0) {
    list.push('tail', element);
    model.push(element);
  } else if (kind === 'replace') {
    list.replace(index, element);
    model[index] = element;
  } else if (kind === 'remove') {
    list.remove(index, model.splice(index, 1 + (at % 4)).length);
  } else {
    list.insert(index, kind === 'after', element);
    model.splice(kind === 'after' ? index + 1 : index, 0, element);
  }
}

test('behaves as an array, in linked nodes that keep their bounds', () => {
  fc.assert(
    fc.property(fill, operations, (fill, steps) => {
      const list = new Quicklist(new Runtime(), fill);
      const model = [];
      for (const step of steps) apply(list, model, step);

      const nodes = [];
      for (let node = list.head; node; node = node.next) nodes.push(node);
      expect(nodes.flatMap((node) => node.listpack.toArray())).toEqual(model);
      expect([list.count, list.nodeCount]).toEqual([model.length, nodes.length]);
      expect(list.tail).toBe(nodes.at(-1));
      nodes.forEach(({ previous, plain, listpack }, index) => {
        expect(previous).toBe(nodes[index - 1]);
        expect(listpack.count).toBeGreaterThan(0);
        expect(listpack.count).toBeLessThanOrEqual(plain ? 1 : list.limits.count);
        expect(listpack.toArray().some((element) => element.length > list.limits.bytes)).toBe(
          plain,
        );
      });
      model.forEach((element, index) => {
        const [{ listpack }, local] = list.locate(index);
        expect(listpack.get(listpack.seek(local))).toBe(element);
      });
    }),
  );
});

test('rolls back exactly', () => {
  fc.assert(
    fc.property(fill, operations, (fill, steps) => {
      const runtime = new Runtime();
      const list = new Quicklist(runtime, fill);
      const model = [];
      expectExactRollback(runtime, list, steps, (step) => apply(list, model, step));
    }),
    { numRuns: 15 },
  );
});
