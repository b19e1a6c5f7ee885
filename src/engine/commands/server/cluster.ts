import type { Bytes } from '../../bytes.ts';
import { CLUSTER_DISABLED, fail } from '../../errors.ts';
import { OK } from '../../protocol/reply.ts';
import type { Database } from '../../server/database.ts';
import { SLOT_COUNT, slotOf } from '../../structures/hash-slot.ts';
import { integer } from '../arguments.ts';
import { type Command, type Definition, family, type Flag } from '../command.ts';
import { subcommands } from './help.ts';

const isSlot = (slot: number): boolean => slot >= 0 && slot < SLOT_COUNT;

/** Redis keeps a dict for each slot. The engine has one for all, and looks through it. */
function keysInSlot(db: Database, slot: number): Bytes[] {
  const keys: Bytes[] = [];
  db.keys.each(({ key }) => {
    if (slotOf(key) === slot) keys.push(key);
  });
  return keys;
}

/** These steer a client between nodes. With every slot on one server, they have nothing to change. */
function steering(summary: string, flags: Flag[]): Definition {
  return { syntax: '', summary, complexity: 'O(1)', arity: 1, flags, run: () => OK };
}

/** `redis-cli --bigkeys` sends READONLY first, and goes on only after this very error. */
const onlyInCluster = <Name extends string>(command: Command<Name>): Command<Name> => ({
  ...command,
  run: (client, args) =>
    client.server.cluster ? command.run(client, args) : fail(CLUSTER_DISABLED),
});

export const clusterCommands = [
  ...family('connection', {
    READONLY: steering('In a cluster, lets this connection read from a replica.', [
      'loading',
      'stale',
      'fast',
    ]),
    READWRITE: steering('In a cluster, undoes READONLY.', ['loading', 'stale', 'fast']),
    ASKING: steering('In a cluster, lets the next command use a slot that is moving in.', ['fast']),
  }),
  ...subcommands('cluster', 'CLUSTER', {
    KEYSLOT: {
      syntax: 'key',
      summary: 'Gives the slot of a key: the CRC16 of its hash tag or its name, modulo 16,384.',
      complexity: 'O(N) for N bytes',
      arity: 3,
      flags: ['loading', 'stale'],
      run({ server }, [key]) {
        server.cluster!.note({ argv: ['CLUSTER', 'KEYSLOT', key], keys: [key], isRefused: false });
        return slotOf(key);
      },
    },
    COUNTKEYSINSLOT: {
      syntax: 'slot',
      summary: 'Counts the keys in a slot.',
      complexity: 'O(1)',
      arity: 3,
      flags: ['stale'],
      run({ db }, args) {
        const slot = integer(args[0]);
        return isSlot(slot) ? keysInSlot(db, slot).length : fail('ERR Invalid slot');
      },
    },
    GETKEYSINSLOT: {
      syntax: 'slot count',
      summary: 'Names up to this many of the keys in a slot.',
      complexity: 'O(N) for N keys',
      arity: 4,
      flags: ['stale'],
      run({ db }, args) {
        const [slot, count] = args.map((text) => integer(text));
        if (!isSlot(slot) || count < 0) fail('ERR Invalid slot or number of keys');
        return keysInSlot(db, slot).slice(0, count);
      },
    },
  }),
].map(onlyInCluster);
