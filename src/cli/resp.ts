/** `keyglass resp --port N`: serves the engine to ordinary Redis clients. */
import { onPort, readOptions } from './options.ts';
import { listen, LOOPBACK } from './resp/listener.ts';

const USAGE = `Usage: keyglass resp [--port N], or in a checkout: npm run resp -- [--port N]
Serves the engine over RESP2 and RESP3 on ${LOOPBACK}. The default port is 6379, and 0 takes any free one.`;

const OPTIONS = { port: { type: 'string', default: '6379' }, help: { type: 'boolean' } } as const;

export async function resp(args: string[]): Promise<void> {
  const { port, help } = readOptions(args, OPTIONS, USAGE).values;
  if (help) return console.log(USAGE);
  const listener = await onPort(port, (number) => listen(number, console.warn));
  console.log(
    `Keyglass is ready on ${LOOPBACK}:${listener.port}. Try: redis-cli -p ${listener.port}`,
  );
  console.log('Data is kept in memory only. Press Ctrl+C to stop.');
}
