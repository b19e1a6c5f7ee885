import { once } from 'node:events';
import { connect, type Socket } from 'node:net';
import type { Bytes } from '../../src/engine/bytes.ts';
import { encodeReply } from '../../src/engine/protocol/resp-encode.ts';
import { type Frame, readFrame } from './wire.ts';

const PATIENCE_MS = 60_000;

/** A connection to real Redis that keeps the bytes as they came, which client libraries do not. */
export class Connection {
  sent = 0;
  received = 0;
  private unread: Bytes = '';
  private onNews = () => {};

  private constructor(readonly socket: Socket) {
    socket.setNoDelay().setEncoding('latin1');
    socket.on('data', (chunk: Bytes) => {
      this.unread += chunk;
      this.received += chunk.length;
      this.onNews();
    });
    // Redis may hang up, as after QUIT. That shows as a closed socket.
    socket.on('error', () => {}).on('close', () => this.onNews());
    socket.setTimeout(PATIENCE_MS, () => socket.destroy());
  }

  static async open(port: number): Promise<Connection> {
    const socket = connect(port, '127.0.0.1');
    await once(socket, 'connect');
    return new Connection(socket);
  }

  send(commands: Bytes[][]): void {
    // A request is an array of bulk strings, just as such a reply is.
    const bytes = commands.map((argv) => encodeReply(argv, 2)).join('');
    this.sent += bytes.length;
    this.socket.write(bytes, 'latin1');
  }

  /** Sends commands in one go, and waits for one reply to each. */
  async ask(commands: Bytes[][]): Promise<Frame[]> {
    this.send(commands);
    const replies: Frame[] = [];
    while (replies.length < commands.length) {
      const frame = readFrame(this.unread);
      if (frame) {
        replies.push(frame);
        this.unread = this.unread.slice(frame.raw.length);
      } else if (this.socket.destroyed) {
        throw new Error(`Real Redis did not answer ${commands[replies.length].join(' ')}`);
      } else {
        await new Promise<void>((resolve) => (this.onNews = resolve));
      }
    }
    return replies;
  }

  takeUnread(): Bytes {
    const { unread } = this;
    this.unread = '';
    return unread;
  }
}
