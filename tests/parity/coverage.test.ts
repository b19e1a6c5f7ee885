import { expect, test } from 'vitest';
import { COMMANDS } from '../../src/engine/commands/table.ts';
import { caseFiles, caseTrials } from './cases.ts';

const GROUPS = ['string', 'bitmap', 'list', 'set', 'sorted-set', 'geo', 'hyperloglog'];
const dataCommands = COMMANDS.filter(
  ({ name, group }) => GROUPS.includes(group) && !name.endsWith('SCAN'),
);

const lines = caseFiles()
  .flatMap(caseTrials)
  .flatMap(({ steps }) => steps.flatMap((step) => ('argv' in step ? [step.argv] : [])));

test.each(dataCommands)('the cases use $name with each of its keywords', ({ name, syntax }) => {
  const used = new Set(lines.filter(([first]) => first === name).flat());
  const keywords = [name, ...(syntax.match(/\b[A-Z][A-Z\d]*\b/g) ?? [])];
  expect(keywords.filter((keyword) => !used.has(keyword))).toEqual([]);
});
