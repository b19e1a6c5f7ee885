import { expect } from 'vitest';
import { snapshot } from './snapshot.ts';

/**
 * Applies each operation, and shows that the journal can return to the state before every one of
 * them, and then come forward again, with not a byte or a pointer different.
 */
export function expectExactRollback(runtime, subject, operations, apply) {
  const { journal } = runtime;
  journal.start();
  const history = [[journal.position, snapshot(subject)]];
  for (const operation of operations) {
    apply(operation);
    history.push([journal.position, snapshot(subject)]);
  }
  for (const [position, state] of [...history.toReversed(), ...history]) {
    journal.moveTo(position);
    expect(snapshot(subject)).toBe(state);
  }
}
