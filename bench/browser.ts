/** The built site in Chromium, with a stopwatch inside the page. */
import { chromium, type Page } from '@playwright/test';
import { build, preview } from 'vite';
import { findBrowser } from '../scripts/find-browser.js';

const OUT_DIR = '.cache/bench/site';
/** A picture that has not changed for this long has settled. */
const QUIET_MS = 120;

/** Runs in the page. It is text, because the loader's additions to a function would not travel. */
const STOPWATCH = `
  window.watch = { began: 0, firstPainted: 0, painted: 0, echoes: [], longestTask: 0 };
  const afterPaint = (note) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => note(performance.now());
    port2.postMessage(0);
  });
  for (const type of ['keydown', 'pointerdown'])
    addEventListener(type, ({ timeStamp }) => {
      Object.assign(watch, { began: timeStamp, firstPainted: 0, painted: 0 });
      afterPaint((now) => watch.echoes.push(now - timeStamp));
    }, true);
  const isOfPicture = ({ target, attributeName }) =>
    (target.closest ? target : target.parentElement)?.closest('.canvas') ||
    (attributeName === 'class' && target.matches('.stage'));
  new MutationObserver((changes) => {
    if (changes.some(isOfPicture))
      afterPaint((now) => Object.assign(watch, { firstPainted: watch.firstPainted || now, painted: now }));
  }).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  watch.still = async () => {
    while (performance.now() < watch.painted + ${QUIET_MS})
      await new Promise((resolve) => setTimeout(resolve, ${QUIET_MS} / 2));
  };
  watch.settled = async () => {
    const isBusy = () => document.querySelector('[aria-busy=true]');
    while (!watch.painted || performance.now() < watch.painted + ${QUIET_MS} || isBusy()) {
      if (performance.now() > watch.began + 120000) throw new Error('The picture did not change');
      await new Promise((resolve) => setTimeout(resolve, ${QUIET_MS} / 2));
    }
    return { first: watch.firstPainted - watch.began, last: watch.painted - watch.began };
  };
  new PerformanceObserver((list) => {
    for (const { duration } of list.getEntries())
      watch.longestTask = Math.max(watch.longestTask, duration);
  }).observe({ type: 'longtask' });
`;

export async function startSite() {
  await build({ logLevel: 'error', build: { outDir: OUT_DIR } });
  const server = await preview({
    logLevel: 'error',
    build: { outDir: OUT_DIR },
    preview: { port: 0 },
  });
  const browser = await chromium.launch({ executablePath: findBrowser() });
  const address = server.resolvedUrls!.local[0];

  async function newPage(reducedMotion: 'reduce' | 'no-preference' = 'reduce'): Promise<Page> {
    for (const context of browser.contexts()) await context.close();
    const viewport = { width: 1366, height: 768 };
    const page = await browser.newPage({
      viewport,
      reducedMotion,
      locale: 'en-US',
      serviceWorkers: 'block',
    });
    page.setDefaultTimeout(120_000);
    await page.addInitScript(STOPWATCH);
    return page;
  }

  return {
    address,
    newPage,
    async open(text: string, motion?: 'no-preference'): Promise<Page> {
      const page = await newPage(motion);
      await page.goto(`${address}#run=${encodeURIComponent(text)}`);
      await page.getByRole('figure').first().waitFor();
      await page.waitForTimeout(500);
      return page;
    },
    async close() {
      await browser.close();
      await server.close();
    },
  };
}

export type Site = Awaited<ReturnType<typeof startSite>>;

/** From a key press or a click to the paint after the picture's first change and after its last, in milliseconds. */
export async function untilPainted(
  page: Page,
  act: () => Promise<unknown>,
): Promise<{ first: number; last: number }> {
  await act();
  return page.evaluate('watch.settled()');
}

/** The longest task on the main thread meanwhile. The browser reports none under 50 ms, which gives 0. */
export async function longestTask(page: Page, act: () => Promise<unknown>): Promise<number> {
  await page.evaluate('watch.longestTask = 0; watch.echoes = []');
  await act();
  await page.waitForTimeout(QUIET_MS);
  return page.evaluate('watch.longestTask');
}

/** The engine's heap and typed arrays, after a collection. */
export async function workerBytes(page: Page): Promise<number> {
  const browser = await page.context().browser()!.newBrowserCDPSession();
  const { targetInfos } = await browser.send('Target.getTargets');
  const { targetId } = targetInfos.find(({ type }) => type === 'worker')!;
  const { sessionId } = await browser.send('Target.attachToTarget', { targetId, flatten: false });
  let asked = 0;
  function ask(method: string): Promise<Record<string, number>> {
    const id = ++asked;
    return new Promise((resolve) => {
      browser.on('Target.receivedMessageFromTarget', ({ message }) => {
        const answer = JSON.parse(message);
        if (answer.id === id) resolve(answer.result);
      });
      void browser.send('Target.sendMessageToTarget', {
        sessionId,
        message: JSON.stringify({ id, method }),
      });
    });
  }
  await ask('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await ask('Runtime.getHeapUsage');
  return usedSize + backingStorageSize;
}
