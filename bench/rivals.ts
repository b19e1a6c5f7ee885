/** The four that run the same commands. Each loads a family's data, and gives a command's rate a second. */
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import RedisMock from 'ioredis-mock';
import { installRedis } from '../scripts/install-redis.js';
import { Connection } from '../tests/parity/connection.ts';
import { bundled } from './bundle.ts';
import { timed } from './report.ts';
import { asReceived, type Family, requestsFor, requestsOf } from './workloads.ts';

export interface Rival {
  load(family: Family, size: number): Promise<void>;
  /** Undefined for a command that it lacks. */
  rate(command: string, size: number): Promise<number | undefined>;
}

const PIPELINE = 64;
const MOCK_MILLISECONDS = 150;

/** Left young, the requests would be copied by the collector while the clock runs. */
function settledRequests(command: string, size: number): string[][] {
  const requests = requestsOf(command, size);
  for (let pass = 0; pass < 2; pass++) gc!({ type: 'minor' });
  return requests;
}

export async function engine(): Promise<Rival> {
  const { startEngine } = await import(await bundled('in-process'));
  let run = startEngine();
  return {
    async load(family, size) {
      run = startEngine();
      for (const argv of family.load(size)) await run([argv.map(asReceived)]);
      // The engine before this one is garbage now, and no cost of the commands to come.
      gc!();
    },
    async rate(command, size) {
      const requests = settledRequests(command, size);
      return (1000 * requests.length) / (await timed(() => run(requests)));
    },
  };
}

/** Real Redis, or our own bridge, under redis-benchmark. */
export function onPort(port: number): Rival {
  const tool = join(dirname(installRedis()), 'redis-benchmark');
  return {
    async load(family, size) {
      const connection = await Connection.open(port);
      await connection.ask([['FLUSHALL'], ['CONFIG', 'SET', 'maxmemory', '0']]);
      const all = [...family.load(size)];
      for (let sent = 0; sent < all.length; sent += PIPELINE)
        await connection.ask(all.slice(sent, sent + PIPELINE));
      connection.socket.destroy();
    },
    async rate(command, size) {
      const requests = requestsFor(command, size);
      const options = `-p ${port} -c 1 -P ${Math.min(PIPELINE, requests)} -r ${size} -n ${requests} --csv`;
      const { stdout } = await promisify(execFile)(tool, `${options} ${command}`.split(' '));
      return Number(stdout.trim().split('\n').at(-1)!.split('","')[1]);
    },
  };
}

/** Starts `keyglass resp`, which ends with this process, and gives its port. */
export async function launchBridge(): Promise<number> {
  const child = spawn(process.execPath, ['lib/main.js', 'resp', '--port', '0']);
  process.on('exit', () => child.kill('SIGKILL'));
  const [greeting] = await once(child.stdout, 'data');
  return Number(/:(\d+)/.exec(String(greeting))![1]);
}

export function mock(): Rival {
  const redis = new RedisMock();
  const send = ([name, ...args]: string[]) => redis[name.toLowerCase()](...args);
  let isLoaded = false;
  return {
    async load(family, size) {
      await redis.flushall();
      isLoaded = false;
      // It has no memory limit.
      if (family.commands[0].includes('evicted')) return;
      try {
        for (const argv of family.load(size)) await send(argv);
        isLoaded = true;
      } catch (error) {
        if (!/Unsupported command|is not a function/.test(String(error))) throw error;
      }
    },
    async rate(command, size) {
      if (!isLoaded) return undefined;
      const requests = settledRequests(command, size);
      const start = performance.now();
      let sent = 0;
      try {
        // It can take a second over a thousand commands, so it is given a time and not a count.
        do await send(requests[sent++]);
        while (
          sent < requests.length &&
          (sent % 16 || performance.now() < start + MOCK_MILLISECONDS)
        );
      } catch (error) {
        if (/Unsupported command|is not a function/.test(String(error))) return undefined;
        throw error;
      }
      return (1000 * sent) / (performance.now() - start);
    },
  };
}
