/** Arguments for the stream commands. IDs come from a narrow band, so that commands meet each other's. */
import type { Bytes } from '../../src/engine/bytes.ts';
import type { Dice } from './dice.ts';
import type { Maker } from './syntax.ts';
import { element, smallInteger } from './vocabulary.ts';

/** In the year 2286. An ID from `*` then owes nothing to the clock, and no producer's token expires. */
export const FUTURE = 10 ** 13;
const LARGEST = '18446744073709551615';
const ODD_IDS = `0 0-0 0-1 - + $ > * 5-* ${LARGEST}-${LARGEST} ${FUTURE}-${LARGEST} ${FUTURE}-* ${LARGEST}0 +5 007-01 5--3 5--03 5- -5 1-2-3 (0 (- (${LARGEST}-${LARGEST}`;
/** Idle times are either none or far apart, so that the real clock's progress decides nothing. */
const IDLE = { given: '0 1000000 3000000 -5', least: '0 0 0 500000 2000000 -1' };

export function streamMakers(dice: Dice): Record<string, Maker> {
  const reach = dice.pick([2, 4, 12]);
  const plainId = () => `${FUTURE + dice.below(reach)}${dice.word('-0 -1 -1 -2 -3 -4 ')}`;
  const id = () => (dice.chance(0.04) ? dice.word(ODD_IDS) : plainId());
  const bound = (end: Bytes) => () => (dice.chance(0.5) ? end : dice.word('(  ') + id());
  const count = () => (dice.chance(0.8) ? dice.word('1 2 3 10') : smallInteger(dice));
  const idFor: Maker = (_, { name }) => {
    if (name === 'XADD') return dice.chance(0.3) ? `${FUTURE + dice.below(reach)}-*` : id();
    if (name === 'XREADGROUP' && dice.chance(0.85)) return dice.word('> > > 0');
    if (name === 'XREAD' && dice.chance(0.5)) return dice.word('$ + 0');
    return name.startsWith('XGROUP') && dice.chance(0.5) ? '0' : id();
  };
  return {
    key: () => (dice.chance(0.97) ? dice.word('s s s s t') : dice.word('text none')),
    id: idFor,
    'last-id': () => (dice.chance(0.9) ? plainId() : dice.word(`x ${FUTURE}-${LARGEST}`)),
    'max-deleted-id': id,
    start: bound('-'),
    end: bound('+'),
    threshold: () => (dice.chance(0.5) ? String(dice.between(-1, 14)) : id()),
    count,
    'entries-read': smallInteger,
    'entries-added': () => String(dice.between(-1, 40)),
    field: () => (dice.chance(0.9) ? dice.word('f f f g') : element(dice)),
    group: () => dice.word('g g g g g group grown'),
    consumer: () => dice.word('ann anna annie bob bob 7'),
    'min-idle-time': () => dice.word(IDLE.least),
    ms: () => dice.word(IDLE.given),
    'unix-time-milliseconds': () => dice.word('0 1 1000 -1 99999999999999'),
    producer: () => dice.word('p p q '),
    token: () => dice.word('a b c d e '),
    duration: () => dice.word('100 5 0 86400 86401'),
    size: () => dice.word('100 1 2 3 0 10001'),
  };
}
