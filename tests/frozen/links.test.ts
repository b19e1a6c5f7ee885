/** These links are out in the world. Entries may be added, and a reply may change only toward real Redis. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { encodeLink } from '../../src/scenario/link.ts';
import links from './links.json';
import { openFrozen } from './open.ts';

test.each(links)('$name opens as it always has', async ({ name: _name, link, ...frozen }) => {
  expect(await openFrozen(link)).toEqual(frozen);
});

test('any thirty commands in a row from the articles fit a link of 2,000 characters', () => {
  const lines = readFileSync('tests/cases/articles.redis', 'utf8')
    .split('\n')
    .filter((line) => /^[A-Z]/.test(line));
  const address = 'https://example.org/classes/keyglass/';
  const lengths = lines.map(
    (_, first) =>
      (
        address +
        encodeLink({ text: lines.slice(first, first + 30).join('\n'), view: {}, position: {} })
      ).length,
  );
  expect(Math.max(...lengths)).toBeLessThanOrEqual(2000);
});
