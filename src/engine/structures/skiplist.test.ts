import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectExactRollback } from '../../../tests/rollback.ts';
import { Runtime } from '../runtime/runtime.ts';
import { NIL } from './node-pool.ts';
import { HEAD, SkipList } from './skiplist.ts';

const operations = fc.array(
  fc.record({
    kind: fc.constantFrom('put', 'put', 'put', 'put', 'put', 'remove', 'remove', 'removeRun'),
    member: fc.nat(40).map((number) => `m${number}`),
    score: fc.oneof(fc.nat(12), fc.constantFrom(-Infinity, Infinity, 0.5)),
  }),
  { size: 'max', maxLength: 120 },
);

/** The model maps each member to its node and score. */
function apply(list, model, { kind, member, score }) {
  const node = model.get(member)?.node;
  if (kind === 'removeRun') {
    list.removeRun(
      (other) => list.nodes.score(other) < score,
      (other) => list.nodes.score(other) === score,
    );
    for (const [name, entry] of model) if (entry.score === score) model.delete(name);
  } else if (kind === 'remove') {
    if (model.delete(member)) list.remove(node);
  } else {
    if (node) list.rescore(node, score);
    model.set(member, { node: node ?? list.insert(score, member), score });
  }
}

function expectInvariants(list, model) {
  const { nodes } = list;
  const sorted = [...model].sort(([a, x], [b, y]) =>
    x.score === y.score ? (a < b ? -1 : 1) : x.score - y.score,
  );
  const order = [HEAD, ...sorted.map(([, entry]) => entry.node)];

  expect(order.slice(1).map((node) => [nodes.member(node), nodes.score(node)])).toEqual(
    sorted.map(([member, { score }]) => [member, score]),
  );
  expect(list.length).toBe(model.size);
  expect(list.levels).toBe(Math.max(1, ...order.slice(1).map((node) => nodes.height(node))));
  expect([...order.slice(1).map((node) => nodes.backward(node)), list.tail]).toEqual([
    NIL,
    ...order.slice(1),
  ]);

  for (let level = 0; level < list.levels; level++) {
    const lane = order.filter((node) => nodes.height(node) > level);
    const wanted = lane.map((node, index) => {
      const next = lane[index + 1] ?? NIL;
      return [next, (next === NIL ? model.size : order.indexOf(next)) - order.indexOf(node)];
    });
    expect(lane.map((node) => [nodes.forward(node, level), nodes.span(node, level)])).toEqual(
      wanted,
    );
  }
  expect(order.map((_, rank) => list.nodeAt(rank))).toEqual(order);
  expect(order.slice(1).map((node) => order[list.rankOf(node)])).toEqual(order.slice(1));
}

test('keeps order, links, spans and ranks true to a sorted array', () => {
  fc.assert(
    fc.property(operations, fc.nat(), (steps, seed) => {
      const runtime = new Runtime();
      runtime.reseed(seed);
      const list = new SkipList(runtime);
      const model = new Map();
      for (const step of steps) {
        apply(list, model, step);
        expectInvariants(list, model);
      }
    }),
    { numRuns: 40 },
  );
});

test('about one tower in four reaches each next level', () => {
  const list = new SkipList(new Runtime());
  const heights = Array.from({ length: 40_000 }, (_, index) =>
    list.nodes.height(list.insert(index, '')),
  );
  const share = (height) => heights.filter((other) => other >= height).length / heights.length;
  expect(share(2)).toBeCloseTo(1 / 4, 2);
  expect(share(3)).toBeCloseTo(1 / 16, 2);
});

test('rolls back exactly, random draws included', () => {
  fc.assert(
    fc.property(operations, (steps) => {
      const runtime = new Runtime();
      const list = new SkipList(runtime);
      const model = new Map();
      expectExactRollback(runtime, list, steps, (step) => apply(list, model, step));
    }),
    { numRuns: 20 },
  );
});
