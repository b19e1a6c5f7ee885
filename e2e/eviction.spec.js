import { expect, expectNoViolations, labelsOf, test } from './playground.js';

const FULL = [
  'SET old 1',
  '@wait 30s',
  'SET newer 1',
  '@wait 20s',
  'CONFIG SET maxmemory 700270 maxmemory-policy allkeys-lru',
  `SET newest ${'x'.repeat(30)}`,
];

async function ratesIn(app) {
  const labels = await labelsOf(app.figure('Hit rate by policy').getByRole('img'));
  return Object.fromEntries(
    labels.map((label) => [label.split(':')[0], parseFloat(label.split(':')[1])]),
  );
}

test('a preview shows the sample and the victim, and only Enter evicts', async ({ page, app }) => {
  await app.open(...FULL);
  await app.prompt.fill('GET newer ');
  const figure = app.figure('Eviction');
  await expect(figure).toContainText('The victim is “old”');
  const sample = await labelsOf(figure.getByRole('group', { name: 'The sample' }).getByRole('img'));
  expect(sample.toSorted()).toEqual(['newer: 20s', 'newest: 0s', 'old: 50s, victim']);
  await app.prompt.fill('');
  await expect(figure).toBeHidden();

  expect(await app.ask('GET old')).toBe('(nil)');
  await expect(figure).toContainText('1 evicted so far');
  await expectNoViolations(page);
  const slider = page.getByRole('slider', { name: 'Step' });
  await slider.fill('1');
  await expect(app.sentence).toContainText('Look at 3 keys');
  await expect(figure).toContainText('0 evicted so far');
  await slider.fill('3');
  await expect(app.sentence).toContainText('“old”, whose idle time was 50s');
  await app.button('한국어').click();
  await expect(app.sentence).toContainText('“old” 키를 고릅니다');
});

test('a refusal is drawn with the memory that INFO gives', async ({ app }) => {
  await app.openLab('Nothing left to evict');
  const figure = app.figure('Eviction');
  await expect(figure).toContainText('the command is refused');
  const [drawn] = await labelsOf(figure.getByRole('img', { name: /^used_memory/ }));
  const [used] = drawn.replaceAll(',', '').match(/\d+/);
  expect(await app.ask('INFO memory')).toContain(`used_memory:${used}`);
});

test('the lab ranks the policies, and its controls rewrite the scenario', async ({ page, app }) => {
  await app.openLab('Hit rate by policy');
  await expect(app.figure('Hit rate over time').getByRole('img')).toHaveCount(7);
  const rates = await ratesIn(app);
  expect(rates['allkeys-lfu']).toBeGreaterThan(rates['exact LRU']);
  expect(rates['exact LRU'] - rates['allkeys-lru']).toBeLessThan(1.5);
  expect(rates['allkeys-lru']).toBeGreaterThan(rates['allkeys-random'] + 3);
  await expectNoViolations(page);

  // A sample of one is no better than chance.
  await page.getByRole('slider', { name: 'Samples' }).fill('0');
  await expect(app.log).toContainText('@set samples 1');
  await expect
    .poll(async () => (await ratesIn(app))['allkeys-lru'])
    .toBeLessThan(rates['allkeys-random'] + 1);
  expect((await ratesIn(app))['exact LRU']).toBe(rates['exact LRU']);

  await app.button('Tastes change').click();
  await expect.poll(async () => (await ratesIn(app)).noeviction).toBeLessThan(40);
});

test('a command with more steps than the trace lists still owns up to its samples', async ({
  app,
}) => {
  await app.open(
    '@repeat 1..20000 SET k:${i} v',
    'CONFIG SET maxmemory 1500000 maxmemory-policy allkeys-lru',
  );
  const figure = app.figure('Eviction');
  await expect(figure).toContainText('6,860 keys had to go');
  await expect(figure).toContainText('This command took 6,860 samples');
  await expect(figure).toContainText('all tie, at 0s');
});

test('what the pool keeps from an earlier policy is starred and explained', async ({ app }) => {
  await app.open(
    ...FULL,
    'GET newest',
    'CONFIG SET maxmemory-policy allkeys-lfu',
    '@show newer eviction',
  );
  const figure = app.figure('Eviction');
  const pool = figure.getByRole('group', { name: /^The pool/ });
  await expect(pool.getByRole('img', { name: 'newer: 20s*' })).toBeVisible();
  await expect(figure).toContainText('* marks idle time noted under an earlier policy');
});
