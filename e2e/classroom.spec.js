import { readFile } from 'node:fs/promises';
import { strToU8, zipSync } from 'fflate';
import jsQR from 'jsqr';
import Papa from 'papaparse';
import { expect, expectNoViolations, playgroundOn, test } from './playground.js';

const SAMPLE = 'examples/classroom/assignment.yaml';
const sampleHandIn = (name) => readFile(`examples/classroom/hand-ins/${name}`);

const field = (page, name) => page.getByRole('textbox', { name, exact: true });
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function enter(page, door) {
  await page.getByRole('banner').getByRole('button', { name: 'Classroom' }).click();
  await page.getByRole('button', { name: new RegExp(`^${door}`) }).click();
}

async function pick(page, button, files) {
  const chooser = page.waitForEvent('filechooser');
  await press(page, button);
  await (await chooser).setFiles(files);
}

async function dropSample(page, selector, name) {
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'dropped.json'));
      return transfer;
    },
    String(await sampleHandIn(name)),
  );
  await page.locator(selector).dispatchEvent('drop', { dataTransfer });
}

async function saved(page, button) {
  const download = page.waitForEvent('download');
  await press(page, button);
  const file = await download;
  return {
    name: file.suggestedFilename(),
    mimeType: 'text/plain',
    buffer: await readFile(await file.path()),
  };
}

/** What a camera would read from the QR code, as it is on the screen. */
async function scanned(page) {
  const png = await page.getByRole('img', { name: /QR code/ }).screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d');
      context.drawImage(image, 0, 0);
      const { data } = context.getImageData(0, 0, image.width, image.height);
      return { pixels: data, width: image.width, height: image.height };
    },
    [...png],
  );
  return jsQR(pixels, width, height)?.data;
}

/** A browser that knows nothing of the instructor's. */
async function strangerAt(browser, address, options) {
  const page = await (await browser.newContext({ locale: 'en-US', ...options })).newPage();
  await page.goto(address);
  return page;
}

async function answer(page, text, name) {
  await field(page, 'Your answer').fill(text);
  await press(page, 'Check');
  await field(page, 'Your name or student ID').fill(name);
}

test('from authoring, through students’ links and hand-ins, to the gradebook’s CSV', async ({
  page,
  app,
  browser,
}) => {
  await app.open('@seed 7', '@repeat 1..20 ZADD board ${rand(0,999)} user:${i}');
  await enter(page, 'Write');
  await expectNoViolations(page);
  await field(page, 'Assignment title').fill('Week 3');
  await press(page, 'New exercise from this scenario');
  await expect(field(page, 'Set-up')).toHaveValue(/^@repeat/);
  await field(page, 'Title').fill('Top three');
  await field(page, 'Task').fill('Read the best three of `board`.');
  await app.type('ZRANGE board 0 2 REV');
  await press(page, 'Use the line I typed');
  await expect(field(page, 'Check 1')).toHaveValue('reply: exact');
  await page.getByRole('checkbox', { name: 'Without these commands' }).check();
  await field(page, 'Check 6').fill('forbid: [KEYS, SORT]');
  await expectNoViolations(page);

  await page.reload();
  await expect(field(page, 'Solution')).toHaveValue('ZRANGE board 0 2 REV');
  await press(page, 'Keep the exercise');
  const yaml = await saved(page, 'Save');
  expect(String(yaml.buffer)).toMatch(/id: top-three[^]*- SORT[^]*solution: ZRANGE board 0 2 REV/);

  await press(page, 'Hand out');
  const link = await field(page, 'Students’ link').inputValue();
  expect(await scanned(page)).toBe(link);
  const sheet = await saved(page, 'Save the students’ file');
  await expectNoViolations(page);
  await press(page, 'Try it as a student');
  await expect(page.getByText('Read the best three')).toBeVisible();

  const right = await strangerAt(browser, link);
  await answer(right, 'ZREVRANGE board 0 2', '김하늘');
  await expect(right.locator('.verdict')).toContainText('That passes');
  await expect(right.getByRole('button', { name: 'Show a solution' })).toHaveCount(0);
  const handInLink = await field(right, 'Hand-in link').inputValue();
  await expectNoViolations(right);

  const wrong = await strangerAt(browser, link.split('#')[0]);
  await press(wrong, 'Classroom');
  await pick(wrong, 'Open an assignment file', sheet);
  await answer(wrong, 'ZRANGE board 0 2', '=1+1');
  await expect(wrong.locator('.verdict')).toContainText('The last reply: expected');
  const handInFile = await saved(wrong, 'Save as a file');

  const marker = await strangerAt(browser, link.split('#')[0], { viewport: page.viewportSize() });
  await enter(marker, 'Mark');
  await pick(marker, 'Open YAML', yaml);
  await expect(marker.getByRole('heading', { name: 'Week 3' })).toBeVisible();
  await field(marker, 'Or paste hand-in links').fill(`${handInLink}\n${handInLink.slice(0, -9)}`);
  await press(marker, 'Add links');
  const zip = zipSync({
    'Student_41_file_/renamed.dat': handInFile.buffer,
    '__MACOSX/._x': strToU8('x'),
  });
  await pick(marker, 'Choose files', {
    name: 'lms.zip',
    mimeType: 'application/zip',
    buffer: Buffer.from(zip),
  });
  await expect(marker.getByText('2 of 3 marked')).toBeVisible();
  await marker.getByText('Commonest failures').click();
  await expect(marker.getByRole('button', { name: /^1× Top three The last reply/ })).toBeVisible();

  await press(marker, '=1+1, Top three: failed');
  await expect(playgroundOn(marker).log.locator('.source').last()).toHaveText('ZRANGE board 0 2');
  await expectNoViolations(marker);

  const csv = String((await saved(marker, 'Save CSV')).buffer);
  expect(csv[0]).toBe('\ufeff');
  expect(Papa.parse(csv.trim()).data.map((row) => row.slice(0, 4))).toEqual([
    ['name', 'top-three', 'total', 'note'],
    ['김하늘', '1', '1', ''],
    ['', '', '', 'Damaged: it was cut short or altered.'],
    ["'=1+1", '0', '0', ''],
  ]);
});

test('a mistake is reported with its line, in Korean too, and no draft is lost', async ({
  page,
  app,
}) => {
  await page.goto('./');
  await enter(page, 'Write');
  await field(page, 'Assignment title').fill('Mine');
  const text = String(await readFile(SAMPLE)).replace('    hints:', '    hnts:');
  const line = text.split('\n').indexOf('    hnts:') + 1;
  await pick(page, 'Open', { name: 'a.yaml', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await expect(page.locator('.mistake')).toHaveText(`Line ${line}There is no field "hnts"`);
  await expectNoViolations(page);
  await app.button('한국어').click();
  await expect(page.locator('.mistake')).toContainText(`${line}번째 줄"hnts" 필드는`);
  await page.reload();
  await page.getByText('이전 초안').click();
  await page.getByRole('button', { name: /^Mine/ }).click();
  await expect(field(page, '과제 제목')).toHaveValue('Mine');
});

test('an author is warned when a pasted result would pass', async ({ page, app }) => {
  await app.open('SET price 10');
  await enter(page, 'Write');
  await press(page, 'New exercise from this scenario');
  await field(page, 'Solution').fill('INCR price');
  await press(page, 'Propose checks');
  await expect(page.locator('.caution')).toContainText('a pasted one would pass');
  await field(page, 'Set-up').fill('@repeat 1..1 SET price ${rand(1,999)}');
  await field(page, 'Solution').fill('@sleep 1');
  await expect(page.locator('.mistake')).toContainText('The solution can’t be run');
  await expect(page.locator('.caution')).toHaveCount(0);
});

test('a hand-in link shows its answers, and is marked once its assignment is open', async ({
  page,
  app,
}) => {
  await page.goto(`./${/#h1=\S+/.exec(await sampleHandIn('s1003-link.txt'))[0]}`);
  await expect(page.getByRole('region', { name: 'Attempt' })).toContainText('ZRANGE sales 0 2');
  await pick(page, 'Open YAML', SAMPLE);
  await expect(app.button('학생 s1003, Best sellers: failed')).toBeVisible();

  await dropSample(page, '.tray', 's1005-endless.json');
  await expect(app.button('s1005, Two more apples: endless')).toBeVisible();
  await page.reload();
  await expect(page.getByText('2 of 2 marked')).toBeVisible();
});

test('an assignment loads from a file on the same site, and fits a phone', async ({
  page,
  app,
  browser,
}) => {
  await page.goto('./');
  await enter(page, 'Hand out');
  await pick(page, 'Open YAML', SAMPLE);
  const sheet = await saved(page, 'Save the students’ file');
  await field(page, 'Its path on this site').fill('week/1.json');
  const link = await field(page, 'Students’ link').inputValue();
  expect(link).toMatch(/keyglass\/#assignment=week\/1.json$/);
  await app.button('Fill the screen').click();
  await expect(page.getByRole('dialog').getByRole('img')).toBeVisible();

  const student = await strangerAt(browser, 'about:blank', {
    viewport: { width: 390, height: 844 },
    serviceWorkers: 'block',
  });
  await student.route('**/keyglass/week/1.json', (route) => route.fulfill({ body: sheet.buffer }));
  await student.goto(link);
  await answer(student, 'ZREVRANGE sales 0 2', 's1');
  await expect(student.locator('.verdict')).toContainText('That passes');
  await expect(student.getByRole('button', { name: 'Share' })).toBeInViewport({ ratio: 1 });
});

test('a presentation steps through a command and on through the lines', async ({ page, app }) => {
  await app.open('ZADD board 1 ann', '# a comment', 'ZADD board 2 bob', 'ZCARD board');
  await enter(page, 'Present');
  const line = page.locator('.present-line');
  await expect(line).toContainText('ZCARD board(integer) 2');
  await expect(app.log).toBeHidden();
  await expect(app.prompt).toBeVisible();

  await page.keyboard.press('Home');
  await page.keyboard.press('Shift+ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(line).toContainText('ZADD board 2 bob');
  await expect(app.sentence).toContainText(/^1 of \d+/);
  await expect(line.locator('.reply')).toBeHidden();
  await expectNoViolations(page);

  const steps = Number(/of (\d+)/.exec(await app.sentence.locator('b').textContent())[1]);
  for (let step = 0; step < steps; step++) await page.keyboard.press('ArrowRight');
  await expect(line.locator('.reply')).toBeVisible();
  await page.keyboard.press('ArrowLeft');
  await expect(app.sentence).toContainText(`${steps} of ${steps}`);
  await page.keyboard.press('Escape');
  await expect(app.log).toBeVisible();
});

test('a closed assignment is found again, and its hand-in tells when it was made', async ({
  page,
  app,
}) => {
  await page.clock.setFixedTime('2026-03-02T09:30:00Z');
  await page.goto('./');
  await enter(page, 'Hand out');
  await pick(page, 'Open YAML', SAMPLE);
  await press(page, 'Try it as a student');
  await answer(page, 'ZREVRANGE sales 0 2', 's1');
  await expect(page.locator('.verdict')).toContainText('That passes');
  expect(JSON.parse(await app.download('Save as a file')).madeAt).toBe('2026-03-02T09:30:00.000Z');

  await page.getByRole('banner').getByRole('button', { name: 'Classroom' }).click();
  await page.getByRole('button', { name: /1 of 4 passed/ }).click();
  await expect(field(page, 'Your answer')).toHaveValue('ZREVRANGE sales 0 2');
});

test('a presentation shows the whole picture', async ({ page, app }) => {
  await page.goto('./');
  await enter(page, 'Present');
  await expect(app.log).toBeHidden();
  await expect(page.locator('.canvas .drawing')).toBeInViewport({ ratio: 1 });
});

for (const [title, last] of [
  ['A HyperLogLog turns dense', 'HyperLogLog'],
  ['Hit rate by policy', 'Hit rate over time'],
  ['A stream and its two groups', 'Stream'],
]) {
  test(`a presentation has room for “${title}”`, async ({ page, app }) => {
    await app.openLab(title);
    await enter(page, 'Present');
    await expect(app.log).toBeHidden();
    await expect(app.figure(last).locator('.drawing')).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.stage')).not.toContainText(/Press play|more in this node/);
  });
}

test('the sample’s QR code can be read, and a hand-in may be dropped anywhere', async ({
  page,
  app,
}) => {
  await app.open('SET mine 1');
  await enter(page, 'Hand out');
  await pick(page, 'Open YAML', SAMPLE);
  const link = await field(page, 'Students’ link').inputValue();
  expect(await scanned(page)).toBe(link);

  await press(page, 'Mark');
  await dropSample(page, '.stage', 's1001-right.json');
  await expect(page.getByText('1 of 1 marked')).toBeVisible();
  await expect(app.log.locator('.source')).toHaveText(['SET mine 1']);
});
