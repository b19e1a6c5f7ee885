import { expect, test } from 'vitest';
import { linesAfter, PROBE_END, PROBE_START } from './answer.ts';

test('lines typed after a failed probe belong to the answer, and the probe does not', () => {
  const scenario = `@seed 4\nSET a 1\nINCR a\n${PROBE_START}GET a\n${PROBE_END}INCR b\n`;
  expect(linesAfter('@seed 1\nSET a 1\n', scenario)).toBe('INCR a\nINCR b');
});
