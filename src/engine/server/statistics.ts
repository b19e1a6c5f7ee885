import { compareBytes } from '../bytes.ts';
import type { Command } from '../commands/command.ts';
import type { Journal } from '../runtime/journal.ts';

/** Scripts can make up error codes, so past this many different ones Redis gives up counting by code. */
const MAX_ERROR_CODES = 128;
const GIVEN_UP = 'ERRORSTATS_DISABLED';

type CommandCounters = { name: string } & Record<'calls' | 'rejected' | 'failed', number>;

/** The counters that INFO shows and CONFIG RESETSTAT clears. */
export class Statistics {
  readonly totals = {
    connections: 0,
    errors: 0,
    expiredKeys: 0,
    expiredFields: 0,
    /** Those among the two above that the background sweep found. */
    sweptKeys: 0,
    sweptFields: 0,
    evictedKeys: 0,
    evictedScripts: 0,
    hits: 0,
    misses: 0,
  };
  /** These two are replaced when they gain a name. */
  byCommandId: (CommandCounters | undefined)[] = [];
  errors: ReadonlyMap<string, { count: number }> = new Map();

  constructor(private readonly journal: Journal) {}

  /** Those that were ever sent, in alphabetical order. */
  get commands(): CommandCounters[] {
    const sent = this.byCommandId.filter((counters) => counters !== undefined);
    return sent.sort((a, b) => compareBytes(a.name, b.name));
  }

  get callCount(): number {
    return this.commands.reduce((sum, { calls }) => sum + calls, 0);
  }

  count(total: keyof Statistics['totals'], amount = 1): void {
    this.increment(this.totals, total, amount);
  }

  // These two run for every command, so they name their fields, which is several times faster.

  countCall(command: Command): void {
    const counters = this.countersOf(command);
    this.journal.save(counters, 'calls');
    counters.calls += 1;
  }

  countLookUp(isHit: boolean): void {
    this.journal.save(this.totals, isHit ? 'hits' : 'misses');
    if (isHit) this.totals.hits += 1;
    else this.totals.misses += 1;
  }

  countMishap(command: Command, mishap: 'rejected' | 'failed'): void {
    this.increment(this.countersOf(command), mishap);
  }

  countError(text: string): void {
    this.count('errors');
    const code = /^[^ ]{1,31}(?= )/.exec(text)?.[0] ?? 'ERR';
    if (!this.errors.has(code)) {
      if (this.errors.has(GIVEN_UP)) return;
      this.journal.save(this, 'errors');
      if (this.errors.size >= MAX_ERROR_CODES) {
        this.errors = new Map([[GIVEN_UP, { count: 1 }]]);
        return;
      }
      this.errors = new Map(this.errors).set(code, { count: 0 });
    }
    this.increment(this.errors.get(code)!, 'count');
  }

  private countersOf({ id, name }: Command): CommandCounters {
    const known = this.byCommandId[id];
    if (known) return known;
    const counters = { name, calls: 0, rejected: 0, failed: 0 };
    this.journal.save(this, 'byCommandId');
    this.byCommandId = this.byCommandId.slice();
    this.byCommandId[id] = counters;
    return counters;
  }

  private increment<Name extends string>(
    counters: Record<Name, number>,
    name: Name,
    amount = 1,
  ): void {
    this.journal.save(counters, name);
    counters[name] += amount;
  }
}
