import type { Bytes } from '../../bytes.ts';
import { fail, notBuilt, SYNTAX } from '../../errors.ts';
import { map, OK, twoByTwo } from '../../protocol/reply.ts';
import type { Settings } from '../../runtime/settings.ts';
import { followLimit } from '../../server/memory-limit.ts';
import type { Server } from '../../server/server.ts';
import { Statistics } from '../../server/statistics.ts';
import { matchesGlob } from '../../structures/glob.ts';
import type { Flag } from '../command.ts';
import { loadCommands } from '../table.ts';
import { subcommands } from './help.ts';
import { PARAMETER_NAMES, PARAMETERS } from './parameters.ts';

const FLAGS: Flag[] = ['admin', 'noscript', 'loading', 'stale'];

const IN_CLUSTER = new Map([
  ['cluster-enabled', 'yes'],
  ['databases', '1'],
]);

export function readParameter(server: Server, name: string): string {
  const { runtime, inertSettings, cluster, host } = server;
  if (name === 'port' && host) return String(host.port);
  const { effect, initial, format } = PARAMETERS.get(name)!;
  if (effect === 'active') return format!(String(runtime.settings[name as keyof Settings]));
  return (cluster && IN_CLUSTER.get(name)) ?? inertSettings.get(name) ?? initial;
}

function writeParameter(server: Server, name: string, value: string): void {
  const { effect, initial } = PARAMETERS.get(name)!;
  const { journal, settings } = server.runtime;
  if (effect === 'active') {
    const setting = name as keyof Settings;
    journal.set(settings, setting, typeof settings[setting] === 'number' ? Number(value) : value);
  } else if (value !== readParameter(server, name)) {
    const changed = new Map(server.inertSettings).set(name, value);
    if (value === initial) changed.delete(name);
    else server.host?.warn(`${name} was set. Keyglass remembers it, but does not act on it.`);
    server.set('inertSettings', changed);
  }
}

function refuse(name: Bytes, why: string): never {
  fail(`ERR CONFIG SET failed (possibly related to argument '${name}') - ${why}`);
}

function checkNames(typedNames: Bytes[]): void {
  const seen = new Set<string>();
  for (const typed of typedNames) {
    const alias = typed.toLowerCase();
    const name = PARAMETER_NAMES.get(alias);
    if (!name) fail(`ERR Unknown option or number of arguments for CONFIG SET - '${typed}'`);
    const { effect } = PARAMETERS.get(name)!;
    if (effect === 'immutable' || effect === 'protected')
      refuse(typed, `can't set ${effect} config`);
    if (seen.has(alias)) refuse(typed, 'duplicate parameter');
    seen.add(alias);
  }
}

function parseValue(server: Server, alias: string, text: Bytes): string {
  const name = PARAMETER_NAMES.get(alias)!;
  const { effect, parse } = PARAMETERS.get(name)!;
  const value = parse(text, (why) => refuse(alias, why));
  if (effect === 'fixed' && value !== readParameter(server, name))
    fail(notBuilt(`Changing ${name}`));
  return value;
}

/** After a refusal, Redis puts back what it has set so far as it would print it, which can lose event letters. */
function change(server: Server, changes: [Bytes, Bytes][]): void {
  const earlier: [string, string][] = [];
  const set = (alias: string, text: Bytes) =>
    writeParameter(server, PARAMETER_NAMES.get(alias)!, parseValue(server, alias, text));
  try {
    for (const [typed, text] of changes) {
      const alias = typed.toLowerCase();
      earlier.unshift([alias, readParameter(server, PARAMETER_NAMES.get(alias)!)]);
      set(alias, text);
    }
  } catch (refusal) {
    for (const [alias, text] of earlier) set(alias, text);
    throw refusal;
  }
}

/** Eviction, and the settings that nothing acts on, come with the later commands. */
const loadFor = (names: Bytes[]): Promise<void> | undefined =>
  names.every((name) => PARAMETER_NAMES.has(name) && name !== 'maxmemory')
    ? undefined
    : loadCommands()?.then(() => {});

export const configCommands = subcommands('server', 'CONFIG', {
  GET: {
    syntax: 'parameter [parameter ...]',
    summary: 'Reads the settings whose names match.',
    complexity: 'O(N) for N settings',
    arity: -3,
    flags: FLAGS,
    prepare: (_client, argv) => loadFor(argv.slice(2)),
    run({ server }, patterns) {
      // A plain name is echoed as it was typed.
      const found = new Map<string, Bytes>();
      for (const pattern of patterns) {
        for (const [alias, name] of PARAMETER_NAMES) {
          if (found.has(alias)) continue;
          const mayMatch = /[[*?]/.test(pattern) && !PARAMETERS.get(name)!.isHidden;
          if (mayMatch && matchesGlob(pattern.toLowerCase(), alias)) found.set(alias, alias);
          else if (pattern.toLowerCase() === alias) found.set(alias, pattern);
        }
      }
      return map(
        [...found].flatMap(([alias, shown]) => [
          shown,
          readParameter(server, PARAMETER_NAMES.get(alias)!),
        ]),
      );
    },
  },
  SET: {
    syntax: 'parameter value [parameter value ...]',
    summary: 'Changes settings, such as the limits of the compact encodings.',
    complexity: 'O(N) for N settings',
    arity: -4,
    flags: FLAGS,
    prepare: (_client, argv) => loadFor(twoByTwo(argv.slice(2)).map(([name]) => name)),
    run({ server }, args) {
      if (args.length % 2 !== 0) fail(SYNTAX);
      const changes = twoByTwo(args);
      checkNames(changes.map(([name]) => name));
      change(server, changes);
      followLimit(server);
      return OK;
    },
  },
  RESETSTAT: {
    syntax: '',
    summary: 'Sets the counters that INFO shows back to zero.',
    complexity: 'O(1)',
    arity: 2,
    flags: FLAGS,
    run({ server, runtime }) {
      server.set('statistics', new Statistics(runtime.journal));
      return OK;
    },
  },
  REWRITE: {
    syntax: '',
    summary: 'Would save the settings to the configuration file, but there is none.',
    complexity: 'O(1)',
    arity: 2,
    flags: FLAGS,
    run: () => fail('ERR The server is running without a config file'),
  },
});
