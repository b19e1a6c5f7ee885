import { gzipSync } from 'node:zlib';

export const FIRST_LOAD_LIMIT = 200_000;

/**
 * The gzipped bytes that it takes to answer a command and draw its picture. What the page fetches
 * afterwards is held back, so it can't be counted by chance, and can't be leant on either.
 */
export async function firstLoadBytes(page, address, figureName) {
  let bytes = 0;
  await page.context().route('**', async (route) => {
    if (/\/(fonts|paste)-[^/]*$/.test(route.request().url())) return;
    const response = await route.fetch();
    bytes += gzipSync(await response.body()).length;
    await route.fulfill({ response });
  });
  await page.goto(address);
  await page.getByRole('figure', { name: figureName }).waitFor();
  return bytes;
}
