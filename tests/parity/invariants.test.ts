import { describe, expect, test } from 'vitest';
import { Tracer } from '../../src/engine/runtime/tracer.ts';
import { Server } from '../../src/engine/server/server.ts';
import { expectExactRollback } from '../rollback.ts';
import { Dice } from './dice.ts';
import { generate, loadGenerators } from './sequences.ts';
import { Stage } from './stage.ts';
import { type Step, underThresholds } from './trial.ts';

const SEED = Number(process.env.SEED ?? 1);
const ROUNDS = (['default', 'tight', 'large', 'tight'] as const).map((limits, round) => ({
  limits,
  round,
}));

async function setUp(steps: Step[]) {
  const server = new Server();
  const replies: string[] = [];
  const stage = new Stage(server, (client, raw) => replies.push(`${client} ${raw}`));
  for (const step of steps) await stage.prepare(step);
  return { server, stage, replies };
}

describe.each([...(await loadGenerators())])('random commands from %s', (name, generator) => {
  const stepsFor = ({ limits, round }: (typeof ROUNDS)[number], length: number) =>
    underThresholds(limits, {
      name,
      steps: generate(new Dice(SEED * 100 + round), generator, length),
    }).steps;

  test.each(ROUNDS)('roll back exactly, with $limits limits', async (round) => {
    const steps = stepsFor(round, 80);
    const { server, stage } = await setUp(steps);
    expectExactRollback(server.runtime, server, steps, (step: Step) => stage.take(step));
  });

  test.each(ROUNDS)('answer the same when traced, with $limits limits', async (round) => {
    const steps = stepsFor(round, 1000);
    const [plain, traced] = [await setUp(steps), await setUp(steps)];
    for (const step of steps) {
      traced.server.runtime.tracer = new Tracer(traced.server.runtime.journal);
      traced.stage.take(step);
      plain.stage.take(step);
    }
    expect(plain.replies.length).toBeGreaterThan(0);
    expect(traced.replies).toEqual(plain.replies);
  });
});
