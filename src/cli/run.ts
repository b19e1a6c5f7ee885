/** `keyglass run FILE`: prints a scenario's replies as `redis-cli --no-raw` would. */
import { readFile } from 'node:fs/promises';
import { LONGEST_SILENCE_MS } from '../scenario/pulse.ts';
import { readScenarioFile, type Refusal } from '../scenario/reading.ts';
import { CliError, unreadable } from './cli-error.ts';
import type { News } from './run-thread.ts';
import { isOutOfMemory, startThread } from './threads.ts';

const USAGE =
  'Usage: keyglass run FILE, or in a checkout: npm run -s play -- FILE\nRuns a scenario and prints its replies.';
const REFUSALS: Record<Refusal, string> = {
  'not-utf-8': 'this file is not UTF-8 text. Save it as UTF-8 and try again.',
  'too-large': 'this file is over the limit of 10 MB.',
};
const HUNG = `Stopped after ${LONGEST_SILENCE_MS / 1000} s without progress. One very slow command, such as KEYS with a huge pattern, can cause this`;
const TICK_MS = 1000;

async function readScenario(path: string): Promise<string> {
  const bytes = await readFile(path).catch(unreadable(path));
  const result = readScenarioFile(bytes);
  if (typeof result === 'string') throw new CliError(`${path}: ${REFUSALS[result]}`);
  return result.text;
}

/** Prints the replies as they come, and gives what kept the scenario from its end, if anything did. */
function play(text: string): Promise<string | undefined> {
  const thread = startThread('run', { workerData: text });
  let line: number | undefined;
  // In ticks and not by the clock, so that a slow reader or a suspended process is no silence.
  let silentFor = 0;
  let timer: NodeJS.Timeout;

  return new Promise<string | undefined>((resolve, reject) => {
    timer = setInterval(() => {
      if (line === undefined || (silentFor += TICK_MS) < LONGEST_SILENCE_MS) return;
      resolve(`line ${line}: ${HUNG}`);
    }, TICK_MS);
    thread.on('message', (news: News) => {
      silentFor = 0;
      line = news.line;
      if (news.output) process.stdout.write(news.output);
      if (news.ending) resolve(news.ending.problem);
    });
    thread.on('error', (error) =>
      isOutOfMemory(error) ? resolve(`line ${line}: Keyglass ran out of memory`) : reject(error),
    );
  }).finally(() => {
    clearInterval(timer);
    void thread.terminate();
  });
}

export async function run(args: string[]): Promise<void> {
  if (args[0] === '--help') return console.log(USAGE);
  if (args.length !== 1) throw new CliError(USAGE);
  const [path] = args;
  const problem = await play(await readScenario(path));
  if (problem) throw new CliError(`${path}: ${problem}`);
}
