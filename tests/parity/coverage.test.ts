import { expect, test } from 'vitest';
import { dataCommands } from '../../src/engine/commands/data/index.ts';
import { caseFiles, caseTrials } from './cases.ts';

const lines = caseFiles()
  .flatMap(caseTrials)
  .flatMap(({ steps }) => steps.flatMap((step) => ('argv' in step ? [step.argv] : [])));

test.each(dataCommands)('the cases use $name with each of its keywords', ({ name, syntax }) => {
  const used = new Set(lines.filter(([first]) => first === name).flat());
  const keywords = [name, ...(syntax.match(/\b[A-Z][A-Z\d]*\b/g) ?? [])];
  expect(keywords.filter((keyword) => !used.has(keyword))).toEqual([]);
});
