import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectExactRollback } from '../../../tests/rollback.ts';
import { Runtime } from '../runtime/runtime.ts';
import { Timetable } from './timetable.ts';

const change = fc.tuple(fc.nat(25).map(String), fc.oneof(fc.nat(8), fc.constant(Infinity)));
const changes = fc.array(change, { size: 'max', maxLength: 120 });

test('gives up its names by deadline, and among equals in the order set', () => {
  const property = fc.property(changes, (list) => {
    const timetable = new Timetable(new Runtime());
    const model = new Map();
    for (const [name, deadline] of list) {
      timetable.set(name, deadline);
      if (model.get(name) !== deadline) model.delete(name);
      if (deadline !== Infinity) model.set(name, deadline);
    }
    const drained = [];
    for (; timetable.size > 0; timetable.remove(timetable.first))
      drained.push([timetable.first, timetable.earliest]);
    expect(drained).toEqual([...model].sort(([, a], [, b]) => a - b));
  });
  fc.assert(property);
});

test('rolls back exactly', () => {
  const runtime = new Runtime();
  const timetable = new Timetable(runtime);
  const list = fc.sample(change, 200);
  expectExactRollback(runtime, timetable, list, ([name, deadline]) =>
    timetable.set(name, deadline),
  );
});
