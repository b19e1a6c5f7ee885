/** Help with a half-typed line: its syntax, the argument under the cursor, and what could go there. */
import { compareBytes, toText } from '../../engine/bytes.ts';
import type { Command } from '../../engine/commands/command.ts';
import '../../engine/commands/later.ts';
import { COMMANDS, findCommand } from '../../engine/commands/table.ts';
import { findKeys } from '../../engine/inspect/keys.ts';
import { LABS, VIEWS } from '../../engine/inspect/views.ts';
import type { Client } from '../../engine/server/client.ts';
import { DIRECTIVES, findDirective } from '../directives.ts';
import { typeFor } from '../hints.ts';
import { splitLine, writeWord } from '../words.ts';
import { type Argument, expectedAfter } from './grammar.ts';

export interface Completion {
  text: string;
  kind: 'command' | 'keyword' | 'key';
  /** A command's summary, or a key's type. */
  detail?: string;
  /** A command's whole name, of which `text` may be the second word. */
  name?: string;
}

export interface Signature {
  name: string;
  syntax: string;
  summary: string;
  complexity?: string;
  /** The part of `syntax` that the cursor is on. */
  active?: { start: number; end: number };
}

export interface Assistance {
  signature?: Signature;
  completions: Completion[];
  /** The part of the line that a completion replaces. */
  start: number;
  end: number;
}

type Help = Pick<Assistance, 'signature' | 'completions'>;

const MOST_KEYS = 30;
const KEY_ARGUMENT = /^(.*key\d?|source|destination|src|dst)$/;

const startsWith = (text: string, prefix: string): boolean =>
  text.toLowerCase().startsWith(prefix.toLowerCase());

/** Names that go on from the words before, one word at a time. Shorter ones are the commoner, and come first. */
function completeName(before: string[], prefix: string): Completion[] {
  const described = [
    ...COMMANDS,
    ...Object.entries(DIRECTIVES).map(([name, { summary }]) => ({ name, summary })),
  ];
  const completions = new Map<string, Completion>();
  for (const { name, summary } of described) {
    if (!startsWith(name, [...before, prefix].join(' '))) continue;
    const words = name.split(' ');
    const text = words[before.length];
    completions.set(text, {
      text,
      kind: 'command',
      name,
      detail: words.length === before.length + 1 ? summary : undefined,
    });
  }
  return [...completions.values()].sort((a, b) => a.text.length - b.text.length);
}

function completeArgument(
  client: Client,
  argument: Argument,
  prefix: string,
  command?: Command,
): Completion[] {
  const keywords = (names: readonly string[]) =>
    names
      .filter((name) => startsWith(name, prefix))
      .map((text): Completion => ({ text, kind: 'keyword' }));
  if (argument.isKeyword) return keywords([argument.name]);
  if (argument.name === 'parameter') return keywords(Object.keys(client.runtime.settings));
  if (argument.name === 'view') return keywords([...VIEWS, ...LABS]);
  if (!KEY_ARGUMENT.test(argument.name)) return [];

  const wanted = command && typeFor(command);
  const suits = (type: string) =>
    !wanted || type === wanted || (type === 'set' && command.syntax.includes('numkeys'));
  const { keys } = findKeys(
    client.db,
    MOST_KEYS,
    (key, { type }) => key.startsWith(prefix) && suits(type),
  );
  return keys
    .sort((a, b) => compareBytes(a.key, b.key))
    .map(({ key, value }) => ({ text: writeWord(key), kind: 'key', detail: value.type }));
}

function helpWithArguments(
  client: Client,
  signature: Signature,
  typed: string[],
  prefix: string,
  command?: Command,
): Help {
  const expected = expectedAfter(signature.syntax, typed);
  const keyword = expected.find(
    ({ name, isKeyword }) => isKeyword && prefix !== '' && startsWith(name, prefix),
  );
  const active =
    keyword ??
    expected.find(({ isKeyword }) => !isKeyword) ??
    (prefix === '' ? expected.at(0) : undefined);
  const completions = expected.flatMap((argument) =>
    completeArgument(client, argument, prefix, command),
  );
  return {
    signature: { ...signature, active: active && { start: active.start, end: active.end } },
    completions: [
      ...new Map(completions.map((completion) => [completion.text, completion])).values(),
    ],
  };
}

function signatureOf(words: string[]): Signature | undefined {
  const command = findCommand(words);
  if (command)
    return {
      name: command.name,
      syntax: command.syntax,
      summary: command.summary,
      complexity: command.complexity,
    };
  const directive = findDirective(words[0]);
  return (
    directive && {
      name: words[0].toLowerCase(),
      syntax: directive.syntax,
      summary: directive.summary,
    }
  );
}

function help(client: Client, before: string[], prefix: string): Help {
  const commandAt = findDirective(before.at(0) ?? '')?.commandAt;
  if (commandAt !== undefined && before.length > commandAt)
    return help(client, before.slice(commandAt + 1), prefix);

  const signature = before.length > 0 ? signatureOf(before) : undefined;
  if (signature) {
    const command = findCommand(before);
    return helpWithArguments(
      client,
      signature,
      before.slice(command?.nameLength ?? 1),
      prefix,
      command,
    );
  }
  const isBlank = before.length === 0 && prefix === '';
  return {
    signature: signatureOf([...before, prefix]),
    completions: isBlank ? [] : completeName(before, toText(prefix)),
  };
}

export function assist(client: Client, line: string, cursor: number): Assistance {
  const { words } = splitLine(line);
  const current = words.find(({ start, end }) => start <= cursor && cursor <= end);
  const { start, end } = current ?? { start: cursor, end: cursor };
  if (line.trimStart().startsWith('#')) return { completions: [], start, end };
  const before = words.filter((word) => word.end < start).map((word) => word.value);
  return { ...help(client, before, current?.value ?? ''), start, end };
}
