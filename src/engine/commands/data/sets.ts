import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX, WRONG_TYPE } from '../../errors.ts';
import { type Reply, set as setReply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { AS_READER, type Database } from '../../server/database.ts';
import { Dict } from '../../structures/dict.ts';
import { SetValue } from '../../values/set.ts';
import { family, FIRST_KEY } from '../command.ts';
import { draw } from '../draws.ts';
import { popCount, signedCount } from './counts.ts';

function move({ db, runtime }: Client, [sourceKey, targetKey, member]: Bytes[]): number {
  // Both keys are looked up, and so may expire, before either is checked.
  const [source, existing] = [db.find(sourceKey), db.find(targetKey)];
  if (!source) return 0;
  if (source.type !== 'set' || (existing && existing.type !== 'set')) fail(WRONG_TYPE);
  if (source === existing) return Number(source.has(member));
  if (!source.remove(member)) return 0;
  db.changed(sourceKey, source, 'srem');
  const target = existing ?? db.add(targetKey, SetValue.startingWith(runtime, member, 1));
  if (target.add(member)) db.changed(targetKey, target, 'sadd');
  return 1;
}

function take(db: Database, key: Bytes, set: SetValue, count: number): Bytes[] {
  const takesAll = count >= set.size;
  const members = takesAll ? set.members() : set.pop(count);
  db.changed(key, set, 'spop', members.length);
  if (takesAll) {
    db.discard(key);
    db.notify(key, 'generic', 'del');
  }
  return members;
}

function pop({ db }: Client, args: Bytes[]): Reply {
  if (args.length > 2) fail(SYNTAX);
  const [key] = args;
  const count = args.length === 2 ? popCount(args[1]) : 1;
  const set = db.get(key, 'set');
  // To hand over a whole set, Redis runs SUNION on it, which looks the key up again.
  if (set && args.length === 2 && count >= set.size) db.find(key, AS_READER);
  const members = set && count > 0 ? take(db, key, set, count) : [];
  return args.length === 2 ? setReply(members) : (members.at(0) ?? null);
}

function randomMembers({ db, runtime }: Client, args: Bytes[]): Reply {
  if (args.length > 2) fail(SYNTAX);
  if (args.length === 1) return db.get(args[0], 'set')?.randomMember() ?? null;
  const count = signedCount(args[1]);
  const set = db.get(args[0], 'set');
  return set ? draw(runtime, set, count) : [];
}

export const setCommands = family('set', {
  SADD: {
    syntax: 'key member [member ...]',
    summary: 'Adds members to a set, and counts those that are new.',
    complexity: 'O(1) for each member',
    arity: -3,
    flags: ['write', 'denyoom', 'fast'],
    keys: FIRST_KEY,
    run({ db, runtime }, [key, ...members]) {
      const set =
        db.get(key, 'set') ??
        db.add(key, SetValue.startingWith(runtime, members[0], members.length));
      set.expect(members.length);
      const added = members.filter((member) => set.add(member)).length;
      if (added > 0) db.changed(key, set, 'sadd', added);
      return added;
    },
  },
  SREM: {
    syntax: 'key member [member ...]',
    summary: 'Removes members from a set. The key goes with the last one.',
    complexity: 'O(1) for each member',
    arity: -3,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run({ db }, [key, ...members]) {
      const set = db.get(key, 'set');
      if (!set) return 0;
      const removed = Dict.shrinkingOnce(set.store, () =>
        members.filter((member) => set.remove(member)),
      ).length;
      if (removed > 0) db.changed(key, set, 'srem', removed);
      return removed;
    },
  },
  SISMEMBER: {
    syntax: 'key member',
    summary: 'Tells whether a set holds a member.',
    complexity: 'O(1)',
    arity: 3,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run: ({ db }, [key, member]) => (db.get(key, 'set')?.has(member) ? 1 : 0),
  },
  SMEMBERS: {
    syntax: 'key',
    summary: 'Reads every member of a set.',
    complexity: 'O(N) for N members',
    arity: 2,
    flags: ['readonly'],
    keys: FIRST_KEY,
    run: ({ db }, [key]) => setReply(db.get(key, 'set')?.members() ?? []),
  },
  SCARD: {
    syntax: 'key',
    summary: 'Counts the members of a set.',
    complexity: 'O(1)',
    arity: 2,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run: ({ db }, [key]) => db.get(key, 'set')?.size ?? 0,
  },
  SMISMEMBER: {
    syntax: 'key member [member ...]',
    summary: 'Tells, for each of several members, whether a set holds it.',
    complexity: 'O(1) for each member',
    arity: -3,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run({ db }, [key, ...members]) {
      const set = db.get(key, 'set');
      return members.map((member) => (set?.has(member) ? 1 : 0));
    },
  },
  SMOVE: {
    syntax: 'source destination member',
    summary: 'Moves a member from one set to another.',
    complexity: 'O(1)',
    arity: 4,
    flags: ['write', 'fast'],
    keys: { first: 1, last: 2, step: 1 },
    run: move,
  },
  SPOP: {
    syntax: 'key [count]',
    summary: 'Takes random members out of a set.',
    complexity: 'O(1) for each member',
    arity: -2,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run: pop,
  },
  SRANDMEMBER: {
    syntax: 'key [count]',
    summary: 'Reads random members of a set. A negative count allows repeats.',
    complexity: 'O(1) for each member',
    arity: -2,
    flags: ['readonly'],
    keys: FIRST_KEY,
    run: randomMembers,
  },
});
