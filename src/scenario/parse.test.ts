import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIVES } from './directives.ts';
import { parseScenario } from './parse.ts';
import { describeProblem } from './problems.ts';
import { Recorder } from './recorder.ts';

// oxfmt-ignore
const OPERANDS = [
  'A', 'B', 'x', '=', '1', '-1', '3', '1..3', '3..1', '1e99', '61s', '9999999999999d', '2026-13-40T00:00:00Z',
  '${x}', '${i}', '${rand(1,3)}', '${', '<<LUA', '<<CSV', '"', "'", '"\\xff"', '\0', '한', 'race', 'constructor', '__proto__',
  'SET', 'GET', 'BLPOP', 'MULTI', 'EXEC', 'EVAL',
];
const head = fc.constantFrom(...Object.keys(DIRECTIVES), 'LUA', 'CSV', '@', '#', ...OPERANDS);
const line = fc.oneof(
  {
    weight: 9,
    arbitrary: fc
      .tuple(head, fc.array(fc.constantFrom(...OPERANDS), { maxLength: 4 }))
      .map((words) => words.flat().join(' ')),
  },
  { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 12 }) },
);

test('any text is cut into lines that each run, or else say why not', async () => {
  let problems = 0;
  await fc.assert(
    fc.asyncProperty(fc.array(line, { maxLength: 12 }), async (lines) => {
      const text = lines.join('\n');
      const recorder = new Recorder();
      for (const statement of parseScenario(text)) {
        expect(text.split('\n')[statement.line - 1]).toContain(statement.source.split('\n')[0]);
        const { problem } = await recorder.record(statement);
        problems += problem ? 1 : 0;
        expect(problem ? describeProblem(problem) : 'ran').toMatch(/^(?!.*undefined).+/);
      }
    }),
    { numRuns: 600 },
  );
  expect(problems).toBeGreaterThan(100);
});
