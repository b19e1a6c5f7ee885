import { fromText } from '../../bytes.ts';
import { status } from '../../protocol/reply.ts';
import { type Command, type Definition, family, type Group } from '../command.ts';

/** Like `family`, for subcommands of one command. It adds the HELP that lists them. */
export function subcommands<Container extends string, Name extends string>(
  group: Group,
  container: Container,
  definitions: Record<Name, Definition>,
): Command<`${Container} ${Name | 'HELP'}`>[] {
  const help: Definition = {
    syntax: '',
    summary: 'Lists these subcommands.',
    complexity: 'O(1)',
    arity: 2,
    flags: ['loading', 'stale'],
    run: () =>
      [
        `${container} <subcommand> [<arg> [value] [opt] ...]. Subcommands are:`,
        ...entries.flatMap(([name, { syntax, summary }]) => [
          `${name} ${syntax}`.trim(),
          `    ${summary}`,
        ]),
      ].map((line) => status(fromText(line))),
  };
  const entries = Object.entries<Definition>({ ...definitions, HELP: help });
  const named = entries.map(([name, definition]) => [`${container} ${name}`, definition] as const);
  return family(
    group,
    Object.fromEntries(named) as Record<`${Container} ${Name | 'HELP'}`, Definition>,
  );
}
