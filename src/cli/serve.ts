/** `keyglass [--port N]`: serves the built site. */
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';
import { onPort, readOptions } from './options.ts';

const USAGE = `Usage: keyglass [--port N] [--host ADDRESS]   serves the playground
       keyglass run FILE                      runs a scenario and prints its replies
       keyglass resp [--port N]               serves the engine to Redis clients
       keyglass grade EXERCISES HAND-INS...   marks hand-ins and prints CSV

The playground's default is port 8379 on 127.0.0.1. With --host 0.0.0.0, a class on the same
network can open it. Each subcommand has its own --help.`;

const OPTIONS = {
  port: { type: 'string', default: '8379' },
  host: { type: 'string', default: '127.0.0.1' },
  help: { type: 'boolean', short: 'h' },
} as const;

/** Beside `lib/`, which this file is built into. */
const SITE = fileURLToPath(new URL(/* @vite-ignore */ '../dist', import.meta.url));

export async function serve(args: string[]): Promise<void> {
  const { port, host, help } = readOptions(args, OPTIONS, USAGE).values;
  if (help) return console.log(USAGE);

  const server = createServer(sirv(SITE, { etag: true }));
  await onPort(port, (number) => once(server.listen(number, host), 'listening'));
  console.log(`Keyglass is ready at http://${host}:${(server.address() as AddressInfo).port}/`);
  console.log('Press Ctrl+C to stop.');
}
