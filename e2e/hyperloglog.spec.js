import { expect, expectNoViolations, labelsOf, test } from './playground.js';

test('the hash leads to the register and the rank that the opcodes hold', async ({ page, app }) => {
  await app.open('PFADD h bob carol', 'PFADD h alice');
  const figure = app.figure('HyperLogLog');
  await expect(figure).toContainText('“alice” raises register');
  const [hash] = await labelsOf(figure.getByRole('img', { name: /^Its 64-bit hash/ }));
  const [, zeros, index] = /1(0*)([01]{14})$/.exec(hash);
  const register = parseInt(index, 2).toLocaleString('en');
  const rank = zeros.length + 1;
  await expect(figure.getByRole('img', { name: `Register ${register}: ${rank}` })).toBeVisible();
  const runs = await labelsOf(figure.getByRole('img', { name: /^(VAL|X?ZERO)/ }));
  expect(runs).toContain(`VAL: 1 register of ${rank}, from ${register}`);
  await expectNoViolations(page);

  const spelt = runs.map((run) => {
    const [, name, length, held] = /^(\w+): (\d+) registers? of (\d+)/.exec(run.replace(',', ''));
    return { VAL: `v:${held},${length}`, ZERO: `z:${length}`, XZERO: `Z:${length}` }[name];
  });
  expect(await app.ask('PFDEBUG DECODE h')).toBe(`"${spelt.join(' ')}"`);
});

test('a preview changes nothing, and the steps go from hash to register', async ({ page, app }) => {
  await app.open('PFADD h bob');
  await app.prompt.fill('PFADD h alice');
  await expect(app.figure('HyperLogLog')).toContainText('raises register 1,341 from 0 to 6');
  expect(await app.ask('PFCOUNT h')).toBe('(integer) 1');

  await app.type('PFADD h alice');
  const slider = page.getByRole('slider', { name: 'Step' });
  await slider.fill('3');
  await expect(app.sentence).toContainText('after 5 zeros, so the rank is 6');
  await expect(page.getByRole('img', { name: 'Register 1,341: 0' })).toBeVisible();
  await slider.fill('5');
  await expect(page.getByRole('img', { name: 'Register 1,341: 6' })).toBeVisible();
  await app.button('한국어').click();
  await expect(app.sentence).toContainText('1,341번 레지스터를 올립니다');
});

test('the promotion gives its rule, and the estimate drawn is that of PFCOUNT', async ({
  page,
  app,
}) => {
  await app.openLab('A HyperLogLog turns dense');
  await expect(page.getByRole('note')).toContainText(
    '3,001 bytes, and hll-sparse-max-bytes allows 3,000',
  );
  const figure = app.figure('HyperLogLog');
  await expect(figure).toContainText('Dense: six bits each');
  const [drawn] = await labelsOf(figure.getByRole('img', { name: /^Estimate/ }));
  expect(await app.ask('PFCOUNT visitors')).toBe(`(integer) ${drawn.replaceAll(/\D/g, '')}`);
});
