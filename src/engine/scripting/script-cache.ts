import type { Bytes } from '../bytes.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { Dict } from '../structures/dict.ts';
import type { JsonSettings } from './libraries/cjson.ts';

export interface Script {
  readonly sha: string;
  /** The text, less any `#!lua` line. */
  readonly code: Bytes;
  /** What that line declared. Undefined for a script without one. */
  readonly flags: string[] | undefined;
}

/** So that a program which builds a new script for each call can't fill the memory. */
const MAX_PASSING_SCRIPTS = 500;

/** The scripts that EVALSHA can run. SCRIPT LOAD's are kept; of EVAL's, only those used most lately. */
export class ScriptCache {
  /** What scripts have told `cjson`. SCRIPT FLUSH forgets that too. */
  jsonSettings: JsonSettings | undefined = undefined;
  private readonly dict: Dict<{ script: Script; isKept: boolean; lastUse: number }>;
  private readonly clock = { uses: 0 };

  constructor(private readonly runtime: Runtime) {
    this.dict = new Dict(runtime);
  }

  get size(): number {
    return this.dict.size;
  }

  has(sha: Bytes): boolean {
    return this.dict.peek(sha) !== undefined;
  }

  use(sha: Bytes): Script | undefined {
    const entry = this.dict.peek(sha)?.value;
    if (entry && !entry.isKept) {
      this.runtime.journal.set(this.clock, 'uses', this.clock.uses + 1);
      this.runtime.journal.set(entry, 'lastUse', this.clock.uses);
    }
    return entry?.script;
  }

  /** Tells whether another script had to make way. */
  add(script: Script, isKept: boolean): boolean {
    const evicts = !isKept && this.size >= MAX_PASSING_SCRIPTS && this.evict();
    this.dict.set(script.sha, { script, isKept, lastUse: 0 });
    this.use(script.sha);
    return evicts;
  }

  private evict(): boolean {
    const passing = this.dict.entries().filter(({ value }) => !value.isKept);
    if (passing.length < MAX_PASSING_SCRIPTS) return false;
    const stalest = passing.reduce((a, b) => (a.value.lastUse < b.value.lastUse ? a : b));
    this.dict.remove(stalest.key);
    return true;
  }
}
