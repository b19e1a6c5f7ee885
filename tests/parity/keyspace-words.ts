/** What the generators for hashes, keys and SORT have in common. */
import type { Bytes } from '../../src/engine/bytes.ts';
import type { Command } from '../../src/engine/commands/command.ts';
import { COMMANDS } from '../../src/engine/commands/table.ts';
import type { Dice } from './dice.ts';
import type { Step } from './trial.ts';

export const commandsNamed = (pattern: RegExp): Command[] =>
  COMMANDS.filter(({ name }) => pattern.test(name));

/** Sometimes, a client that hears every event, misses and the names of fields included. */
export function maybeListener(dice: Dice, classes = 'Anocm'): Step[] {
  const lines = [
    ['CONFIG', 'SET', 'notify-keyspace-events', classes + dice.word('K E S T I V ET')],
    ['PSUBSCRIBE', '__*'],
  ];
  return dice.chance(0.2) ? lines.map((argv) => ({ client: 'eavesdropper', argv })) : [];
}

/** Gives something a millisecond to live, and waits it out. MULTI keeps anyone from looking sooner. */
export const outlive = (command: Bytes[]): (Bytes[] | Step)[] => [
  ['MULTI'],
  command,
  ['EXEC'],
  { wait: 4 },
];
