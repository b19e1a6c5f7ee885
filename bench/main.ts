/** `npm run bench [-- PART…]`. It prints Markdown, and exits with 1 if a target was missed. */
import { cpus } from 'node:os';
import { type Site, startSite } from './browser.ts';
import { commands } from './commands.ts';
import { grading } from './grading.ts';
import { labs } from './labs.ts';
import { page } from './page.ts';
import { pictures } from './pictures.ts';
import { play } from './play.ts';
import { missed } from './report.ts';

const inBrowser = (part: (site: Site) => Promise<void>) => async () => {
  const site = await startSite();
  await part(site).finally(() => site.close());
};

const PARTS: Record<string, () => Promise<void>> = {
  commands,
  play,
  grading,
  page: inBrowser(page),
  pictures: inBrowser(pictures),
  labs: inBrowser(labs),
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(PARTS, name));
if (unknown) {
  console.error(`There is no part called ${unknown}. The parts: ${Object.keys(PARTS).join(', ')}.`);
  process.exit(1);
}

console.log(`Node ${process.versions.node} on ${cpus().length} × ${cpus()[0].model}`);
for (const name of asked.length > 0 ? asked : Object.keys(PARTS)) await PARTS[name]();

console.log(missed.length > 0 ? '\nMissed:' : '\nEvery target was met.');
for (const line of missed) console.log(`- ${line}`);
process.exit(missed.length > 0 ? 1 : 0);
