/** A script's limits are counted, never timed, so it stops at the same point on every machine. */

export const INSTRUCTION_BUDGET = 100_000_000;
/** Of all the loops in Lua's C code, its instruction loop among them. */
export const LOOP_TURNS = 6 * INSTRUCTION_BUDGET;
export const MEMORY_CAP = 128 * 1024 * 1024;

/** What work outside Lua's instruction loop counts as, in instructions. */
export const COSTS = {
  /** The loop reports only after this many, and each new coroutine starts its count afresh. */
  slice: 1000,
  error: 200,
  command: 30,
  /** A hop, a probe or a visit inside a command. */
  step: 1 / 2,
  hostCall: 10,
  tableEntry: 10,
  byteExchanged: 1 / 4,
  byteCopied: 1 / 32,
  kilobyteCollected: 100,
};

/** Ends a script from outside. To Lua this is no error, so `pcall` can't catch it. */
export class LimitReached extends Error {}

export const outOfInstructions = (): LimitReached =>
  new LimitReached(`it used up its ${INSTRUCTION_BUDGET / 1e6} million instructions`);

export const outOfMemory = (): LimitReached =>
  new LimitReached(`it needed more than ${MEMORY_CAP / 2 ** 20} MB of memory`);
