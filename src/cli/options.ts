import { parseArgs, type ParseArgsConfig } from 'node:util';
import { CliError } from './cli-error.ts';

export function readOptions<const Options extends ParseArgsConfig['options']>(
  args: string[],
  options: Options,
  usage: string,
  allowPositionals = false,
) {
  try {
    return parseArgs({ args, options, allowPositionals });
  } catch (error) {
    throw new CliError(`${(error as Error).message}\n${usage}`);
  }
}

/** Starts a server on the port that `--port` gave, or says why it can't. */
export async function onPort<Server>(
  port: string,
  listen: (port: number) => Promise<Server>,
): Promise<Server> {
  if (!/^\d+$/.test(port) || Number(port) > 65_535)
    throw new CliError(`--port takes a whole number from 0 to 65535, not "${port}".`);
  return listen(Number(port)).catch(({ code }: NodeJS.ErrnoException) => {
    const cause = code === 'EADDRINUSE' ? 'is already in use' : `can't be opened (${code})`;
    throw new CliError(`Port ${port} ${cause}. Choose another with --port.`);
  });
}
