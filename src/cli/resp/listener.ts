import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { machine, release, type } from 'node:os';
import { Server } from '../../engine/server/server.ts';
import { Connection } from './connection.ts';
import { RealClock } from './real-clock.ts';

/** There is no password, so nothing beyond this machine may connect. */
export const LOOPBACK = '127.0.0.1';
const MAX_CLIENTS = 10_000;

export interface Listener {
  port: number;
  server: Server;
  close(): Promise<void>;
}

const RUN_ID = randomBytes(20).toString('hex');

function describe() {
  const { system, user } = process.cpuUsage();
  return {
    server: { os: `${type()} ${release()} ${machine()}`, process_id: process.pid, run_id: RUN_ID },
    cpu: { used_cpu_sys: (system / 1e6).toFixed(6), used_cpu_user: (user / 1e6).toFixed(6) },
  };
}

function sleep(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** Serves a new engine. Port 0 takes any free port. */
export async function listen(port: number, warn: (message: string) => void): Promise<Listener> {
  const server = new Server();
  const connections = new Map<Socket, Connection>();
  const clock = new RealClock(server, settle);
  let blocked: Connection[] = [];

  /** Lets the clients whose wait has ended go on with their pipelines. */
  function settle(worked?: Connection): void {
    if (worked?.client.wait && !blocked.includes(worked)) blocked.push(worked);
    for (const connection of blocked) {
      if (!connection.client.wait) queueMicrotask(() => connection.work());
    }
    blocked = blocked.filter(({ client }) => client.wait);
    clock.schedule();
  }

  const tcp = createServer({ noDelay: true, allowHalfOpen: true }, (socket) => {
    clock.catchUp();
    connections.set(socket, new Connection(socket, { server, clock, settle }));
    socket.on('close', () => connections.delete(socket));
  });
  tcp.maxConnections = MAX_CLIENTS;
  await once(tcp.listen(port, LOOPBACK), 'listening');
  tcp.on('error', (error) => warn(error.message));
  server.host = { port: (tcp.address() as AddressInfo).port, describe, sleep, warn };

  async function close(): Promise<void> {
    for (const [socket, connection] of connections) {
      connection.close();
      socket.destroy();
    }
    clock.stop();
    await once(tcp.close(), 'close');
  }
  return { port: server.host.port, server, close };
}
