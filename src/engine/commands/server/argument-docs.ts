/** A command's syntax line as the tree that COMMAND DOCS gives, from which redis-cli builds its hints. */
import { fields, type Reply, set, status } from '../../protocol/reply.ts';

interface Argument {
  name: string;
  type: 'key' | 'string' | 'pure-token' | 'oneof' | 'block';
  optional?: boolean;
  multiple?: boolean;
  parts?: Argument[];
}

function fromWord(word: string): Argument {
  if (!/[a-z]/.test(word)) return { name: word, type: 'pure-token' };
  return { name: word, type: /key$|^source$|^destination$/.test(word) ? 'key' : 'string' };
}

function combine(type: 'oneof' | 'block', parts: Argument[]): Argument {
  if (parts.length === 1) return parts[0];
  return { name: parts.map(({ name }) => name).join('-'), type, parts };
}

/** Reads up to the bracket that closes a group, and takes that too. */
function readGroup(tokens: string[]): Argument {
  const choices = [readSequence(tokens)];
  while (tokens[0] === '|') {
    tokens.shift();
    choices.push(readSequence(tokens));
  }
  const group = combine(
    'oneof',
    choices.map((choice) => combine('block', choice)),
  );
  if (tokens.shift() !== '...') return group;
  tokens.shift();
  return { ...group, multiple: true };
}

function readSequence(tokens: string[]): Argument[] {
  const sequence: Argument[] = [];
  while (tokens.length > 0 && !['|', ']', '>', '...'].includes(tokens[0])) {
    const token = tokens.shift()!;
    const argument = token === '[' || token === '<' ? readGroup(tokens) : fromWord(token);
    // `a b [a b ...]` is one argument that repeats.
    const length = argument.type === 'block' ? argument.parts!.length : 1;
    const repeats =
      argument.multiple && combine('block', sequence.slice(-length)).name === argument.name;
    if (repeats) sequence.splice(-length, length, argument);
    else sequence.push(token === '[' ? { ...argument, optional: true } : argument);
  }
  return sequence;
}

function describe({ name, type, optional, multiple, parts }: Argument): Reply {
  const flags = [...(optional ? ['optional'] : []), ...(multiple ? ['multiple'] : [])];
  return fields({
    name: name.toLowerCase(),
    type,
    ...(!parts && { display_text: name.toLowerCase() }),
    ...(type === 'pure-token' && { token: name }),
    ...(flags.length > 0 && { flags: set(flags.map(status)) }),
    ...(parts && { arguments: parts.map(describe) }),
  });
}

export const describeArguments = (syntax: string): Reply[] =>
  readSequence(syntax.match(/[[\]<>|]|[^\s[\]<>|]+/g) ?? []).map(describe);
