/** Streams with small nodes, whose groups fall behind, get ahead, and hold entries that are gone. */
import type { Bytes } from '../../../src/engine/bytes.ts';
import { keywordOf } from '../../../src/engine/commands/arguments.ts';
import type { Dice } from '../dice.ts';
import { commandsNamed, maybeListener } from '../keyspace-words.ts';
import { FUTURE, streamMakers } from '../stream-words.ts';
import { randomCommand } from '../syntax.ts';
import { element } from '../vocabulary.ts';

const PATTERNS = [
  /^XADD/,
  /^XREADGROUP/,
  /^X(ACK|NACK|CLAIM|AUTOCLAIM)/,
  /^X(DEL|TRIM)/,
  /^X(INFO|PENDING)(?! HELP)/,
  /^X(?!.* HELP)/,
  /^X(?!.* HELP)/,
];
const OTHERS = [
  'COPY s|t copy REPLACE',
  'TYPE|EXISTS s|t',
  'SCAN 0 TYPE stream COUNT 100',
  'DEBUG DIGEST-VALUE s|t',
  'INFO stats',
  'XINFO STREAM s|copy FULL COUNT 0',
];

/** A lone client never waits here. */
const withoutBlock = (argv: Bytes[]): Bytes[] =>
  argv.map((word) => (keywordOf(word) === 'block' ? 'COUNT' : word));

export default function* (dice: Dice) {
  const makers = { ...streamMakers(dice), milliseconds: () => '5' };
  const pools = PATTERNS.map(commandsNamed);
  const sizes = {
    'stream-node-max-entries': dice.word('0 1 2 3 3 5 100'),
    'stream-node-max-bytes': dice.word('0 60 120 4096 4096'),
  };
  yield* maybeListener(dice);
  yield ['CONFIG', 'SET', ...Object.entries(sizes).flat()];
  yield ['SET', 'text', 'x'];
  for (const key of ['s', 't']) {
    yield ['XADD', key, `${FUTURE}-0`, 'f', 'v'];
    yield ['XGROUP', 'CREATE', key, 'g', dice.word('0 0 $')];
  }
  for (let time = FUTURE; ;) {
    if (dice.chance(0.1)) time += 1;
    if (dice.chance(0.3)) yield ['XADD', 's', `${time}-*`, 'f', element(dice)];
    if (dice.chance(0.05)) yield dice.line(OTHERS);
    if (dice.chance(0.02)) {
      const value = dice.bytes(dice.pick([dice.below(12), dice.below(300), 1100]));
      yield ['XADD', 't', 'IDMPAUTO', 'p', '*', dice.word('f '), value];
    }

    const argv = withoutBlock(randomCommand(dice, dice.pick(dice.pick(pools)), makers));
    // Some writes to a stream break a WATCH, and some do not.
    if (dice.chance(0.05)) yield* [['WATCH', 's'], argv, ['MULTI'], ['EXEC']];
    else yield argv;
  }
}
