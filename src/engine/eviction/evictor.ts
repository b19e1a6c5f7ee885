/**
 * Keeps a server under `maxmemory`. Before every command, while memory is over the limit, it evicts
 * a key. So a write may take memory past the limit, and it is the next command that pays.
 *
 * Keeping all keys in order of use would cost two pointers a key. Redis keeps no order at all: it
 * looks at a few keys, adds them to a small pool of good victims, and takes the best of the pool.
 */
import type { Bytes } from '../bytes.ts';
import { type Command, keyIndexes } from '../commands/command.ts';
import type { EvictionStep } from '../runtime/eviction-steps.ts';
import type { Tracer } from '../runtime/tracer.ts';
import type { Database } from '../server/database.ts';
import type { Server } from '../server/server.ts';
import { Ledger } from './ledger.ts';
import { type Candidate, evictableIn, judge, type Rule, ruleOf } from './policy.ts';
import { admit } from './pool.ts';
import { sampleEntries } from './sample.ts';

export class Evictor {
  readonly ledger: Ledger;
  pool: Candidate[] = [];
  /** Whether a setting has just changed, after which Redis does not wait for another command. */
  isDue = false;
  /** A random policy takes from the databases in turn. */
  lastDb = 0;
  /** The command's tracer, which hears of the choice but not of the lookups behind it. */
  private tracer: Tracer | undefined = undefined;

  constructor(private readonly server: Server) {
    this.ledger = new Ledger(server);
  }

  beforeCommand(db: Database, command: Command, argv: Bytes[]): void {
    const isFull = !this.makeRoom();
    if (this.server.wasFull !== isFull) this.server.set('wasFull', isFull);
    // A write that changes nothing can still change how its value is stored.
    if (command.flags.includes('write'))
      for (const index of keyIndexes(command, argv)) this.ledger.note(db, argv[index]);
  }

  afterCommand(): void {
    if (!this.isDue) return this.ledger.settle();
    this.makeRoom();
    this.set('isDue', false);
  }

  set<Field extends keyof Evictor>(field: Field, content: Evictor[Field]): void {
    if (this[field] !== content)
      this.server.runtime.journal.set<Evictor, Field>(this, field, content);
  }

  private makeRoom(): boolean {
    const { runtime } = this.server;
    this.ledger.settle();
    this.tracer = runtime.tracer;
    runtime.tracer = undefined;
    try {
      return this.evictToLimit();
    } finally {
      runtime.tracer = this.tracer;
      this.tracer = undefined;
    }
  }

  /** Tells whether memory is now within the limit. */
  private evictToLimit(): boolean {
    const { runtime, databases } = this.server;
    const { maxmemory: limit, 'maxmemory-policy': policy } = runtime.settings;
    let { used } = this.ledger;
    if (used > limit) this.report({ kind: 'evict.over', used, limit });

    while (used > limit) {
      const rule = ruleOf(runtime);
      const stocked = rule ? databases.filter((db) => evictableIn(db).size > 0) : [];
      if (!rule || stocked.length === 0) {
        this.report({ kind: 'evict.stuck', policy });
        return false;
      }
      const victim = rule === 'random' ? this.draw(stocked) : this.choose(stocked, rule);
      if (!victim) continue;
      this.evict(victim, rule);
      const freed = used - this.ledger.used;
      used -= freed;
      this.report({ kind: 'evict.free', key: victim.key, freed, used, limit });
      runtime.onProgress?.();
    }
    return true;
  }

  private draw(stocked: Database[]): Candidate {
    const db = stocked.find(({ index }) => index > this.lastDb) ?? stocked[0];
    this.set('lastDb', db.index);
    return judge(db, evictableIn(db).randomEntry(db.runtime.random.eviction), 'random');
  }

  /** Undefined if the pool turned out to hold only keys that are gone. */
  private choose(stocked: Database[], rule: Rule): Candidate | undefined {
    const { databases, runtime } = this.server;
    const count = runtime.settings['maxmemory-samples'];
    const sample: Candidate[] = [];
    for (const db of stocked) {
      for (const entry of sampleEntries(evictableIn(db), count, runtime.random.eviction))
        sample.push(judge(db, entry, rule));
    }
    this.report({ kind: 'evict.sample', sample, rule });
    this.set('pool', admit(this.pool, sample));
    this.report({ kind: 'evict.pool', sample, pool: this.pool });

    while (this.pool.length > 0) {
      const candidate = this.pool[this.pool.length - 1];
      this.set('pool', this.pool.slice(0, -1));
      if (evictableIn(databases[candidate.db]).peek(candidate.key)) return candidate;
      this.report({ kind: 'evict.ghost', key: candidate.key });
    }
    return undefined;
  }

  private evict(victim: Candidate, rule: Rule): void {
    const { databases, statistics } = this.server;
    const { key } = victim;
    const db = databases[victim.db];
    if (this.tracer) {
      const present = judge(db, evictableIn(db).peek(key)!, rule);
      this.report({ kind: 'evict.victim', victim, present });
    }
    db.discard(key);
    db.signal(key, 0);
    db.notify(key, 'evicted', 'evicted');
    statistics.count('evictedKeys');
    this.ledger.settle();
  }

  private report(step: EvictionStep): void {
    this.tracer?.report(this, step);
  }
}
