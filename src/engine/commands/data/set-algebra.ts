import type { Bytes } from '../../bytes.ts';
import { fail } from '../../errors.ts';
import { set as setReply } from '../../protocol/reply.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { Client } from '../../server/client.ts';
import { AS_READER } from '../../server/database.ts';
import { Dict } from '../../structures/dict.ts';
import { Listpack } from '../../structures/listpack.ts';
import {
  countShared,
  difference,
  endPlan,
  endPlanWith,
  intersect,
  Operand,
  smallestFirst,
  unite,
} from '../../values/algebra.ts';
import { SetValue } from '../../values/set.ts';
import { Options } from '../arguments.ts';
import { ALL_KEYS, countedKeys, type Definition, family } from '../command.ts';
import { keyCount, parseLimit } from './counts.ts';

export const INTERSECTION_COST =
  'O(N × K) at worst, for K sets of which the smallest has N members';

interface Operation {
  /** Which members the result has. */
  members: string;
  complexity: string;
  list(runtime: Runtime, operands: Operand[]): Bytes[];
  build(runtime: Runtime, operands: Operand[]): SetValue;
}

const INTERSECTION: Operation = {
  members: 'the members that all the sets share',
  complexity: INTERSECTION_COST,
  list(runtime, operands) {
    const members: Bytes[] = [];
    intersect(runtime, smallestFirst(operands), (member) => void members.push(member));
    endPlan(runtime, { size: members.length });
    return members;
  },
  build(runtime, operands) {
    const inputs = smallestFirst(operands);
    const isIntegers = inputs[0].encoding === 'intset';
    const result = new SetValue(runtime, isIntegers ? undefined : new Listpack(runtime));
    intersect(runtime, inputs, (member) => void result.add(member));
    result.settle();
    return result;
  },
};

/** A result that is only sent goes straight into a hash table, unless every input is an intset. */
function gathered(
  members: string,
  fill: (runtime: Runtime, operands: Operand[], result: SetValue) => void,
): Operation {
  const build = (runtime: Runtime, operands: Operand[], result = new SetValue(runtime)) => {
    fill(runtime, operands, result);
    return result;
  };
  return {
    members,
    complexity: 'O(N) for N members in all',
    build,
    list(runtime, operands) {
      const isIntegers = operands.every(({ encoding = 'intset' }) => encoding === 'intset');
      const result = new SetValue(runtime, isIntegers ? undefined : new Dict(runtime));
      endPlanWith(runtime, build(runtime, operands, result));
      return result.members();
    },
  };
}

const UNION = gathered('the members that are in any of the sets', (runtime, operands, result) =>
  unite(runtime, operands, (member) => result.add(member)),
);

const DIFFERENCE = gathered(
  'the members of the first set that none of the others holds',
  (runtime, operands, result) =>
    difference(runtime, operands, operands.filter(({ value }) => value).length, result),
);

function operandsFor({ db, runtime }: Client, keys: Bytes[]): Operand[] {
  return keys.map(
    (key, position) => new Operand(runtime, key, position, db.get(key, 'set', AS_READER)),
  );
}

function reading(operation: Operation): Definition {
  return {
    syntax: 'key [key ...]',
    summary: `Finds ${operation.members}.`,
    complexity: operation.complexity,
    arity: -2,
    flags: ['readonly'],
    keys: ALL_KEYS,
    run: (client, keys) => setReply(operation.list(client.runtime, operandsFor(client, keys))),
  };
}

function storing(operation: Operation, event: string): Definition {
  return {
    syntax: 'destination key [key ...]',
    summary: `Stores ${operation.members}.`,
    complexity: operation.complexity,
    arity: -3,
    flags: ['write', 'denyoom'],
    keys: ALL_KEYS,
    run(client, [destination, ...keys]) {
      const result = operation.build(client.runtime, operandsFor(client, keys));
      endPlanWith(client.runtime, result, destination);
      return client.db.store(destination, result, event);
    },
  };
}

export const setAlgebraCommands = family('set', {
  SINTER: reading(INTERSECTION),
  SUNION: reading(UNION),
  SDIFF: reading(DIFFERENCE),
  SINTERSTORE: storing(INTERSECTION, 'sinterstore'),
  SUNIONSTORE: storing(UNION, 'sunionstore'),
  SDIFFSTORE: storing(DIFFERENCE, 'sdiffstore'),
  SINTERCARD: {
    syntax: 'numkeys key [key ...] [LIMIT limit]',
    summary: 'Counts the members that all the sets share, stopping early at a limit.',
    complexity: INTERSECTION_COST,
    arity: -3,
    flags: ['readonly'],
    keys: countedKeys(1),
    run(client, args) {
      const options = new Options(args);
      const count = keyCount(options.next());
      if (count > options.remaining)
        fail("ERR Number of keys can't be greater than number of args");
      const keys = options.take(count);
      const limit = parseLimit(options);
      return countShared(client.runtime, smallestFirst(operandsFor(client, keys)), limit);
    },
  },
});
