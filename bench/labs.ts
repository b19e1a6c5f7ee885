/** How long the labs take to work out their figures. They really run what they compare, so they have no target. */
import type { Page } from '@playwright/test';
import { type Site, untilPainted } from './browser.ts';
import { ms, row, table } from './report.ts';

type Change = [what: string, act: (page: Page) => Promise<unknown>, done: string];

const slide = (name: string, key: string) => (page: Page) =>
  page.getByRole('slider', { name }).press(key);

/** Each lab's title, what is there once it is complete, and a change to make in it. */
const LABS: [title: string, done: string, change: Change][] = [
  [
    'One condition, four ways',
    'text=/same \\d+ rows of 1,000/',
    ['100,000 rows', slide('Products', 'End'), 'text=/rows of 100,000/'],
  ],
  [
    'A category change in a pipeline',
    '.verdict',
    [
      'find a schedule',
      (page) => page.getByRole('button', { name: 'Find a schedule' }).click(),
      '.verdict[data-holds=false]',
    ],
  ],
  [
    'Two keys, two slots: CROSSSLOT',
    '.lab figure',
    ['a node more', slide('Nodes', 'ArrowRight'), '.lab figure'],
  ],
  [
    'KEYS, SCAN or an explicit DEL',
    '.lab figure',
    ['a smaller size', slide('Size', 'ArrowLeft'), '.lab figure'],
  ],
  [
    'Today’s popular products',
    '.lab figure',
    ['another weight', slide('Views', 'ArrowRight'), '.lab figure'],
  ],
  [
    'Hit rate by policy',
    '.lab figure',
    ['more samples', slide('Samples', 'ArrowRight'), '.lab figure'],
  ],
];

export async function labs(site: Site): Promise<void> {
  table('Labs', 'Lab', 'Opening', 'Change', 'Time');
  for (const [title, opened, [what, act, changed]] of LABS) {
    const page = await site.open('SET ready 1');
    const time = async (start: () => Promise<unknown>, done: string) =>
      (await untilPainted(page, () => start().then(() => page.locator(done).first().waitFor())))
        .last;
    await page.getByRole('button', { name: 'Labs', exact: true }).click();
    const opening = await time(() => page.getByRole('button', { name: title }).click(), opened);
    // What a lab goes on to work out for its chart must not count toward the change.
    await page.waitForTimeout(3000);
    row(title, ms(opening), what, ms(await time(() => act(page), changed)));
  }
}
