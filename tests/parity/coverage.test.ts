import { expect, test } from 'vitest';
import { COMMANDS, findCommand } from '../../src/engine/commands/table.ts';
import { caseFiles, caseTrials } from './cases.ts';

const GROUPS = ['string', 'bitmap', 'list', 'set', 'sorted-set', 'geo', 'hyperloglog', 'stream'];
const dataCommands = COMMANDS.filter(
  ({ name, group }) => GROUPS.includes(group) && !/(SCAN| HELP)$/.test(name),
);

const lines = caseFiles()
  .flatMap(caseTrials)
  .flatMap(({ steps }) => steps.flatMap((step) => ('argv' in step ? [step.argv] : [])));

test.each(dataCommands)('the cases use $name with each of its keywords', ({ name, syntax }) => {
  const used = new Set(lines.filter((argv) => findCommand(argv)?.name === name).flat());
  const keywords = [...name.split(' '), ...(syntax.match(/\b[A-Z][A-Z\d-]*\b/g) ?? [])];
  expect(keywords.filter((keyword) => !used.has(keyword))).toEqual([]);
});
