import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX, WRONG_TYPE } from '../../errors.ts';
import type { Client } from '../../server/client.ts';
import { intersect, Operand } from '../../values/algebra.ts';
import { SortedSetValue } from '../../values/sorted-set.ts';
import { float, integer, Options } from '../arguments.ts';
import { countedKeys, family } from '../command.ts';

/** Infinities can cancel, or meet a weight of 0. Redis counts the outcome as 0. */
const orZero = (score: number): number => (Number.isNaN(score) ? 0 : score);

const AGGREGATES = new Map<string, (total: number, score: number) => number>([
  ['sum', (total, score) => orZero(total + score)],
  ['min', (total, score) => (score < total ? score : total)],
  ['max', (total, score) => (score > total ? score : total)],
]);

function parseOperands({ db, runtime }: Client, name: string, options: Options): Operand[] {
  const count = integer(options.next());
  if (count < 1) fail(`ERR at least 1 input key is needed for '${name}' command`);
  return options.take(count).map((key: Bytes, position) => {
    const value = db.find(key);
    if (value && value.type !== 'zset' && value.type !== 'set') fail(WRONG_TYPE);
    return new Operand(runtime, key, position, value);
  });
}

export const sortedAlgebraCommands = family('sorted-set', {
  ZINTERSTORE: {
    syntax:
      'destination numkeys key [key ...] [WEIGHTS weight [weight ...]] [AGGREGATE <SUM | MIN | MAX>]',
    summary: 'Stores the members that all the inputs share, with their scores combined.',
    complexity: 'O(N × K + M log M) for K inputs, N members in the smallest, and M in the result',
    arity: -4,
    flags: ['write', 'denyoom'],
    keys: countedKeys(2, 1),
    run(client, args) {
      const options = new Options(args, 1);
      const operands = parseOperands(client, 'zinterstore', options);
      let aggregate = AGGREGATES.get('sum')!;
      while (options.remaining > 0) {
        const word = options.keyword();
        if (word === 'weights') {
          options.take(operands.length).forEach((weight, index) => {
            operands[index].weight = float(weight, 'ERR weight value is not a float');
          });
        } else if (word === 'aggregate') {
          aggregate = AGGREGATES.get(options.keyword()) ?? fail(SYNTAX);
        } else {
          fail(SYNTAX);
        }
      }

      const result = new SortedSetValue(client.runtime);
      intersect(client.runtime, operands, (member, scores, inputs) => {
        let total = orZero(scores[0] * inputs[0].weight);
        for (let index = 1; index < inputs.length; index++)
          total = aggregate(total, scores[index] * inputs[index].weight);
        result.insert(member, total);
      });
      return client.db.store(args[0], result, 'zinterstore');
    },
  },
});
