import { CliError } from './cli-error.ts';
import './lua-file.ts';
import { resp } from './resp.ts';
import { run } from './run.ts';

const SUBCOMMANDS: Record<string, (args: string[]) => Promise<void>> = { run, resp };

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', () => process.exit());

const [name, ...args] = process.argv.slice(2);
try {
  if (!Object.hasOwn(SUBCOMMANDS, name))
    throw new CliError(`Usage: keyglass ${Object.keys(SUBCOMMANDS).join('|')} …`);
  await SUBCOMMANDS[name](args);
} catch (error) {
  if (!(error instanceof CliError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
