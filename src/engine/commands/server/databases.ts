import { family } from '../command.ts';

export const databaseCommands = family('server', {
  DBSIZE: {
    syntax: '',
    summary: 'Counts the keys in the current database.',
    complexity: 'O(1)',
    arity: 1,
    flags: ['readonly', 'fast'],
    run: ({ db }) => db.keys.size,
  },
});
