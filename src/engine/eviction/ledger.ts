/**
 * A running total of modelled memory, kept only while there is a limit. It remembers what each key
 * weighed, and after a command weighs again just the keys that were written.
 */
import type { Bytes } from '../bytes.ts';
import { EMPTY_SERVER_BYTES, tablesBytes } from '../memory/server-usage.ts';
import { keyBytes, SAMPLE_SIZE } from '../memory/usage.ts';
import type { Database } from '../server/database.ts';
import type { Server } from '../server/server.ts';
import { Dict, type DictEntry } from '../structures/dict.ts';
import type { Value } from '../values/value.ts';

/** These are weighed at a glance. Any other takes a walk over its elements. */
const COMPACT = new Set(['int', 'embstr', 'raw', 'intset', 'listpack', 'listpackex', 'stream']);
/** So a large value is walked only when this share of it may have changed, and is scaled in between. */
const DRIFT = 1 / 32;

interface Weight {
  bytes: number;
  /** The last walk, and the writes since. */
  walked?: { value: Value; size: number; bytes: number; writes: number };
}

/** The accounts of one keyspace, which go with it when databases are swapped. */
interface Book {
  keys: Dict<Value>;
  weights: Dict<Weight>;
  bytes: number;
}

function weigh(entry: DictEntry<Value>, { walked }: Weight = { bytes: 0 }): Weight {
  const { value } = entry;
  if (COMPACT.has(value.encoding)) return { bytes: keyBytes(entry, SAMPLE_SIZE) };

  const { size } = value;
  if (
    walked?.value === value &&
    walked.writes + Math.abs(size - walked.size) < walked.size * DRIFT
  ) {
    const bytes = Math.round((walked.bytes * size) / walked.size);
    return { bytes, walked: { ...walked, writes: walked.writes + 1 } };
  }
  const bytes = keyBytes(entry, SAMPLE_SIZE);
  return { bytes, walked: { value, size, bytes, writes: 1 } };
}

const isWhole = (book: Book | undefined, { keys }: Database): book is Book =>
  book?.keys === keys && book.weights.size === keys.size;

export class Ledger {
  /** One for each database. */
  books: Book[] = [];
  pending: { keys: Dict<Value>; key: Bytes }[] = [];

  constructor(private readonly server: Server) {}

  /** As of the last settling. */
  get used(): number {
    let bytes = EMPTY_SERVER_BYTES;
    for (const db of this.server.databases)
      if (db.keys.size > 0) bytes += this.books[db.index].bytes + tablesBytes(db);
    return bytes;
  }

  /** A command may not be done with the key yet, so it is weighed later. */
  note({ keys }: Database, key: Bytes): void {
    const last = this.pending.at(-1);
    if (last?.key !== key || last.keys !== keys)
      this.server.runtime.journal.push(this.pending, { keys, key });
  }

  settle(): void {
    const { databases, runtime } = this.server;
    // Redis's allocator keeps this total, so none of it is the command's work.
    const { tracer, journal } = runtime;
    runtime.tracer = undefined;
    for (const { keys, key } of this.pending) {
      const book = this.bookOf(keys);
      if (book) this.enter(book, key, keys.peek(key));
    }
    if (this.pending.length > 0) journal.set<Ledger, 'pending'>(this, 'pending', []);

    // A flush, a swap and a load tell of no keys.
    if (!databases.every((db) => isWhole(this.books[db.index], db))) {
      const books = databases.map((db) => {
        const book = this.bookOf(db.keys);
        return isWhole(book, db) ? book : this.open(db);
      });
      journal.set<Ledger, 'books'>(this, 'books', books);
    }
    runtime.tracer = tracer;
  }

  private bookOf(keys: Dict<Value>): Book | undefined {
    return this.books.find((book) => book.keys === keys);
  }

  private open({ keys }: Database): Book {
    const book = { keys, weights: new Dict<Weight>(this.server.untraced), bytes: 0 };
    book.weights.reserve(keys.size);
    keys.each((entry) => this.enter(book, entry.key, entry));
    this.server.runtime.onProgress?.();
    return book;
  }

  private enter(book: Book, key: Bytes, entry: DictEntry<Value> | undefined): void {
    const { weights } = book;
    const account = entry ? weights.find(key) : weights.remove(key);
    const before = account?.value;
    const after = entry && weigh(entry, before);
    const growth = (after?.bytes ?? 0) - (before?.bytes ?? 0);
    if (after && !account) weights.addMissed(key, after);
    else if (after && account && (growth !== 0 || after.walked || before?.walked))
      weights.update(account, after);
    this.server.runtime.journal.save(book, 'bytes');
    book.bytes += growth;
  }
}
