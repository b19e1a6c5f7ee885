/** A trial is a list of steps that both servers take, each from a fresh state. */
import type { Bytes } from '../../src/engine/bytes.ts';
import { findCommand } from '../../src/engine/commands/table.ts';
import { writeWord } from '../../src/scenario/words.ts';

export interface CommandStep {
  client: string;
  argv: Bytes[];
  /** The line of a case file that it came from. */
  source?: string;
}

/** A trial with a `cluster` step goes to a cluster-enabled server that holds every slot. */
export type Step = CommandStep | { wait: number } | { cluster: number };

export const formsCluster = (step: Step): boolean => 'cluster' in step;

export interface Trial {
  name: string;
  steps: Step[];
}

/** The bytes that each client received because of one step. */
export type Deliveries = Record<string, Bytes>;

/** What real Redis did with a trial. The engine is checked against this, live or recorded. */
export interface Transcript {
  /** Real Redis's clock at the start, where the engine's clock starts too. */
  start: number;
  /** How far the real clock ran ahead, in milliseconds. The engine's only moves with `@wait`. */
  lag: number;
  /** The trial's own steps, then those that inspect every key that is left. */
  exchanges: { step: Step; deliveries: Deliveries }[];
}

/** The client that the harness uses for its own questions. */
export const INSPECTOR = 'inspector';

/** These questions compare how a value is stored, down to its bytes. */
export const inspect = (key: Bytes): Bytes[][] =>
  [
    ['OBJECT', 'ENCODING', key],
    ['DUMP', key],
    ['MEMORY', 'USAGE', key, 'SAMPLES', '0'],
    ['PEXPIRETIME', key],
  ].filter((argv) => findCommand(argv));

const limits = (entries: number, length: number, listFill: number): Record<string, number> => ({
  'hash-max-listpack-entries': entries,
  'hash-max-listpack-value': length,
  'list-max-listpack-size': listFill,
  'set-max-intset-entries': entries * 2,
  'set-max-listpack-entries': entries,
  'set-max-listpack-value': length,
  'zset-max-listpack-entries': entries,
  'zset-max-listpack-value': length,
});

/** With `large`, nothing stays compact. With `tight`, small values keep crossing the limits. */
export const THRESHOLDS = { default: undefined, large: limits(0, 0, 1), tight: limits(4, 12, 4) };

export function underThresholds(name: keyof typeof THRESHOLDS, trial: Trial): Trial {
  const settings = THRESHOLDS[name];
  const words = Object.entries(settings ?? {}).flatMap(([key, value]) => [key, String(value)]);
  const setUp = {
    client: INSPECTOR,
    argv: ['CONFIG', 'SET', ...words],
    source: `# ${name} limits`,
  };
  // The real server is a cluster from its start.
  const steps = [
    ...trial.steps.filter(formsCluster),
    ...(settings ? [setUp] : []),
    ...trial.steps.filter((step) => !formsCluster(step)),
  ];
  return { name: `${trial.name} (${name})`, steps };
}

export function writeStep(step: Step): string {
  if ('argv' in step) return step.argv.map(writeWord).join(' ');
  return 'wait' in step ? `@wait ${step.wait}ms` : `@cluster ${step.cluster}`;
}

/** Steps as scenario text, ready to be pasted into a case file. */
export function toScenario(steps: Step[]): string {
  let client = 'A';
  const lines = steps.flatMap((step) => {
    if (!('argv' in step) || step.client === client) return writeStep(step);
    client = step.client;
    return [`@client ${client}`, writeStep(step)];
  });
  return lines.join('\n');
}
