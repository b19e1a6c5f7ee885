/** Changes to a scenario's text, made at a position in it. */
import { fromText } from '../engine/bytes.ts';
import type { Position } from './link.ts';
import { parseScenario } from './parse.ts';
import { writeWord } from './words.ts';

export interface Placed {
  text: string;
  position: Position;
}

const endLine = (text: string): string => (text === '' || text.endsWith('\n') ? text : `${text}\n`);
const countLines = (text: string): number => text.split('\n').length - 1;

/** The lines in force and those after them. A `<<` body stays with its line. */
function divide({ text, position: { line } }: Placed): [inForce: string, later: string] {
  if (line === undefined) return [endLine(text), ''];
  let end = 0;
  for (const statement of parseScenario(text)) {
    if (statement.line > line) break;
    end = statement.end;
  }
  return [endLine(text.slice(0, end)), text.slice(end)];
}

function join(inForce: string, later: string): Placed {
  return { text: inForce + later, position: later.trim() ? { line: countLines(inForce) } : {} };
}

/** The later lines stay, after the new ones. */
export function insert(placed: Placed, lines: string): Placed {
  const [inForce, later] = divide(placed);
  return join(inForce + endLine(lines), later);
}

export const dropLater = (placed: Placed): Placed => join(divide(placed)[0], '');

/** Two waits equal one of their sum, so a running clock keeps to one line. */
export function waitOneSecond(placed: Placed): Placed {
  const [inForce, later] = divide(placed);
  const start = inForce.lastIndexOf('\n', inForce.length - 2) + 1;
  const seconds = /^@wait (\d+)s\n$/.exec(inForce.slice(start))?.[1];
  const kept = seconds === undefined ? inForce : inForce.slice(0, start);
  return join(`${kept}@wait ${Number(seconds ?? 0) + 1}s\n`, later);
}

/** Rewrites the last `@set` of a name that is in force, or else adds one. */
export function rebind(placed: Placed, name: string, value: string): Placed {
  const [inForce, later] = divide(placed);
  const line = `@set ${name} ${writeWord(fromText(value))}`;
  const binding = [...parseScenario(inForce)].findLast(
    ({ action }) => action.kind === 'set' && action.name === name,
  );
  if (!binding) return insert(placed, line);
  const start = inForce.lastIndexOf(binding.source, binding.end - binding.source.length);
  return join(`${inForce.slice(0, start)}${line}\n${inForce.slice(binding.end)}`, later);
}
