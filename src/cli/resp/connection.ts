/** One socket: it reads requests, runs them in order, and writes the replies in batches. */
import type { Socket } from 'node:net';
import { type Bytes, fromText } from '../../engine/bytes.ts';
import { prepare } from '../../engine/commands/table.ts';
import { error, type Reply } from '../../engine/protocol/reply.ts';
import { encodeReply } from '../../engine/protocol/resp-encode.ts';
import type { Client } from '../../engine/server/client.ts';
import type { Server } from '../../engine/server/server.ts';
import type { RealClock } from './real-clock.ts';
import { ProtocolError, RequestReader } from './request-reader.ts';

const MEGABYTE = 1024 * 1024;
const WRITE_BATCH = 64 * 1024;
/** With this much unsent, a client's next command waits until it has read some. */
const UNSENT_PAUSE = 16 * MEGABYTE;
/** Publishers can't be made to wait, so a listener this far behind is dropped, as in Redis. */
const UNSENT_LIMIT = 32 * MEGABYTE;
/** Many clients write a whole pipeline before they read, so reading goes on well past the pause. */
const UNREAD_PAUSE = 256 * MEGABYTE;
/** After this many commands in a row, other clients get a turn. */
const COMMANDS_PER_TURN = 10_000;
/** How long a closed connection is given to take its last replies. */
const LINGER_MS = 5000;
/** Once those are sent, a client that goes on writing is cut off after this long. */
const GRACE_MS = 1000;

export interface Surroundings {
  server: Server;
  clock: RealClock;
  /** Called after each run of commands, any of which may have woken another client. */
  settle(worked: Connection): void;
}

export class Connection {
  readonly client: Client;
  private readonly reader = new RequestReader();
  private output: Bytes = '';
  /** Whether the next command waits for something other than the engine, such as Lua loading. */
  private isHeld = false;
  private isWorking = false;

  constructor(
    private readonly socket: Socket,
    private readonly surroundings: Surroundings,
  ) {
    this.client = surroundings.server.connect((reply) => this.send(reply), {
      address: `${socket.remoteAddress}:${socket.remotePort}`,
      localAddress: `${socket.localAddress}:${socket.localPort}`,
      close: () => this.finish(),
    });
    socket.on('data', (chunk: Buffer) => {
      if (this.client.isConnected) this.reader.feed(chunk);
      this.work();
    });
    socket.on('drain', () => this.work());
    socket.on('end', () => this.work());
    socket.on('error', () => this.close());
    socket.on('close', () => this.close());
  }

  close(): void {
    this.surroundings.server.disconnect(this.client);
  }

  /** Runs the requests that have arrived, until one must wait. */
  work(): void {
    if (!this.client.isConnected) return;
    let isStarved = false;
    this.isWorking = true;
    try {
      isStarved = this.runRequests();
    } catch (thrown) {
      const kind = thrown instanceof ProtocolError ? 'Protocol error' : 'Keyglass failed';
      this.send(error(`ERR ${kind}: ${(thrown as Error).message}`));
      this.close();
    }
    this.isWorking = false;
    this.flush();

    const { socket, reader, client } = this;
    // A client that has hung up while blocked must not be handed an element that it will never read.
    if (socket.readableEnded && (isStarved || client.wait)) this.close();
    if (client.isConnected && !isStarved && reader.backlog > UNREAD_PAUSE) socket.pause();
    else socket.resume();
    this.surroundings.settle(this);
  }

  /** Tells whether it stopped for want of a whole request. */
  private runRequests(): boolean {
    const { client, socket } = this;
    for (let count = 0; client.isConnected && !client.wait && !this.isHeld; count++) {
      // What is unsent grows only when the output is flushed.
      if (this.output === '' && socket.writableLength > UNSENT_PAUSE) break;
      if (count === COMMANDS_PER_TURN) {
        this.holdUntil(new Promise(setImmediate));
        break;
      }
      const argv = this.reader.next();
      if (!argv) return true;
      const loading = prepare(client, argv);
      if (loading) this.holdUntil(this.runAfter(loading, argv));
      else this.run(argv);
    }
    return false;
  }

  private run(argv: Bytes[]): void {
    const { clock, server } = this.surroundings;
    clock.catchUp();
    server.execute(this.client, argv);
  }

  private async runAfter(loading: Promise<void>, argv: Bytes[]): Promise<void> {
    try {
      await loading;
      if (this.client.isConnected) this.run(argv);
    } catch (thrown) {
      this.send(error(fromText(`ERR Keyglass failed: ${String(thrown)}`)));
      this.close();
    }
  }

  private holdUntil(event: Promise<unknown>): void {
    this.isHeld = true;
    void event.then(() => {
      this.isHeld = false;
      this.work();
    });
  }

  private send(reply: Reply): void {
    const { client } = this;
    // Its own work ends with a flush, so only what others cause needs one.
    if (this.output === '' && !this.isWorking) queueMicrotask(() => this.flush());
    try {
      this.output += encodeReply(reply, client.protocol);
    } catch (thrown) {
      if (!(thrown instanceof RangeError)) throw thrown;
      this.output += encodeReply(error('ERR the reply is too large for Keyglass to send'), 2);
    }
    if (this.output.length > WRITE_BATCH) this.flush();
  }

  private flush(): void {
    const { socket, client, output } = this;
    this.output = '';
    if (output === '' || !socket.writable) return;
    const isListener = client.isSubscriber || client.isMonitor;
    if (isListener && socket.writableLength > UNSENT_LIMIT) socket.destroy();
    else socket.write(output, 'latin1');
  }

  /** Input is still read and dropped, because closing on unread bytes would lose the last reply. */
  private finish(): void {
    this.flush();
    this.socket
      .end(() => setTimeout(() => this.socket.destroy(), GRACE_MS).unref())
      .resume()
      .setTimeout(LINGER_MS, () => this.socket.destroy());
  }
}
