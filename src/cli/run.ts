/** `keyglass run FILE`: prints a scenario's replies as `redis-cli --no-raw` would. */
import { readFile } from 'node:fs/promises';
import { formatReply } from '../engine/protocol/cli-format.ts';
import { parseScenario } from '../scenario/parse.ts';
import { readScenarioFile, type Refusal } from '../scenario/reading.ts';
import { Runner } from '../scenario/runner.ts';
import { LineError } from '../scenario/statement.ts';
import { CliError } from './cli-error.ts';

const USAGE = 'Usage: npm run -s play -- FILE\nRuns a scenario and prints its replies.';
const REFUSALS: Record<Refusal, string> = {
  'not-utf-8': 'this file is not UTF-8 text. Save it as UTF-8 and try again.',
  'too-large': 'this file is over the limit of 10 MB.',
};
const FLUSH_AT = 64 * 1024;

async function readScenario(path: string): Promise<string> {
  const bytes = await readFile(path).catch((error: Error) => {
    throw new CliError(`${path}: ${error.message}`);
  });
  const result = readScenarioFile(bytes);
  if (typeof result === 'string') throw new CliError(`${path}: ${REFUSALS[result]}`);
  return result.text;
}

export async function run(args: string[]): Promise<void> {
  if (args[0] === '--help') return console.log(USAGE);
  if (args.length !== 1) throw new CliError(USAGE);
  const [path] = args;
  const statements = [...parseScenario(await readScenario(path))];

  let output = '';
  const runner = new Runner({
    reply(reply, { client }) {
      output += `${formatReply(reply, { protocol: client.protocol })}\n`;
      if (output.length < FLUSH_AT) return;
      process.stdout.write(output);
      output = '';
    },
  });

  // A line that can't even be parsed fails the file before anything has run.
  const unreadable = statements.find(({ action }) => action.kind === 'invalid');
  try {
    for (const statement of unreadable ? [unreadable] : statements) await runner.run(statement);
  } catch (error) {
    throw error instanceof LineError ? new CliError(`${path}: ${error.message}`) : error;
  } finally {
    process.stdout.write(output);
  }
}
