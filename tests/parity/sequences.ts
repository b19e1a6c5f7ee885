/**
 * Random trials. Each file in `generators/` default-exports a `Generator`, and is found by folder.
 * Thresholds, the protocol and the questions about stored form are added here, for all of them.
 */
import { readdirSync } from 'node:fs';
import type { Bytes } from '../../src/engine/bytes.ts';
import { fitsArity, keyIndexes } from '../../src/engine/commands/command.ts';
import { findCommand } from '../../src/engine/commands/table.ts';
import { Dice } from './dice.ts';
import {
  formsCluster,
  inspect,
  INSPECTOR,
  type Step,
  type Trial,
  underThresholds,
} from './trial.ts';
import { isUnjudgeable } from './unjudgeable.ts';

/** Yields commands, for ever if it likes. A bare command comes from client A. */
export type Generator = (dice: Dice) => Iterable<Bytes[] | Step>;

const FOLDER = new URL('generators/', import.meta.url);
export const SEQUENCE_LENGTH = 200;

export async function loadGenerators(): Promise<Map<string, Generator>> {
  const generators = new Map<string, Generator>();
  for (const file of readdirSync(FOLDER)) {
    const name = file.replace(/\.ts$/, '');
    generators.set(name, (await import(`./generators/${name}.ts`)).default);
  }
  return generators;
}

export function generate(dice: Dice, generator: Generator, length = SEQUENCE_LENGTH): Step[] {
  const steps: Step[] = [];
  for (const line of generator(dice)) {
    const step = Array.isArray(line) ? { client: 'A', argv: line } : line;
    if ('argv' in step && isUnjudgeable(step.argv)) continue;
    if (steps.push(step) === length) break;
  }
  return steps;
}

/** After a write, how each of its keys is stored. */
function questionsAfter(step: Step, countsChanges: boolean): Bytes[][] {
  const command = 'argv' in step && findCommand(step.argv);
  if (!command || !command.flags.includes('write') || !fitsArity(command, step.argv)) return [];
  const keys = new Set(keyIndexes(command, step.argv).map((index) => step.argv[index]));
  const questions = [...keys].slice(0, 2).flatMap(inspect);
  return countsChanges ? [...questions, ['INFO', 'persistence']] : questions;
}

const setsMemoryLimit = (step: Step): boolean => 'argv' in step && step.argv.includes('maxmemory');

/** The trial, and how many of its steps came from the generator. */
export function randomTrial(name: string, generator: Generator, seed: number): [Trial, number] {
  const dice = new Dice(seed);
  const generated = generate(dice, generator);
  const setUp: Step[] = dice.chance(0.4) ? [{ client: 'A', argv: ['HELLO', '3'] }] : [];

  // A listener makes the real server's side several times slower, so only some trials have one.
  const isOverheard = dice.chance(0.03);
  if (isOverheard) {
    setUp.push(
      { client: 'listener', argv: ['CONFIG', 'SET', 'notify-keyspace-events', 'EAnoc'] },
      { client: 'listener', argv: ['PSUBSCRIBE', '__key*'] },
      { client: 'listener', argv: ['PING'] },
    );
  }
  // Client A asks where it can, so that the whole trial is one pipeline.
  const isPlain = (step: Step) =>
    formsCluster(step) ||
    ('argv' in step && step.client === 'A' && !/^multi$|subscribe$/i.test(step.argv[0]));
  const client = generated.every(isPlain) ? 'A' : INSPECTOR;
  // Broadcasts show which keys each command changed. Waking and eviction would decide how they are batched.
  if (isOverheard && client === 'A' && !generated.some(setsMemoryLimit)) {
    setUp.push(
      { client: 'cache', argv: ['HELLO', '3'] },
      { client: 'cache', argv: ['CLIENT', 'TRACKING', 'ON', 'BCAST'] },
    );
  }
  const countsChanges = dice.chance(0.1);
  const steps = generated.flatMap((step) => [
    step,
    ...questionsAfter(step, countsChanges).map((argv) => ({ client, argv })),
  ]);

  const trial = { name: `${name} --seed ${seed}`, steps: [...setUp, ...steps] };
  return [
    underThresholds(dice.pick(['default', 'large', 'tight', 'tight']), trial),
    generated.length,
  ];
}
