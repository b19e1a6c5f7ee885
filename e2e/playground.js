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

/** Every test also fails on an uncaught error, or on a request to another origin. */
export const test = base.extend({
  app: async ({ page, baseURL }, provide) => {
    const faults = [];
    page.on('pageerror', (error) => faults.push(error.message));
    page.on('request', (request) => {
      if (new URL(request.url()).origin !== new URL(baseURL).origin) faults.push(request.url());
    });
    await provide(playgroundOn(page));
    expect(faults).toEqual([]);
  },
});

export { expect };

export const labelsOf = (items) => items.evaluateAll((all) => all.map((item) => item.ariaLabel));
