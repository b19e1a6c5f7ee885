/** The directives of the scenario format: one table for parsing, hints and completion. */
import { toText } from '../engine/bytes.ts';
import { isViewName, VIEW_NAMES } from '../engine/inspect/views.ts';
import { MOST_NODES } from '../engine/server/cluster.ts';
import type { Problem } from './problems.ts';
import type { Action } from './statement.ts';
import type { Word } from './words.ts';

export const MAX_COMMANDS = 5_000_000;
export const TOO_MANY_COMMANDS: Problem = ['tooManyCommands', MAX_COMMANDS.toLocaleString('en')];

const NAME = /^[A-Za-z_]\w*$/;
const MILLISECONDS = { ms: 1, s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const TIME = /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d(?::\d\d(?:\.\d{1,3})?)?)(Z|[+-]\d\d:\d\d)?)?$/;

export interface Directive {
  syntax: string;
  summary: string;
  example: string;
  /** How many operands come before the command that the directive carries, if it carries one. */
  commandAt?: number;
  /** Undefined means that the operands don't fit the syntax. */
  parse(operands: string[], words: Word[]): Action | undefined;
}

export const invalid = (...problem: Problem): Action => ({ kind: 'invalid', problem });

export function repeated(words: Word[], first: number, last: number, isRepeat: boolean): Action {
  if (last - first >= MAX_COMMANDS) return invalid(...TOO_MANY_COMMANDS);
  return { kind: 'send', words, first, last, isRepeat };
}

function parseTime(text: string): Action | undefined {
  const [, day, clock = '00:00', zone = 'Z'] = TIME.exec(text) ?? [];
  const time = Date.parse(`${day}T${clock}${zone}`);
  // Date.parse would roll 30 February over into March.
  const isReal = time >= 0 && new Date(day).toISOString().startsWith(day);
  return isReal ? { kind: 'time', time } : undefined;
}

const forClient = (act: (client: string) => Action) => (operands: string[]) =>
  operands.length === 1 && operands[0] !== '' ? act(operands[0]) : undefined;

const TABLE = {
  '@seed': {
    syntax: 'number',
    summary: 'Seeds everything random, such as the heights of skip-list towers.',
    example: '@seed 7',
    parse: ([seed, extra]) =>
      /^\d+$/.test(seed) && Number(seed) < 2 ** 32 && extra === undefined
        ? { kind: 'seed', seed: Number(seed) }
        : undefined,
  },
  '@time': {
    syntax: 'date-and-time',
    summary: 'Sets the clock. After the first command it can only go forward.',
    example: '@time 2026-08-30T09:00:00Z',
    parse: (operands) => parseTime(operands.join(' ')),
  },
  '@wait': {
    syntax: 'duration',
    summary: 'Moves the clock forward by a number of ms, s, m, h or d.',
    example: '@wait 61s',
    parse(operands) {
      const match = /^(\d+(?:\.\d+)?)(ms|s|m|h|d)$/.exec(operands.join(' '));
      if (!match) return undefined;
      const unit = MILLISECONDS[match[2] as keyof typeof MILLISECONDS];
      return { kind: 'wait', milliseconds: Math.round(Number(match[1]) * unit) };
    },
  },
  '@repeat': {
    syntax: 'first..last command',
    summary: 'Runs a command for each number of a range. It can use ${i} and ${rand(0,999)}.',
    example: '@repeat 1..200 ZADD z ${rand(0,999)} u:${i}',
    commandAt: 1,
    parse([range], [, ...command]) {
      const [, first, last] = /^(-?\d{1,15})\.\.(-?\d{1,15})$/.exec(range)?.map(Number) ?? [];
      return first <= last && command.length > 0 ? repeated(command, first, last, true) : undefined;
    },
  },
  '@set': {
    syntax: 'name value',
    summary: 'Binds a name, which later lines of any client can use as ${name}.',
    example: '@set weight 0.7',
    parse: ([name], words) =>
      words.length === 2 && NAME.test(name)
        ? { kind: 'set', name, value: words[1].value }
        : undefined,
  },
  '@let': {
    syntax: 'name = command',
    summary: 'Runs a command, and binds its reply to a name for this client.',
    example: '@let old = HGET product:1 category',
    commandAt: 2,
    parse: ([name, equals], [, , ...words]) =>
      words.length > 0 && NAME.test(name) && equals === '='
        ? { kind: 'send', words, first: 1, last: 1, binds: name }
        : undefined,
  },
  '@client': {
    syntax: 'name',
    summary: 'Makes later lines come from this client. The first client is A.',
    example: '@client B',
    parse: forClient((name) => ({ kind: 'client', name })),
  },
  '@pipeline': {
    syntax: '',
    summary: 'Sends the commands up to @end in one round trip.',
    example: '@pipeline',
    parse: (operands) => (operands.length === 0 ? { kind: 'pipeline' } : undefined),
  },
  '@end': {
    syntax: '',
    summary: 'Ends a pipeline.',
    example: '@end',
    parse: (operands) => (operands.length === 0 ? { kind: 'end' } : undefined),
  },
  '@program': {
    syntax: 'client <<LUA',
    summary: 'Gives a client application code, which pauses after each redis.call.',
    example: '@program B <<LUA',
    parse: ([client], words) =>
      words.length === 2 && client !== ''
        ? { kind: 'program', client, code: words[1].value }
        : undefined,
  },
  '@step': {
    syntax: 'client',
    summary: 'Lets a client’s program send its next command.',
    example: '@step B',
    parse: forClient((client) => ({ kind: 'step', client, commands: 1 })),
  },
  '@finish': {
    syntax: 'client',
    summary: 'Lets a client’s program run to its end.',
    example: '@finish B',
    parse: forClient((client) => ({ kind: 'step', client, commands: Infinity })),
  },
  '@crash': {
    syntax: 'client',
    summary: 'Ends a client’s program and its connection, wherever they are.',
    example: '@crash B',
    parse: forClient((client) => ({ kind: 'crash', client })),
  },
  '@data': {
    syntax: 'name <<CSV',
    summary: 'Names a table, which programs see as a list of rows.',
    example: '@data products <<CSV',
    parse: ([name], words) =>
      words.length === 2 && NAME.test(name)
        ? { kind: 'data', name, csv: words[1].value }
        : undefined,
  },
  '@cluster': {
    syntax: 'nodes',
    summary: 'Turns cluster mode on, and deals the 16,384 hash slots out to this many nodes.',
    example: '@cluster 3',
    parse([count, extra]) {
      if (!/^\d+$/.test(count) || extra !== undefined) return undefined;
      const nodes = Number(count);
      return nodes >= 1 && nodes <= MOST_NODES
        ? { kind: 'cluster', nodes }
        : invalid('nodeCount', MOST_NODES.toLocaleString('en'));
    },
  },
  '@show': {
    syntax: '[key [view]]',
    summary: 'Pins the picture on a key. With no key, the picture follows the commands again.',
    example: '@show board bitmap',
    parse([, view, extra], words) {
      const key = words.at(0)?.value;
      if (extra !== undefined) return undefined;
      if (view === undefined) return { kind: 'show', key };
      const name = view.toLowerCase();
      return isViewName(name)
        ? { kind: 'show', key, view: name }
        : invalid('unknownView', view, VIEW_NAMES.join(', '));
    },
  },
} satisfies Record<string, Directive>;

export const DIRECTIVES: Record<string, Directive> = TABLE;
export type DirectiveName = keyof typeof TABLE;

export const findDirective = (name: string): Directive | undefined =>
  name.startsWith('@') ? DIRECTIVES[name.toLowerCase()] : undefined;

export function parseDirective([head, ...words]: Word[]): Action {
  const name = toText(head.value);
  const directive = findDirective(name);
  if (!directive) return invalid('unknownDirective', name);
  const operands = words.slice(0, directive.commandAt);
  if (operands.some((word) => word.value.slice(0, word.expandable).includes('${'))) {
    return { kind: 'deferred', words: [head, ...words] };
  }
  const action = directive.parse(
    operands.map((word) => toText(word.value)),
    words,
  );
  if (action) return action;
  return directive.syntax
    ? invalid('badOperands', `${name} ${directive.syntax}`, directive.example)
    : invalid('noOperands', name);
}
