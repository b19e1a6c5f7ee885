/** Questions about how a key is stored. Asking them does not count as using the key. */
import { fail, SYNTAX } from '../../errors.ts';
import { memoryUsage } from '../../memory/usage.ts';
import type { Reply } from '../../protocol/reply.ts';
import { headerOf, inSeconds } from '../../server/key-header.ts';
import type { DictEntry } from '../../structures/dict.ts';
import type { Value } from '../../values/value.ts';
import { integer, Options } from '../arguments.ts';
import type { Definition, KeyPositions } from '../command.ts';
import { subcommands } from '../server/help.ts';

const SUBCOMMAND_KEY: KeyPositions = { first: 2, last: 2, step: 1 };
/** Redis keeps the time of last use in 24 bits, so idle time wraps round after 194 days. */
const IDLE_CLOCK_PERIOD = 2 ** 24;

function question(
  summary: string,
  answer: (entry: DictEntry<Value>, now: number) => Reply,
): Definition {
  return {
    syntax: 'key',
    summary,
    complexity: 'O(1)',
    arity: 3,
    flags: ['readonly'],
    keys: SUBCOMMAND_KEY,
    run({ db, runtime }, [key]) {
      const entry = db.entry(key);
      return entry ? answer(entry, runtime.now) : null;
    },
  };
}

export const objectCommands = [
  ...subcommands('generic', 'OBJECT', {
    ENCODING: question(
      'Names the structure in which a key’s value is stored.',
      ({ value }) => value.encoding,
    ),
    FREQ: question('Tells how often a key is used, under an eviction policy that counts.', () =>
      fail(
        'ERR An LFU maxmemory policy is not selected, access frequency not tracked. Please note that when switching between policies at runtime LRU and LFU data will take some time to adjust.',
      ),
    ),
    IDLETIME: question(
      'Tells how many seconds ago a key was last used.',
      (entry, now) => (inSeconds(now) - headerOf(entry).lastUsed) % IDLE_CLOCK_PERIOD,
    ),
    REFCOUNT: question(
      'Counts the holders of a value: 1, since a value lives with its key.',
      () => 1,
    ),
  }),
  ...subcommands('server', 'MEMORY', {
    USAGE: {
      syntax: 'key [SAMPLES count]',
      summary: 'Tells how many bytes Redis spends on a key and its value.',
      complexity: 'O(N) for N elements sampled',
      arity: -3,
      flags: ['readonly'],
      keys: SUBCOMMAND_KEY,
      run({ db }, args) {
        let samples: number | undefined;
        for (const options = new Options(args, 1); options.remaining > 0;) {
          if (options.keyword() !== 'samples') fail(SYNTAX);
          samples = integer(options.next());
          if (samples < 0) fail(SYNTAX);
        }
        // Redis keeps running totals, so a small sample must not make the answer worse.
        return memoryUsage(db, args[0], samples === 0 ? Infinity : undefined)?.bytes ?? null;
      },
    },
  }),
];
