#!/usr/bin/env node
import { CliError } from './cli-error.ts';
import { grade } from './grade.ts';
import './whole-engine.ts';
import { resp } from './resp.ts';
import { run } from './run.ts';
import { serve } from './serve.ts';

const SUBCOMMANDS: Record<string, (args: string[]) => Promise<void>> = { run, resp, grade };

// A reader such as `head` may close the pipe early, which is no fault.
process.stdout.on('error', () => process.exit());

const [name, ...args] = process.argv.slice(2);
try {
  if (Object.hasOwn(SUBCOMMANDS, name)) await SUBCOMMANDS[name](args);
  else await serve(process.argv.slice(2));
} catch (error) {
  if (!(error instanceof CliError)) throw error;
  console.error(error.message);
  process.exitCode = 1;
}
