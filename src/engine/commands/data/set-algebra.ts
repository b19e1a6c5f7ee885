import type { Bytes } from '../../bytes.ts';
import { set as setReply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { difference, intersect, Operand, unite } from '../../values/algebra.ts';
import { ALL_KEYS, family } from '../command.ts';

function operandsFor({ db, runtime }: Client, keys: Bytes[]): Operand[] {
  return keys.map((key, position) => new Operand(runtime, key, position, db.get(key, 'set')));
}

export const setAlgebraCommands = family('set', {
  SINTER: {
    syntax: 'key [key ...]',
    summary: 'Finds the members that all the sets share.',
    complexity: 'O(N × M) at worst, for M sets of which the smallest has N members',
    arity: -2,
    flags: ['readonly'],
    keys: ALL_KEYS,
    run(client, keys) {
      const members: Bytes[] = [];
      intersect(client.runtime, operandsFor(client, keys), (member) => void members.push(member));
      return setReply(members);
    },
  },
  SUNION: {
    syntax: 'key [key ...]',
    summary: 'Finds the members that are in any of the sets.',
    complexity: 'O(N) for N members in all',
    arity: -2,
    flags: ['readonly'],
    keys: ALL_KEYS,
    run: (client, keys) => setReply(unite(client.runtime, operandsFor(client, keys)).members()),
  },
  SDIFF: {
    syntax: 'key [key ...]',
    summary: 'Finds the members of the first set that none of the others holds.',
    complexity: 'O(N) for N members in all',
    arity: -2,
    flags: ['readonly'],
    keys: ALL_KEYS,
    run: (client, keys) =>
      setReply(difference(client.runtime, operandsFor(client, keys)).members()),
  },
});
