import type { Command } from '../engine/commands/command.ts';

const NAME = /\b[a-z][a-z-]*/g;
/** A keyword, and the names of its operands. */
const OPTION = /\b([A-Z][A-Z0-9]*)((?: [a-z][a-z-]*)*)/g;

/** What the syntax calls each argument, as well as can be told from a line that may not fit it. */
export function argumentNames({ syntax }: Command, words: string[]): (string | undefined)[] {
  const options = new Map(
    [...syntax.matchAll(OPTION)].map(([, keyword, operands]) => [keyword, operands]),
  );
  const plain = syntax.replace(OPTION, '');
  const repeating = /\[([a-z -]+) \.\.\.\]/.exec(plain)?.[1].match(NAME) ?? [];
  const positions: string[] = plain.match(NAME) ?? [];
  let operands: string[] = [];
  return words.map((word) => {
    const option = options.get(word.toUpperCase());
    if (option !== undefined && operands.length === 0) {
      operands = option.match(NAME) ?? [];
      return undefined;
    }
    if (positions.length === 0) positions.push(...repeating);
    return operands.shift() ?? positions.shift();
  });
}
