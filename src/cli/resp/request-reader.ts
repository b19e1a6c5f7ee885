/**
 * Cuts a stream of bytes into requests. A request is an array of bulk strings, as client libraries
 * send, or an inline line of words, as typed into telnet:
 *
 *   *2\r\n$3\r\nGET\r\n$1\r\nk\r\n        GET k\r\n
 */
import { constants, isUtf8 } from 'node:buffer';
import { type Bytes, fromArray } from '../../engine/bytes.ts';
import { parseInt64 } from '../../engine/numbers/integer.ts';
import { splitLine } from '../../scenario/words.ts';

/** After this, nothing more from the same connection can be trusted. */
export class ProtocolError extends Error {}

const MAX_LINE = 64 * 1024;
const MAX_ARGUMENTS = 2 ** 31 - 1;
/** Redis's 512 MB, less the few bytes by which a string in Node, framed as a reply, falls short. */
const MAX_BULK = Math.min(512 * 1024 * 1024, constants.MAX_STRING_LENGTH - 64);
const MAX_REQUEST = 1024 * 1024 * 1024;
/** What even an empty argument counts toward the size of its request. */
const ARGUMENT_OVERHEAD = 64;
/** Up to this length, a call into Node costs more than the copying that it saves. */
const SHORT_WORD = 24;

const [STAR, DOLLAR, RETURN, NEWLINE, ZERO, NINE] = Buffer.from('*$\r\n09');
const PLAIN_DIGITS = 9;

/** Any web page can make a browser send HTTP to this port, with commands in the body. */
const HTTP = /^((GET|HEAD|PUT|DELETE|CONNECT|OPTIONS|TRACE|PATCH|PRI) \S+ HTTP\/\d|POST\s|Host:)/i;

export class RequestReader {
  private buffer: Buffer = Buffer.alloc(0);
  private offset = 0;
  /** Chunks are joined only once they complete something, so a long value is copied once. */
  private chunks: Buffer[] = [];
  private chunkBytes = 0;

  private argv: Bytes[] = [];
  private missingArguments = 0;
  /** The length of the bulk string whose header has been read. */
  private bulkLength: number | undefined;
  private requestSize = 0;

  /** Bytes received and not yet read. */
  get backlog(): number {
    return this.buffer.length - this.offset + this.chunkBytes;
  }

  feed(chunk: Buffer): void {
    this.chunks.push(chunk);
    this.chunkBytes += chunk.length;
  }

  /** The next whole request, or undefined until more bytes arrive. */
  next(): Bytes[] | undefined {
    for (;;) {
      const argv = this.read();
      if (argv?.length) return argv;
      if (!argv && !this.refill()) return undefined;
    }
  }

  private refill(): boolean {
    if (this.chunks.length === 0 || this.backlog < (this.bulkLength ?? 0)) return false;
    const rest = this.buffer.subarray(this.offset);
    const parts = rest.length > 0 ? [rest, ...this.chunks] : this.chunks;
    this.buffer = parts.length === 1 ? parts[0] : Buffer.concat(parts);
    this.offset = 0;
    this.chunks = [];
    this.chunkBytes = 0;
    return true;
  }

  private read(): Bytes[] | undefined {
    if (this.missingArguments === 0) {
      if (this.offset === this.buffer.length) return undefined;
      if (this.buffer[this.offset] !== STAR) return this.readInline();
      const count = this.readHeader('too big mbulk count string');
      if (count === undefined) return undefined;
      if (!(count <= MAX_ARGUMENTS)) throw new ProtocolError('invalid multibulk length');
      this.missingArguments = Math.max(count, 0);
      this.requestSize = 0;
    }

    for (; this.missingArguments > 0; this.missingArguments--) {
      const argument = this.readBulk();
      if (argument === undefined) return undefined;
      this.argv.push(argument);
    }
    const { argv } = this;
    this.argv = [];
    return argv;
  }

  private readBulk(): Bytes | undefined {
    const { buffer } = this;
    if (this.bulkLength === undefined) {
      const mark = buffer[this.offset];
      const length = this.readHeader('too big bulk count string');
      if (length === undefined) return undefined;
      if (mark !== DOLLAR)
        throw new ProtocolError(`expected '$', got '${String.fromCharCode(mark)}'`);
      if (!(length >= 0 && length <= MAX_BULK)) throw new ProtocolError('invalid bulk length');
      this.requestSize += length + ARGUMENT_OVERHEAD;
      if (this.requestSize > MAX_REQUEST) throw new ProtocolError('too big request');
      this.bulkLength = length;
    }

    const start = this.offset;
    const end = start + this.bulkLength;
    if (end + 2 > buffer.length) return undefined;
    if (buffer[end] !== RETURN || buffer[end + 1] !== NEWLINE)
      throw new ProtocolError('expected CRLF after bulk data');
    this.offset = end + 2;
    this.bulkLength = undefined;
    return end - start > SHORT_WORD
      ? buffer.toString('latin1', start, end)
      : fromArray(buffer, start, end);
  }

  /** The number on a line such as `*3` or `$12`, which is NaN if it is not one. */
  private readHeader(tooLong: string): number | undefined {
    const { buffer } = this;
    const start = this.offset + 1;

    // Nearly every header is a few plain digits, which are read in passing, without making a string.
    let value = 0;
    let at = start;
    for (
      const last = Math.min(start + PLAIN_DIGITS, buffer.length - 2);
      at < last && buffer[at] >= ZERO && buffer[at] <= NINE;
      at++
    )
      value = value * 10 + buffer[at] - ZERO;
    if (
      value > 0 &&
      buffer[start] !== ZERO &&
      buffer[at] === RETURN &&
      buffer[at + 1] === NEWLINE
    ) {
      this.offset = at + 2;
      return value;
    }

    const end = this.lineEnd(tooLong);
    if (end === undefined) return undefined;
    this.offset = end + 1;
    return buffer[end - 1] === RETURN
      ? Number(parseInt64(buffer.toString('latin1', start, end - 1)))
      : NaN;
  }

  private readInline(): Bytes[] | undefined {
    const end = this.lineEnd('too big inline request');
    if (end === undefined) return undefined;
    const bytes = this.buffer.subarray(this.offset, end);
    const line = bytes.toString('latin1');
    this.offset = end + 1;
    if (HTTP.test(line)) throw new ProtocolError('this is a Redis port, and does not speak HTTP');
    if (!/["']/.test(line)) return line.match(/[^ \t-\r][^ \t\r]*/g) ?? [];

    if (!isUtf8(bytes)) throw new ProtocolError('an inline request with quotes must be UTF-8');
    const { words, problem } = splitLine(bytes.toString());
    if (problem) throw new ProtocolError('unbalanced quotes in request');
    return words.map(({ value }) => value);
  }

  private lineEnd(tooLong: string): number | undefined {
    const { buffer, offset } = this;
    for (let index = offset; index < buffer.length; index++) {
      if (buffer[index] === NEWLINE) return index;
      if (index - offset >= MAX_LINE) throw new ProtocolError(tooLong);
    }
    return undefined;
  }
}
