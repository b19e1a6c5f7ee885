import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectExactRollback } from '../../../tests/rollback.ts';
import { Runtime } from '../runtime/runtime.ts';
import { RadixTree } from './radix-tree.ts';

const key = fc.string({ unit: fc.constantFrom('a', 'a', 'b', '\0', '\xff'), maxLength: 6 });
const operations = fc.array(fc.tuple(fc.boolean(), key, fc.nat()), { size: 'max', maxLength: 50 });

/** A removal mostly picks a key that is there. */
function apply(tree, model, [adds, name, pick]) {
  if (adds) {
    tree.set(name, name);
    model.add(name);
  } else {
    const target = [...model, name][pick % (model.size + 1)];
    tree.remove(target);
    model.delete(target);
  }
}

test('behaves as a sorted map', () => {
  fc.assert(
    fc.property(operations, key, (steps, probe) => {
      const [tree, model] = [new RadixTree(new Runtime().journal), new Set()];
      for (const step of steps) apply(tree, model, step);
      const sorted = [...model].sort((a, b) => (a < b ? -1 : 1));

      expect([tree.size, tree.first, tree.last]).toEqual([model.size, sorted[0], sorted.at(-1)]);
      expect(tree.get(probe)).toBe(model.has(probe) ? probe : undefined);
      expect(tree.after(probe)).toBe(sorted.find((name) => name > probe));
      expect([...tree.ascending(probe)]).toEqual(sorted.filter((name) => name >= probe));
      expect([...tree.descending(probe)]).toEqual(sorted.filter((name) => name <= probe).reverse());
      for (const name of sorted) tree.remove(name);
      expect([tree.size, tree.nodeCount]).toEqual([0, 1]);
    }),
    { numRuns: 500 },
  );
});

test('rolls back exactly', () => {
  fc.assert(
    fc.property(operations, (steps) => {
      const runtime = new Runtime();
      const [tree, model] = [new RadixTree(runtime.journal), new Set()];
      expectExactRollback(runtime, tree, steps, (step) => apply(tree, model, step));
    }),
    { numRuns: 20 },
  );
});
