import { gzipSync } from 'node:zlib';

export const FIRST_LOAD_LIMIT = 200_000;

/**
 * The gzipped bytes that it takes to answer a command and draw its picture. What the page fetches
 * afterwards is held back, so it can't be counted by chance, and can't be leant on either.
 */
export async function firstLoadBytes(page, address, figureName) {
  const requested = [];
  await page.context().route('**', async (route) => {
    const url = route.request().url();
    if (/\/(fonts|paste|reading)-[^/]*$/.test(url)) return;
    requested.push(url);
    await route.continue();
  });
  await page.goto(address);
  await page.getByRole('figure', { name: figureName }).waitFor();

  // Weighed afterwards, so that a file still on its way counts too.
  const sizes = requested.map(async (url) => {
    const response = await page.request.get(url);
    return gzipSync(await response.body()).length;
  });
  return (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0);
}
