/**
 * Brings the machine to where a script is compiled and about to run. Compiling always starts from the
 * same image and so always ends in the same one, which is kept for a script that comes again.
 */
import type { Bytes } from '../bytes.ts';
import { INSTRUCTION_BUDGET } from './vm/limits.ts';
import type { Image } from './vm/machine.ts';
import type { Stack } from './vm/stack.ts';

/** A longer script could outgrow what an image covers. */
const LONGEST_KEPT = 4096;
const MOST_KEPT = 32;

export class Compiler {
  private readonly pristine: Image;
  /** Undefined for a script that was seen only once. */
  private readonly seen = new Map<Bytes, { image: Image; instructionsLeft: number } | undefined>();

  /** The machine must be set up, and have run no script. */
  constructor(private readonly lua: Stack) {
    this.pristine = lua.machine.capture();
  }

  /** Leaves the function on top, or else the error, and tells whether it compiled. */
  compile(code: Bytes): boolean {
    const { lua, seen } = this;
    const { machine } = lua;
    const kept = seen.get(code);
    const isRepeat = !kept && seen.has(code);
    if (isRepeat) machine.wipe();
    machine.restore(kept?.image ?? this.pristine);
    machine.instructionsLeft = kept?.instructionsLeft ?? INSTRUCTION_BUDGET;
    if (kept) return true;
    if (!lua.compile(code, '@user_script')) return false;
    machine.refillTurns();

    if (isRepeat) {
      seen.set(code, { image: machine.capture(), instructionsLeft: machine.instructionsLeft });
    } else if (code.length <= LONGEST_KEPT) {
      if (seen.size === MOST_KEPT) seen.delete(seen.keys().next().value!);
      seen.set(code, undefined);
    }
    return true;
  }
}
