/** With a log factor of 0, an LFU counter rises at every use, and so shows how often a command uses each key. */
import { fitsArity, keyIndexes } from '../../../src/engine/commands/command.ts';
import { findCommand } from '../../../src/engine/commands/table.ts';
import type { Dice } from '../dice.ts';
import bitmaps from './bitmaps.ts';
import blockedPops from './blocked-pops.ts';
import blockedReads from './blocked-reads.ts';
import everyCommand from './every-command.ts';
import geo from './geo.ts';
import hyperloglog from './hyperloglog.ts';
import keyHeaders from './key-headers.ts';
import lists from './lists.ts';
import sort from './sort.ts';
import streams from './streams.ts';

const SETTINGS = 'maxmemory-policy allkeys-lfu lfu-log-factor 0 lfu-decay-time 0';
const GENERATORS = [
  everyCommand,
  everyCommand,
  everyCommand,
  bitmaps,
  blockedPops,
  blockedReads,
  geo,
  hyperloglog,
  keyHeaders,
  lists,
  sort,
  streams,
];

export default function* (dice: Dice) {
  yield ['CONFIG', 'SET', ...SETTINGS.split(' ')];
  for (const line of dice.pick(GENERATORS)(dice)) {
    yield line;
    const command = Array.isArray(line) && findCommand(line);
    if (!command || !fitsArity(command, line)) continue;
    for (const index of keyIndexes(command, line).slice(0, 3))
      yield ['OBJECT', 'FREQ', line[index]];
  }
}
