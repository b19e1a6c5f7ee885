/** A script pays for the work that its commands do, or a loop of slow ones would outlast any budget. */
import type { Bytes } from '../bytes.ts';
import { type Command, fitsArity, keyIndexes } from '../commands/command.ts';
import { findCommand } from '../commands/table.ts';
import { memoryUsage } from '../memory/usage.ts';
import type { Reply } from '../protocol/reply.ts';
import { Tracer } from '../runtime/tracer.ts';
import type { Database } from '../server/database.ts';
import { ProgramRun } from './program-run.ts';
import type { ScriptRun } from './script-run.ts';
import { COSTS } from './vm/limits.ts';
import type { Machine } from './vm/machine.ts';

/** Counting steps takes time, and most scripts end within this many commands. */
const UNCOUNTED_COMMANDS = 8;
const SAMPLES = 5;

/** A string is padded with zeros in no steps at all, so its growth counts too. */
function costSoFar({ spent, bitsPassed }: Tracer, db: Database, key: Bytes): number {
  const value = db.inHand(key)?.value;
  const length = value?.type === 'string' ? value.size : 0;
  return spent * COSTS.step + (bitsPassed / 8 + length) * COSTS.byteCopied;
}

/** These go through whole values and report few steps for it. */
const isWholesale = ({ name }: Command, argv: Bytes[]): boolean =>
  /^(COPY|DIGEST|PFMERGE|SORT|SORT_RO)$/.test(name) || (name === 'PFCOUNT' && argv.length > 2);

export function sendAtCost(machine: Machine, run: ScriptRun, argv: Bytes[]): Reply {
  machine.spend(COSTS.command);
  // A program is replayed from its start, with the replies that it has had and no work done for them.
  const isCounted = ++run.commandCount > UNCOUNTED_COMMANDS && !(run instanceof ProgramRun);
  const command = isCounted && findCommand(argv);
  if (!command || !fitsArity(command, argv)) return run.send(argv);

  const { db, runtime } = run.client;
  if (isWholesale(command, argv)) {
    for (const index of keyIndexes(command, argv))
      machine.spend((memoryUsage(db, argv[index], SAMPLES)?.bytes ?? 0) * COSTS.byteExchanged);
  }
  if (command.flags.includes('fast')) return run.send(argv);

  const { tracer } = runtime;
  const meter = (runtime.tracer ??= new Tracer(runtime.journal, Infinity, 0));
  const key = argv[1] ?? '';
  const before = costSoFar(meter, db, key);
  try {
    return run.send(argv);
  } finally {
    runtime.tracer = tracer;
    machine.spend(Math.max(costSoFar(meter, db, key) - before, 0));
  }
}
