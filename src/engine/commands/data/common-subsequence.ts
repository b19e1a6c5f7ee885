import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import { fields, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { commonRuns, tableBytes } from '../../structures/subsequence.ts';
import { LONGEST_STRING } from '../../values/string.ts';
import { integer, Options } from '../arguments.ts';
import { family } from '../command.ts';

function commonSubsequence({ db, runtime }: Client, args: Bytes[]): Reply {
  const [a, b] = [db.find(args[0]), db.find(args[1])].map((value) => {
    if (value && value.type !== 'string') fail('ERR The specified keys must contain string values');
    return value?.get() ?? '';
  });
  const options = new Options(args, 2);
  const wanted = { len: false, idx: false, withmatchlen: false };
  let shortest = 0;
  while (options.remaining > 0) {
    const word = options.keyword();
    if (word === 'len' || word === 'idx' || word === 'withmatchlen') wanted[word] = true;
    else shortest = word === 'minmatchlen' ? integer(options.next()) : fail(SYNTAX);
  }
  if (wanted.len && wanted.idx)
    fail('ERR If you want both the length and indexes, please just use IDX.');
  if (tableBytes(a, b) > LONGEST_STRING)
    fail('ERR Insufficient memory, transient memory for LCS exceeds proto-max-bulk-len');

  runtime.tracer?.spend(a.length * b.length);
  const runs = commonRuns(a, b);
  const text = runs.reduceRight(
    (sofar, { startInA, length }) => sofar + a.slice(startInA, startInA + length),
    '',
  );
  if (!wanted.idx) return wanted.len ? text.length : text;
  const matches = runs
    .filter(({ length }) => length >= shortest)
    .map(({ startInA, startInB, length }) => {
      const ranges = [startInA, startInB].map((start) => [start, start + length - 1]);
      return wanted.withmatchlen ? [...ranges, length] : ranges;
    });
  return fields({ matches, len: text.length });
}

export const subsequenceCommands = family('string', {
  LCS: {
    syntax: 'key1 key2 [LEN] [IDX] [MINMATCHLEN min-match-len] [WITHMATCHLEN]',
    summary:
      'Finds the longest sequence of bytes that two strings both hold in order, gaps allowed.',
    complexity: 'O(N × M) for strings of N and M bytes',
    arity: -3,
    flags: ['readonly'],
    keys: { first: 1, last: 2, step: 1 },
    run: commonSubsequence,
  },
});
