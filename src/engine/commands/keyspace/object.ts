/** Questions about how a key is stored. Asking them does not count as using the key. */
import { fail, SYNTAX } from '../../errors.ts';
import { memoryUsage } from '../../memory/usage.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { KeyHeader } from '../../server/key-header.ts';
import { countsUses, frequencyOf, idleSeconds } from '../../server/key-use.ts';
import type { Value } from '../../values/value.ts';
import { integer, Options } from '../arguments.ts';
import { type Definition, SUBCOMMAND_KEY } from '../command.ts';
import { subcommands } from '../server/help.ts';

function untracked(isSelected: boolean, what: string): never {
  fail(
    `ERR An LFU maxmemory policy is ${isSelected ? '' : 'not '}selected, ${what} not tracked. Please note that when switching between policies at runtime LRU and LFU data will take some time to adjust.`,
  );
}

function question(
  summary: string,
  answer: (header: KeyHeader, runtime: Runtime, value: Value) => Reply,
): Definition {
  return {
    syntax: 'key',
    summary,
    complexity: 'O(1)',
    arity: 3,
    flags: ['readonly'],
    keys: SUBCOMMAND_KEY,
    run({ db, runtime }, [key]) {
      const value = db.describe(key);
      return value ? answer(db.header(key), runtime, value) : null;
    },
  };
}

export const objectCommands = [
  ...subcommands('generic', 'OBJECT', {
    ENCODING: question(
      'Names the structure in which a key’s value is stored.',
      (_header, _runtime, value) => value.encoding,
    ),
    FREQ: question(
      'Tells how often a key is used, under an LFU eviction policy.',
      (header, runtime) =>
        countsUses(runtime) ? frequencyOf(runtime, header) : untracked(false, 'access frequency'),
    ),
    IDLETIME: question('Tells how many seconds ago a key was last used.', (header, runtime) =>
      countsUses(runtime) ? untracked(true, 'idle time') : idleSeconds(runtime, header),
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
