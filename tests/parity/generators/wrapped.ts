/** The commands of other generators, sent from scripts or queued in transactions, where other rules apply. */
import type { Dice } from '../dice.ts';
import { isUnjudgeable } from '../unjudgeable.ts';
import bitmaps from './bitmaps.ts';
import geo from './geo.ts';
import hyperloglog from './hyperloglog.ts';
import lists from './lists.ts';
import numbers from './numbers.ts';
import server from './server.ts';
import sort from './sort.ts';
import sortedSets from './sorted-sets.ts';
import streams from './streams.ts';

const GENERATORS = [bitmaps, geo, hyperloglog, lists, numbers, server, sort, sortedSets, streams];
/** A script's reply is compared exactly, so these are sent as they are. */
const VARIES =
  /RAND|SCAN|TTL|TIME|STORE|found|^(SPOP|SMEMBERS|SORT|DUMP|AUTH|HELLO|OBJECT|INFO|COMMAND|X(INFO|PENDING|READGROUP|ADD))/i;

export default function* (dice: Dice) {
  for (const line of dice.pick(GENERATORS)(dice)) {
    if (!Array.isArray(line) || isUnjudgeable(line) || VARIES.test(line.join(' '))) yield line;
    else if (dice.chance(0.2)) yield* [['MULTI'], line, ['EXEC']];
    else {
      const script = `redis.setresp(${dice.word('2 3')}) return redis.${dice.word('call pcall')}(unpack(ARGV))`;
      const shebang = dice.pick(['', '', '#!lua\n', '#!lua flags=no-writes\n']);
      yield [dice.word('EVAL EVAL EVAL EVAL_RO'), shebang + script, '0', ...line];
    }
  }
}
