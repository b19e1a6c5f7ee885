import { type Bytes, untilNul } from '../../bytes.ts';
import { fail, notBuilt } from '../../errors.ts';
import { type Reply, status } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { type Opcode, opcodesIn } from '../../structures/hyperloglog-sparse.ts';
import { registersOf } from '../../values/hyperloglog.ts';
import { keywordOf } from '../arguments.ts';
import { family } from '../command.ts';
import { lookUp, open } from './access.ts';

function spell({ size, length, rank }: Opcode): string {
  if (rank > 0) return `v:${rank},${length}`;
  return `${size === 1 ? 'z' : 'Z'}:${length}`;
}

function debug({ db, server }: Client, [typed, key]: Bytes[]): Reply {
  const word = untilNul(typed);
  const subcommand = keywordOf(typed);
  if (subcommand === 'simd') fail(notBuilt('PFDEBUG SIMD'));
  const value = lookUp(db, key) ?? fail('ERR The specified key does not exist');
  const counter = open(db, key, value);
  const makeDense = (): number => {
    const changes = Number(counter.promote({ reason: 'asked' }));
    server.countChanges(changes);
    return changes;
  };

  switch (subcommand) {
    case 'encoding':
      return status(counter.isSparse ? 'sparse' : 'dense');
    case 'decode':
      if (!counter.isSparse) fail('ERR HLL encoding is not sparse');
      return Array.from(opcodesIn(value.bytes()), spell).join(' ');
    case 'todense':
      return makeDense();
    case 'getreg':
      makeDense();
      return [...registersOf(value)];
    default:
      return fail(`ERR Unknown PFDEBUG subcommand '${word}'`);
  }
}

export const debugCommands = family('hyperloglog', {
  PFDEBUG: {
    syntax: '<ENCODING | DECODE | GETREG | TODENSE> key',
    summary: 'Shows the encoding, opcodes or registers of a HyperLogLog, or makes it dense.',
    complexity: 'O(1)',
    arity: 3,
    flags: ['write', 'denyoom', 'admin'],
    keys: { first: 2, last: 2, step: 1 },
    run: debug,
  },
});
