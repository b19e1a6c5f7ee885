import { expect, test } from 'vitest';
import { COMMANDS } from '../../../../engine/commands/table.ts';
import { translateComplexity } from './complexity.ts';

test('no complexity keeps an English word', () => {
  const translated = COMMANDS.map(({ complexity }) => translateComplexity(complexity));
  expect(translated.filter((text) => /[a-z]{2}/.test(text.replaceAll('log', '')))).toEqual([]);
  expect(translateComplexity('O(log N) for each member')).toBe('멤버마다 O(log N)');
});
