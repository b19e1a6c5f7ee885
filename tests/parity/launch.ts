import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installRedis } from '../../scripts/install-redis.js';

/** The lines of a crash log that tell the cause and the command. */
const CRASH_REPORT = /(==>|crashed by|argv\[\d+\]:|Guru Meditation).*/g;

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

function whenReady(child: ChildProcess): Promise<void> {
  let log = '';
  return new Promise((resolve, reject) => {
    child.on('exit', () => reject(new Error(`Real Redis did not start:\n${log}`)));
    child.stdout!.on('data', (chunk: Buffer) => {
      log = log.slice(-2000) + chunk.toString();
      for (const line of chunk.toString().match(CRASH_REPORT) ?? [])
        console.error(`Real Redis: ${line}`);
      if (log.includes('Ready to accept connections')) resolve();
    });
  });
}

/** Starts a real Redis of our own, and gives its port. It ends with this process. */
export async function launchRedis(mode?: 'cluster'): Promise<number> {
  const path: string = installRedis();
  const port = await freePort();
  const folder = mkdtempSync(join(tmpdir(), 'keyglass-redis-'));
  const options = `--bind 127.0.0.1 --port ${port} --rdbcompression no --enable-debug-command local`;
  const clustered = mode ? ` --cluster-enabled yes --cluster-port ${await freePort()}` : '';
  const child = spawn(path, [...(options + clustered).split(' '), '--save', '', '--dir', folder], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  process.on('exit', () => {
    child.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true });
  });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

  await whenReady(child);
  return port;
}
