/**
 * A limit on the modelled data, for a server that lives in a browser's tab. Weighing every key is
 * slow, so each write only adds to a generous estimate, and the keys are weighed when that passes
 * the limit. All of it is journalled, so a replay is refused at the same command.
 */
import type { Bytes } from '../bytes.ts';
import { type Command, keyIndexes } from '../commands/command.ts';
import { fail } from '../errors.ts';
import { keyBytes } from '../memory/usage.ts';
import type { Database } from './database.ts';
import type { Server } from './server.ts';

const MEGABYTE = 2 ** 20;
export const MOST_DATA = 512 * MEGABYTE;

/** No element costs more than this, besides its own bytes. */
const ELEMENT_OVERHEAD = 96;
/** At least this share of the limit is written between weighings, and so the data can pass it by as much. */
const LEEWAY = 1 / 16;
/** What these store does not come from their arguments. */
const COPIES = /STORE$|^(COPY|SORT|BITOP|GEORADIUS(BYMEMBER)?)$/;
const ELEMENT_SAMPLES = 64;

const megabytes = (bytes: number): string => `${Math.round(bytes / MEGABYTE)} MB`;

export class Capacity {
  /** How much may be written before the keys must be weighed. */
  allowance: number;
  /** The last weighing, and the state that it holds for. */
  weighed = { bytes: 0, stamp: '' };

  constructor(
    private readonly server: Server,
    readonly limit = MOST_DATA,
  ) {
    this.allowance = limit;
  }

  get refusal(): string {
    return `OOM Keyglass holds at most ${megabytes(this.limit)} of data. Delete some keys to make room`;
  }

  /** Asked before each command that may need memory. Like Redis, it refuses only once it is over. */
  admits(argv: Bytes[]): boolean {
    if (this.allowance < 0 && this.weigh() > this.limit) return false;
    let bytes = 0;
    for (const word of argv) bytes += ELEMENT_OVERHEAD + word.length;
    this.spend(bytes);
    return true;
  }

  /** Told after each such command. One of its keys may now hold a copy of the others. */
  noteCopies(db: Database, command: Command, argv: Bytes[]): void {
    if (!COPIES.test(command.name)) return;
    const { runtime } = this.server;
    const { tracer } = runtime;
    runtime.tracer = undefined;
    for (const index of keyIndexes(command, argv)) {
      const entry = db.keys.peek(argv[index]);
      if (entry) this.spend(keyBytes(entry, ELEMENT_SAMPLES));
    }
    runtime.tracer = tracer;
  }

  /** Fails before a string is padded from `size` up to `newSize`, if there is no room for that. */
  claimPadding(size: number, newSize: number): void {
    const growth = newSize - size;
    if (growth <= 0) return;
    if (growth >= this.allowance && this.weigh() + growth >= this.limit) {
      fail(
        `OOM Redis would allocate ${megabytes(newSize)} for this string, since it keeps every byte up to the offset. Keyglass holds at most ${megabytes(this.limit)} of data in all`,
      );
    }
    this.spend(growth);
  }

  /** Differs after any write, deletion or expiry. */
  private get stamp(): string {
    const { changes, runtime } = this.server;
    return `${changes} ${runtime.now} ${this.allowance}`;
  }

  private spend(bytes: number): void {
    this.server.runtime.journal.save(this, 'allowance');
    this.allowance -= bytes;
  }

  private weigh(): number {
    const { databases, runtime } = this.server;
    const { journal, tracer } = runtime;
    let { bytes } = this.weighed;
    if (this.stamp !== this.weighed.stamp) {
      // Redis keeps a running total, so this walk is no part of the command's work.
      runtime.tracer = undefined;
      bytes = 0;
      for (const { keys } of databases) {
        keys.each((entry) => void (bytes += keyBytes(entry, Infinity)));
        runtime.onProgress?.();
      }
      runtime.tracer = tracer;
    }
    const room = this.limit - bytes;
    this.spend(this.allowance - (room < 0 ? room : Math.max(room, this.limit * LEEWAY)));
    journal.set<Capacity, 'weighed'>(this, 'weighed', { bytes, stamp: this.stamp });
    return bytes;
  }
}
