import type { Command } from '../commands/command.ts';
import type { Journal } from '../runtime/journal.ts';

/** Scripts can make up error codes, so only this many different ones are counted. */
const MAX_ERROR_CODES = 128;

/** The counters that INFO shows and CONFIG RESETSTAT clears. A map is replaced when it gains a name. */
export class Statistics {
  readonly totals = {
    connections: 0,
    commands: 0,
    errors: 0,
    expiredKeys: 0,
    expiredFields: 0,
    evictedScripts: 0,
    hits: 0,
    misses: 0,
  };
  commands: ReadonlyMap<string, { calls: number; rejected: number; failed: number }> = new Map();
  errors: ReadonlyMap<string, { count: number }> = new Map();

  constructor(private readonly journal: Journal) {}

  count(total: keyof Statistics['totals'], amount = 1): void {
    this.increment(this.totals, total, amount);
  }

  countCommand({ name }: Command, outcome: 'calls' | 'rejected' | 'failed'): void {
    if (!this.commands.has(name)) {
      this.journal.save(this, 'commands');
      this.commands = new Map(this.commands).set(name, { calls: 0, rejected: 0, failed: 0 });
    }
    this.increment(this.commands.get(name)!, outcome);
    if (outcome === 'calls') this.count('commands');
  }

  countError(text: string): void {
    this.count('errors');
    const code = /^[^ ]{1,31}(?= )/.exec(text)?.[0] ?? 'ERR';
    if (!this.errors.has(code)) {
      if (this.errors.size >= MAX_ERROR_CODES) return;
      this.journal.save(this, 'errors');
      this.errors = new Map(this.errors).set(code, { count: 0 });
    }
    this.increment(this.errors.get(code)!, 'count');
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
