import { parseScenario } from './parse.ts';
import { isInQuotes } from './words.ts';

/** Whether what follows this much of a scenario is a value, to be kept as it comes: in quotes, or in a `<<` body. */
export function isVerbatimAt(text: string, offset: number): boolean {
  const lines = text.slice(0, offset).split('\n');
  const line = lines.length;
  return (
    isInQuotes(lines[line - 1]) ||
    [...parseScenario(text)].some(
      (statement) => statement.line < line && line <= statement.lastLine,
    )
  );
}
