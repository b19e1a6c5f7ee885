/** HyperLogLogs of any size under any limit, some of them written or damaged by hand. */
import type { Bytes } from '../../../src/engine/bytes.ts';
import { REGISTER_COUNT } from '../../../src/engine/structures/hyperloglog-layout.ts';
import { encodeRun } from '../../../src/engine/structures/hyperloglog-sparse.ts';
import type { Dice } from '../dice.ts';
import { mixture } from '../mixture.ts';
import { key } from '../vocabulary.ts';

const anyKey = (dice: Dice) => key(dice, 'hyperloglog');

/** Short runs of low ranks all the way along, so that an element splits them and joins them. */
function crowded(dice: Dice): Bytes {
  const bytes: number[] = [];
  const total = REGISTER_COUNT + (dice.chance(0.1) ? dice.between(-3000, 10) : 0);
  const emptyShare = dice.pick([0.3, 0.9]);
  for (let left = total; left > 0;) {
    const rank = dice.chance(emptyShare) ? 0 : dice.pick([1, 1, 2, 2, 3, 32]);
    const length = Math.min(left, dice.between(1, rank > 0 ? 4 : dice.pick([2, 70, 70])));
    bytes.push(...encodeRun(rank, length));
    left -= length;
  }
  return `HYLL\x01\0\0\0${dice.bytes(8)}${String.fromCharCode(...bytes)}`;
}

function special(dice: Dice): Bytes[] {
  const target = anyKey(dice);
  const elements = () =>
    dice.times(1, dice.chance(0.03) ? 2500 : dice.pick([20, 150]), () =>
      dice.bytes(dice.below(20)),
    );
  return dice.pick([
    () => ['PFADD', target, ...elements()],
    () => ['PFADD', target, ...elements()],
    () => ['CONFIG', 'SET', 'hll-sparse-max-bytes', dice.word('0 20 40 100 260 3000 30000 30000')],
    () => ['SET', target, crowded(dice)],
    () => ['SET', target, `HYLL\x01\0\0\0${dice.bytes(8)}\x7f\xff`],
    () => ['SETRANGE', target, String(dice.below(16)), dice.pick(['\0', '\x01', '\x80'])],
    () => ['APPEND', target, dice.pick(['', '\0', '\x80'])],
    () => ['COPY', anyKey(dice), target, 'REPLACE'],
    () => ['PEXPIREAT', target, '4102444800000'],
    () => ['DEL', target],
    () => ['DEL', target],
  ])();
}

export default function* (dice: Dice) {
  const commands = [/^PFADD/, /^PFADD/, /^PFCOUNT/, /^PFCOUNT/, /^PFMERGE/, /^PF/];
  for (const command of mixture(dice, commands, {})) {
    yield command;
    if (dice.chance(0.4)) yield special(dice);
  }
}
