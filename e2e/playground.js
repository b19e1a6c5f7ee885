import { readFileSync } from 'node:fs';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

/** The page as a learner meets it, by its accessible names. */
export function playgroundOn(page) {
  const prompt = page.getByRole('textbox', { name: 'Command', exact: true });
  const log = page.getByRole('log', { name: 'Replies' });
  return {
    prompt,
    log,
    button: (name) => page.getByRole('button', { name, exact: true }),
    figure: (name) => page.getByRole('figure', { name, exact: true }),
    lastReply: log.locator('.reply').last(),
    sentence: page.locator('.sentence'),

    async open(...lines) {
      await page.goto(`./#run=${encodeURIComponent(lines.join('\n'))}`);
      await expect(page.locator('time')).toContainText('20');
    },

    async openLab(title) {
      await page.goto('./');
      await this.button('Labs').click();
      await this.button(title).click();
    },

    /** Shares the scenario, and opens the link in a browser that knows nothing of it. */
    async sendToFriend() {
      await this.button('Share').click();
      const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
      const context = await page
        .context()
        .browser()
        .newContext({ viewport: page.viewportSize(), locale: 'en-US' });
      const friendsPage = await context.newPage();
      await friendsPage.goto(link);
      return { ...playgroundOn(friendsPage), page: friendsPage, link };
    },

    /** Presses a button, and gives the text of the file that it saves. */
    async download(name) {
      const download = page.waitForEvent('download');
      await this.button(name).click();
      return readFileSync(await (await download).path(), 'utf8');
    },

    async type(...lines) {
      for (const line of lines) {
        await prompt.fill(line);
        await prompt.press('Enter');
        await expect(log.locator('.source').last()).toHaveText(line);
      }
    },

    /** Sends a line, and gives its printed reply. */
    async ask(line) {
      await this.type(line);
      return this.lastReply.textContent();
    },
  };
}

/** Every test also fails on an uncaught error, a breach of the page's policy, or a request to another origin. */
export const test = base.extend({
  app: async ({ page, baseURL }, provide) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(baseURL).origin) faults.push(request.url());
    });
    page.on('console', (message) => {
      if (message.text().includes('Content Security Policy')) faults.push(message.text());
    });
    await provide(playgroundOn(page));
    // A handler that is still fetching would fail the test when the page closes under it.
    await page.unrouteAll({ behavior: 'ignoreErrors' });
    expect(faults).toEqual([]);
  },
});

export { expect };

export const labelsOf = (items) => items.evaluateAll((all) => all.map((item) => item.ariaLabel));

export async function expectNoViolations(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(
    violations.map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`),
  ).toEqual([]);
}

/** As a browser does for a frame from another site, or with cookies turned off. */
export const blockStorage = (page) =>
  page.addInitScript(() => {
    for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
      Object.defineProperty(window, name, {
        get() {
          throw new DOMException('Access is denied', 'SecurityError');
        },
      });
    }
  });
