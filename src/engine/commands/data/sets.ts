import { set as setReply } from '../../protocol/reply.ts';
import { SetValue } from '../../values/set.ts';
import { family, FIRST_KEY } from '../command.ts';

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
      if (added > 0) db.changed(key, set, 'sadd');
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
      const removed = members.filter((member) => set.remove(member)).length;
      if (removed > 0) db.changed(key, set, 'srem');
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
});
