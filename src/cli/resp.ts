/** `keyglass resp --port N`: serves the engine to ordinary Redis clients. */
import { parseArgs } from 'node:util';
import { CliError } from './cli-error.ts';
import { listen, LOOPBACK } from './resp/listener.ts';

const USAGE = `Usage: npm run resp -- [--port N]
Serves the engine over RESP2 and RESP3 on ${LOOPBACK}. The default port is 6379, and 0 takes any free one.`;

function readOptions(args: string[]) {
  try {
    const options = {
      port: { type: 'string', default: '6379' },
      help: { type: 'boolean' },
    } as const;
    return parseArgs({ args, options }).values;
  } catch (error) {
    throw new CliError(`${(error as Error).message}\n${USAGE}`);
  }
}

export async function resp(args: string[]): Promise<void> {
  const { port, help } = readOptions(args);
  if (help) return console.log(USAGE);
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new CliError(`--port takes a whole number from 0 to 65535, not "${port}".`);

  const listener = await listen(Number(port), console.warn).catch(
    (error: NodeJS.ErrnoException) => {
      const cause =
        error.code === 'EADDRINUSE' ? 'is already in use' : `can't be opened (${error.code})`;
      throw new CliError(`Port ${port} ${cause}. Choose another with --port.`);
    },
  );
  console.log(
    `Keyglass is ready on ${LOOPBACK}:${listener.port}. Try: redis-cli -p ${listener.port}`,
  );
  console.log('Data is kept in memory only. Press Ctrl+C to stop.');
}
