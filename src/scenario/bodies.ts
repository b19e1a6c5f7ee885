import { parseScenario } from './parse.ts';

/** Whether a line, counted from 1, is inside a `<<` body. */
export const isInBody = (text: string, line: number): boolean =>
  [...parseScenario(text)].some((statement) => statement.line < line && line <= statement.lastLine);
