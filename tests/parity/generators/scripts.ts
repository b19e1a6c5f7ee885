/** Commands sent from Lua under either protocol, and any value returned from it. */
import type { Dice } from '../dice.ts';
import { luaValue } from '../lua-values.ts';
import { isUnjudgeable } from '../unjudgeable.ts';
import everyCommand from './every-command.ts';

/** A script's reply is compared exactly, so these are left out: chance, hash order and the clock. */
const VARIES =
  /RAND|SCAN|TTL|TIME|^(S(POP|MEMBERS|INTER|UNION|DIFF)|H(GETALL|KEYS|VALS)|KEYS|DUMP|OBJECT)/;

const SCRIPTS = [
  'return redis.call(unpack(ARGV))',
  'return redis.pcall(unpack(ARGV))',
  'return {pcall(redis.call, unpack(ARGV))}',
  'redis.setresp(3) return redis.call(unpack(ARGV))',
  'redis.setresp(3) return {type(redis.pcall(unpack(ARGV)))}',
  'for i, word in ipairs(ARGV) do ARGV[i] = tonumber(word) or word end return redis.call(unpack(ARGV))',
];

export default function* (dice: Dice) {
  for (const argv of everyCommand(dice)) {
    if (dice.chance(0.2))
      yield ['EVAL', `redis.setresp(${dice.between(2, 3)}) return ${luaValue(dice)}`, '0'];
    if (!VARIES.test(argv[0]) && !isUnjudgeable(argv))
      yield [dice.chance(0.9) ? 'EVAL' : 'EVAL_RO', dice.pick(SCRIPTS), '0', ...argv];
  }
}
