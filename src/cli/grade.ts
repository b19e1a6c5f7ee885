/** `keyglass grade`: marks hand-ins, reviews an assignment, or makes the students' copy of one. */
import { readdir, readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { describeCause, Mistake, readAssignment, textOf } from '../classroom/file.ts';
import { inLanguage, type Assignment } from '../classroom/format.ts';
import { commonFailures, type Entry, markAll } from '../classroom/gradebook.ts';
import { GRADEBOOK_WORDS, gradebookCsv } from '../classroom/gradebook-csv.ts';
import { isClutter, type Received } from '../classroom/inbox.ts';
import { sheets } from '../classroom/sheet.ts';
import type { Instructor, Remark } from '../worker/instructor.ts';
import { judgeOf, receiveFile, receiveLinks, reviewText } from '../worker/marking.ts';
import type { Ask } from '../worker/watchdog.ts';
import { CliError, unreadable } from './cli-error.ts';
import { withInstructor } from './instructor.ts';
import { readOptions } from './options.ts';

const USAGE = `Usage: keyglass grade EXERCISES HAND-INS…, or in a checkout: npm run -s grade -- …
Marks hand-ins by running them, and prints CSV. EXERCISES is the assignment's YAML file. A hand-in
is a file, a folder, a zip, a link, or a text or web page with links in it.

  --review         only check EXERCISES, and name each mistake's line
  --student-file   print the students' file, which has no solutions
  --link ADDRESS   print the students' link, for the Keyglass at that address
  --patience N     stop an answer that hangs after N seconds; the default is 15`;
const FAILURES_SHOWN = 5;

const OPTIONS = {
  review: { type: 'boolean' },
  'student-file': { type: 'boolean' },
  link: { type: 'string' },
  patience: { type: 'string' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Marks from a broken assignment would be wrong, so every use starts with a review. */
async function reviewed(ask: Ask<Instructor>, path: string, warns: boolean): Promise<Assignment> {
  const place = ({ line, cause }: Remark) => `${path}: line ${line}: ${describeCause(cause)}`;
  let text: string;
  try {
    text = textOf(await readFile(path).catch(unreadable(path)));
  } catch (error) {
    throw error instanceof Mistake ? new CliError(place(error)) : error;
  }
  const { mistakes, warnings } = await reviewText(ask, text);
  if (mistakes.length > 0) throw new CliError(mistakes.map(place).join('\n'));
  if (warns) for (const warning of warnings) console.error(`warning: ${place(warning)}`);
  return readAssignment(text).assignment;
}

async function* gather(ask: Ask<Instructor>, path: string): AsyncGenerator<Received> {
  if ((await stat(path).catch(unreadable(path))).isDirectory()) {
    for (const name of (await readdir(path)).sort())
      if (!isClutter(name)) yield* gather(ask, join(path, name));
  } else yield* await receiveFile(ask, path, await readFile(path).catch(unreadable(path)));
}

function summarise({ exercises }: Assignment, entries: Entry[]): void {
  const marked = entries.filter(({ marks }) => marks).length;
  console.error(`Marked ${marked} of ${entries.length} hand-ins.`);
  for (const { exercise, entries: failed } of commonFailures(entries).slice(0, FAILURES_SHOWN)) {
    const flaw = GRADEBOOK_WORDS.flaw(failed[0].marks![exercise].failure!);
    // A student's own text is in it, which must not drive the terminal.
    console.error(`${failed.length} × ${exercises[exercise].id}: ${flaw.replace(/\p{Cc}/gu, ' ')}`);
  }
}

async function mark(
  ask: Ask<Instructor>,
  assignment: Assignment,
  handIns: string[],
): Promise<void> {
  const received: Received[] = [];
  for (const each of handIns) {
    if (/#h\d+=/.test(each)) received.push(...(await receiveLinks(ask, each)));
    else for await (const one of gather(ask, each)) received.push(one);
  }
  const entries: Entry[] = [];
  for await (const entry of markAll(assignment, received, judgeOf(ask, assignment))) {
    entries.push(entry);
    if (process.stderr.isTTY) process.stderr.write(`${entries.length} of ${received.length}\r`);
  }
  process.stdout.write(gradebookCsv(assignment, entries));
  summarise(assignment, entries);
}

export async function grade(args: string[]): Promise<void> {
  const { values, positionals } = readOptions(args, OPTIONS, USAGE, true);
  if (values.help) return console.log(USAGE);
  const [path, ...handIns] = positionals;
  const { review, link, 'student-file': wantsFile, patience } = values;
  const jobs = [handIns.length > 0, review, wantsFile, link].filter(Boolean);
  if (!path || jobs.length !== 1) throw new CliError(USAGE);
  if (link && !/^https?:\/\/\S+$/.test(link))
    throw new CliError(
      `--link takes an address that starts with https:// or http://, not "${link}".`,
    );
  if (patience !== undefined && !(Number(patience) > 0 && Number(patience) <= 86_400))
    throw new CliError(`--patience takes a number of seconds up to 86400, not "${patience}".`);

  await withInstructor(
    async (ask) => {
      const assignment = await reviewed(ask, path, handIns.length === 0);
      const { title, exercises } = assignment;
      if (handIns.length > 0) return mark(ask, assignment, handIns);
      if (review)
        return console.log(
          `No mistakes in “${inLanguage(title, 'en')}”. Exercises: ${exercises.length}.`,
        );
      const sheet = await ask((instructor) => instructor.sheet(assignment));
      process.stdout.write(
        link ? `${link.split('#')[0]}${sheets.toFragment(sheet)}\n` : sheets.toFile(sheet),
      );
    },
    patience === undefined ? undefined : Number(patience) * 1000,
  );
}
