import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX, WRONG_TYPE } from '../../errors.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { Client } from '../../server/client.ts';
import { AS_READER } from '../../server/database.ts';
import { Dict } from '../../structures/dict.ts';
import {
  countShared,
  difference,
  endPlanWith,
  intersect,
  Operand,
  smallestFirst,
  unite,
} from '../../values/algebra.ts';
import { SortedIndex } from '../../values/sorted-index.ts';
import { SortedSetValue } from '../../values/sorted-set.ts';
import { float, integer, Options } from '../arguments.ts';
import { countedKeys, type Definition, family } from '../command.ts';
import { parseLimit } from './counts.ts';
import { INTERSECTION_COST } from './set-algebra.ts';
import { membersReply } from './sorted-ranges.ts';

/** Infinities can cancel, or meet a weight of 0. Redis counts the outcome as 0. */
const orZero = (score: number): number => (Number.isNaN(score) ? 0 : score);

interface Aggregate {
  name: string;
  /** What one input contributes. */
  weigh(score: number, weight: number): number;
  combine(total: number, share: number): number;
}

const SUM: Aggregate = {
  name: 'SUM',
  weigh: (score, weight) => score * weight,
  combine: (total, share) => orZero(total + share),
};

const AGGREGATES = new Map<string, Aggregate>([
  ['sum', SUM],
  ['min', { ...SUM, name: 'MIN', combine: (total, share) => (share < total ? share : total) }],
  ['max', { ...SUM, name: 'MAX', combine: (total, share) => (share > total ? share : total) }],
  ['count', { ...SUM, name: 'COUNT', weigh: (_, weight) => weight }],
]);

interface Operation {
  name: string;
  /** Which members the result has. */
  members: string;
  complexity: string;
  combinesScores: boolean;
  fill(runtime: Runtime, operands: Operand[], result: SortedSetValue, aggregate: Aggregate): void;
}

const INTERSECTION: Operation = {
  name: 'zinter',
  members: 'the members that all the inputs share, with their scores combined',
  complexity: 'O(N × K + M log M) for K inputs, N members in the smallest, and M in the result',
  combinesScores: true,
  fill(runtime, operands, result, aggregate) {
    const inputs = smallestFirst(operands);
    const output = (member: Bytes, scores: number[]) => {
      let total = 0;
      for (let index = 0; index < inputs.length; index++) {
        const score = scores[index];
        const share = aggregate.weigh(score, inputs[index].weight);
        total = index === 0 ? orZero(share) : aggregate.combine(total, share);
        runtime.tracer?.remark(inputs[index], { kind: 'plan.weigh', member, score, share, total });
      }
      result.insert(member, total);
    };
    intersect(runtime, inputs, output, { aggregate: aggregate.name });
  },
};

const UNION: Operation = {
  name: 'zunion',
  members: 'the members that are in any of the inputs, with their scores combined',
  complexity: 'O(N + M log M) for N members in all, and M in the result',
  combinesScores: true,
  // Scores keep changing until the last input, so they are only sorted at the end.
  fill(runtime, operands, result, aggregate) {
    const inputs = smallestFirst(operands);
    const totals = new Dict<number>(runtime);
    totals.reserve(inputs.at(-1)!.size);
    const add = (member: Bytes, score: number, input: Operand) => {
      const share = orZero(aggregate.weigh(score, input.weight));
      const earlier = totals.add(member, share);
      const total = earlier ? aggregate.combine(earlier.value, share) : share;
      if (earlier) totals.update(earlier, total);
      runtime.tracer?.remark(input, { kind: 'plan.weigh', member, score, share, total });
      return !earlier;
    };
    unite(runtime, inputs, add, { aggregate: aggregate.name });
    result.store = new SortedIndex(runtime, totals);
  },
};

const DIFFERENCE: Operation = {
  name: 'zdiff',
  members: 'the members of the first input that none of the others holds',
  complexity: 'O(N + M log M) for N members in all, and M in the first input',
  combinesScores: false,
  fill: (runtime, operands, result) =>
    result.shrinkingOnce(() =>
      difference(runtime, operands, operands.length, {
        add: (member, score) => result.insert(member, score),
        remove: (member) => result.remove(member),
      }),
    ),
};

function parseOperands({ db, runtime }: Client, name: string, options: Options): Operand[] {
  const count = integer(options.next());
  if (count < 1) fail(`ERR at least 1 input key is needed for '${name}' command`);
  return options.take(count).map((key: Bytes, position) => {
    const value = db.find(key, AS_READER);
    if (value && value.type !== 'zset' && value.type !== 'set') fail(WRONG_TYPE);
    return new Operand(runtime, key, position, value);
  });
}

function evaluate(
  client: Client,
  operation: Operation,
  args: Bytes[],
  stores: boolean,
): { result: SortedSetValue; withScores: boolean } {
  const options = new Options(args);
  const operands = parseOperands(client, operation.name + (stores ? 'store' : ''), options);
  let aggregate = SUM;
  let withScores = false;
  while (options.remaining > 0) {
    const word = options.keyword();
    if (word === 'weights' && operation.combinesScores) {
      options.take(operands.length).forEach((weight, index) => {
        operands[index].weight = float(weight, 'ERR weight value is not a float');
      });
    } else if (word === 'aggregate' && operation.combinesScores) {
      aggregate = AGGREGATES.get(options.keyword()) ?? fail(SYNTAX);
    } else {
      withScores = (word === 'withscores' && !stores) || fail(SYNTAX);
    }
  }
  const result = SortedSetValue.forResult(client.runtime);
  operation.fill(client.runtime, operands, result, aggregate);
  return { result, withScores };
}

const INPUTS = 'numkeys key [key ...]';
const inputsOf = ({ combinesScores }: Operation): string =>
  combinesScores
    ? `${INPUTS} [WEIGHTS weight [weight ...]] [AGGREGATE <SUM | MIN | MAX | COUNT>]`
    : INPUTS;

function reading(operation: Operation): Definition {
  return {
    syntax: `${inputsOf(operation)} [WITHSCORES]`,
    summary: `Finds ${operation.members}.`,
    complexity: operation.complexity,
    arity: -3,
    flags: ['readonly'],
    keys: countedKeys(1),
    run(client, args) {
      const { result, withScores } = evaluate(client, operation, args, false);
      endPlanWith(client.runtime, result);
      return membersReply(withScores, (visit) => result.each(visit));
    },
  };
}

function storing(operation: Operation): Definition {
  return {
    syntax: `destination ${inputsOf(operation)}`,
    summary: `Stores ${operation.members}.`,
    complexity: operation.complexity,
    arity: -4,
    flags: ['write', 'denyoom'],
    keys: countedKeys(2, 1),
    run(client, [destination, ...args]) {
      const { result } = evaluate(client, operation, args, true);
      result.settle();
      endPlanWith(client.runtime, result, destination);
      return client.db.store(destination, result, `${operation.name}store`);
    },
  };
}

export const sortedAlgebraCommands = family('sorted-set', {
  ZINTER: reading(INTERSECTION),
  ZUNION: reading(UNION),
  ZDIFF: reading(DIFFERENCE),
  ZINTERSTORE: storing(INTERSECTION),
  ZUNIONSTORE: storing(UNION),
  ZDIFFSTORE: storing(DIFFERENCE),
  ZINTERCARD: {
    syntax: `${INPUTS} [LIMIT limit]`,
    summary: 'Counts the members that all the inputs share, stopping early at a limit.',
    complexity: INTERSECTION_COST,
    arity: -3,
    flags: ['readonly'],
    keys: countedKeys(1),
    run(client, args) {
      const options = new Options(args);
      const operands = parseOperands(client, 'zintercard', options);
      return countShared(client.runtime, smallestFirst(operands), parseLimit(options));
    },
  },
});
