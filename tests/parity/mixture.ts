import type { Bytes } from '../../src/engine/bytes.ts';
import type { Dice } from './dice.ts';
import { commandsNamed, maybeListener } from './keyspace-words.ts';
import { type Maker, randomCommand } from './syntax.ts';
import type { Step } from './trial.ts';

/**
 * Endless commands that do not block: each time one of the patterns, then a command whose name fits
 * it. Events and the counts of hits and misses are compared along the way.
 */
export function* mixture(
  dice: Dice,
  patterns: RegExp[],
  makers: Record<string, Maker>,
): Iterable<Bytes[] | Step> {
  const pools = patterns.map((pattern) =>
    commandsNamed(pattern).filter(({ flags }) => !flags.includes('blocking')),
  );
  yield* maybeListener(dice);
  for (;;) {
    yield randomCommand(dice, dice.pick(dice.pick(pools)), makers);
    if (dice.chance(0.02)) yield ['INFO', 'stats'];
  }
}
