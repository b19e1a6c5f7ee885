import { dump } from '../../serialization/dump.ts';
import { family, FIRST_KEY } from '../command.ts';

export const payloadCommands = family('generic', {
  DUMP: {
    syntax: 'key',
    summary: 'Packs a key’s value into bytes that RESTORE accepts, here or on a real server.',
    complexity: 'O(N) for N bytes in the value',
    arity: 2,
    flags: ['readonly'],
    keys: FIRST_KEY,
    run({ db }, [key]) {
      const value = db.find(key);
      return value ? dump(value) : null;
    },
  },
});
