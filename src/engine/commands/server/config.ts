import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import { parseInt64 } from '../../numbers/integer.ts';
import { map, OK, twoByTwo } from '../../protocol/reply.ts';
import { DEFAULT_SETTINGS, type Settings } from '../../runtime/settings.ts';
import { matchesGlob } from '../../structures/glob.ts';
import { family } from '../command.ts';

const isSetting = (name: string): name is keyof Settings => Object.hasOwn(DEFAULT_SETTINGS, name);

function parseChange([typed, text]: [Bytes, Bytes]): [keyof Settings, number] {
  const name = typed.toLowerCase();
  if (!isSetting(name))
    fail(`ERR Unknown option or number of arguments for CONFIG SET - '${typed}'`);
  const refuse = (why: string) =>
    fail(`ERR CONFIG SET failed (possibly related to argument '${name}') - ${why}`);
  const value = parseInt64(text) ?? refuse("argument couldn't be parsed into an integer");
  if (value < 0 && name !== 'list-max-listpack-size')
    refuse('argument must be between 0 and 9223372036854775807 inclusive');
  return [name, Number(value)];
}

export const configCommands = family('server', {
  'CONFIG GET': {
    syntax: 'parameter [parameter ...]',
    summary: 'Reads the settings whose names match.',
    complexity: 'O(N) for N settings',
    arity: -3,
    flags: ['admin', 'noscript', 'loading', 'stale'],
    run({ runtime }, patterns) {
      const matching = Object.entries(runtime.settings).filter(([name]) =>
        patterns.some((pattern) => matchesGlob(pattern.toLowerCase(), name)),
      );
      return map(matching.flatMap(([name, value]) => [name, String(value)]));
    },
  },
  'CONFIG SET': {
    syntax: 'parameter value [parameter value ...]',
    summary: 'Changes settings, such as the limits of the compact encodings.',
    complexity: 'O(N) for N settings',
    arity: -4,
    flags: ['admin', 'noscript', 'loading', 'stale'],
    run({ runtime }, args) {
      if (args.length % 2 !== 0) fail(SYNTAX);
      for (const [name, value] of twoByTwo(args).map(parseChange))
        runtime.journal.set(runtime.settings, name, value);
      return OK;
    },
  },
});
