import { fail, SYNTAX } from '../../errors.ts';
import { NULL_ARRAY } from '../../protocol/reply.ts';
import { integer, Options } from '../arguments.ts';
import { type Definition, family, FIRST_KEY } from '../command.ts';
import { entryReply } from './access.ts';
import { bound } from './ids.ts';

function range(backward: boolean, summary: string): Definition {
  return {
    syntax: `key ${backward ? 'end start' : 'start end'} [COUNT count]`,
    summary,
    complexity: 'O(N) to return N entries',
    arity: -4,
    flags: ['readonly'],
    keys: FIRST_KEY,
    run({ db }, args) {
      const first = bound(args[backward ? 2 : 1], 'start');
      const last = bound(args[backward ? 1 : 2], 'end');
      let count = Infinity;
      for (const options = new Options(args, 3); options.remaining > 0;) {
        if (options.keyword() !== 'count') fail(SYNTAX);
        count = integer(options.next());
      }
      const stream = db.get(args[0], 'stream');
      if (!stream) return [];
      if (count <= 0) return NULL_ARRAY;
      return stream.log.range(first, last, count, backward).map(entryReply);
    },
  };
}

export const rangeCommands = family('stream', {
  XLEN: {
    syntax: 'key',
    summary: 'Counts the entries of a stream.',
    complexity: 'O(1)',
    arity: 2,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run: ({ db }, [key]) => db.get(key, 'stream')?.size ?? 0,
  },
  XRANGE: range(false, 'Reads the entries between two IDs. - and + stand for the two ends.'),
  XREVRANGE: range(true, 'Reads the entries between two IDs, newest first.'),
});
