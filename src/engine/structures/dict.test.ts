import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectExactRollback } from '../../../tests/rollback.ts';
import { snapshot } from '../../../tests/snapshot.ts';
import { Runtime } from '../runtime/runtime.ts';
import { Dict } from './dict.ts';

const key = fc.nat(60).map((number) => `key:${number}`);
const phase = (...kinds) =>
  fc.array(fc.tuple(fc.constantFrom(...kinds), key, fc.nat()), { size: 'max', maxLength: 200 });
/** Mostly adding, then mostly removing, so that the table both grows and shrinks. */
const operations = fc
  .tuple(phase('set', 'set', 'set', 'find', 'remove'), phase('remove'), phase('set', 'find'))
  .map((phases) => phases.flat());

function expectInvariants(dict) {
  const counts = [dict.table, dict.target ?? []].map((table) => {
    const buckets = table.flatMap((head, bucket) => {
      const chain = [];
      for (let entry = head; entry; entry = entry.next)
        chain.push([entry.hash % table.length, bucket]);
      return chain;
    });
    expect(buckets.filter(([wanted, actual]) => wanted !== actual)).toEqual([]);
    expect(table.length & (table.length - 1)).toBe(0);
    return buckets.length;
  });
  expect(counts[0] + counts[1]).toBe(dict.size);
  expect(dict.unmoved).toBe(dict.target ? counts[0] : 0);
  expect(dict.table.slice(0, dict.rehashIndex).filter(Boolean)).toEqual([]);
}

test('behaves as a Map through growing, shrinking and every rehash step', () => {
  fc.assert(
    fc.property(operations, (steps) => {
      const dict = new Dict(new Runtime());
      const model = new Map();
      for (const [kind, key, value] of steps) {
        const result = dict[kind](key, value);
        expect(kind === 'set' ? result : result?.value).toBe(
          kind === 'set' ? !model.has(key) : model.get(key),
        );
        if (kind === 'set') model.set(key, value);
        if (kind === 'remove') model.delete(key);
        expectInvariants(dict);
      }
      expect(new Map(dict.entries().map((entry) => [entry.key, entry.value]))).toEqual(model);
    }),
    { numRuns: 30 },
  );
});

test('a scan returns every key that stays, whatever happens between its steps', () => {
  fc.assert(
    fc.property(
      operations,
      fc.nat(200),
      fc.integer({ min: 1, max: 40 }),
      (steps, startAt, pace) => {
        const dict = new Dict(new Runtime());
        const staying = ['a', 'b', 'c'];
        for (const key of staying) dict.set(key, 0);
        const advance = (count) =>
          steps.splice(0, count).forEach(([kind, key]) => dict[kind](key, 0));
        advance(startAt);

        const seen = new Set();
        let cursor = 0;
        do {
          cursor = dict.scan(cursor, (entry) => seen.add(entry.key));
          advance(pace);
        } while (cursor !== 0);
        expect(staying.filter((key) => !seen.has(key))).toEqual([]);
      },
    ),
  );
});

test('the cursor counts with its bits reversed', () => {
  const dict = new Dict(new Runtime());
  dict.reserve(8);
  dict.set('a', 0);
  const cursors = [0];
  do cursors.push(dict.scan(cursors.at(-1), () => {}));
  while (cursors.at(-1) !== 0);
  expect(cursors).toEqual([0, 4, 2, 6, 1, 5, 3, 7, 0]);
});

test('the fifth key starts a rehash, which a peek does not move on', () => {
  const dict = new Dict(new Runtime());
  for (const key of 'abcde') dict.set(key, key);
  expect([dict.table.length, dict.target.length]).toEqual([4, 8]);
  const before = snapshot(dict);
  expect(dict.peek('a').value).toBe('a');
  expect(snapshot(dict)).toBe(before);
});

test('rolls back exactly', () => {
  fc.assert(
    fc.property(operations, (steps) => {
      const runtime = new Runtime();
      const dict = new Dict(runtime);
      expectExactRollback(runtime, dict, steps, ([kind, key, value]) => dict[kind](key, value));
    }),
    { numRuns: 10 },
  );
});
