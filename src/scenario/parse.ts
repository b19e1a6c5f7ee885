/** Scenario text to statements. Parsing never fails: a bad line becomes an `invalid` statement. */
import { fromText } from '../engine/bytes.ts';
import { invalid, parseDirective, repeated } from './directives.ts';
import type { Action, Statement } from './statement.ts';
import { splitLine, type Word } from './words.ts';

const BODY_MARKER = /^<<(LUA|CSV)$/;

class Lines {
  constructor(
    private readonly text: string,
    public offset: number,
    public number: number,
  ) {}

  next(): string | undefined {
    if (this.offset >= this.text.length) return undefined;
    const lineBreak = this.text.indexOf('\n', this.offset);
    const end = lineBreak === -1 ? this.text.length : lineBreak;
    const line = this.text.slice(this.offset, end);
    this.offset = end + 1;
    this.number += 1;
    return line.endsWith('\r') ? line.slice(0, -1) : line;
  }
}

/** Parses the whole text, or only what follows a statement that is already known. */
export function* parseScenario(text: string, after?: Statement): Generator<Statement> {
  const lines = new Lines(text, after?.end ?? 0, after?.lastLine ?? 0);
  for (
    let start = lines.offset, line = lines.next();
    line !== undefined;
    start = lines.offset, line = lines.next()
  ) {
    if (line.trim() === '') continue;
    const number = lines.number;
    const action = parseLine(line, lines);
    yield {
      action,
      line: number,
      lastLine: lines.number,
      source: text.slice(start, lines.offset).trim(),
      end: lines.offset,
    };
  }
}

function parseLine(line: string, following: Lines): Action {
  if (line.trimStart().startsWith('#')) return { kind: 'comment' };
  const { words, problem } = splitLine(line);
  if (problem) return invalid(...problem);

  for (const word of words) {
    const marker = BODY_MARKER.exec(line.slice(word.start, word.end))?.[1];
    if (!marker) continue;
    const body = readBody(following, marker);
    if (body === undefined) return invalid('unclosedBody', marker);
    word.value = fromText(body);
    word.expandable = 0;
  }
  return line[words[0].start] === '@' ? parseDirective(words) : parseCommand(words);
}

function readBody(lines: Lines, marker: string): string | undefined {
  const body: string[] = [];
  for (let line = lines.next(); line !== undefined; line = lines.next()) {
    if (line.trim() === marker) return body.join('\n');
    body.push(line);
  }
  return undefined;
}

/** As in redis-cli, a number before a command repeats it. */
function parseCommand(words: Word[]): Action {
  if (words.length < 2 || !/^[+-]?\d+$/.test(words[0].value)) return repeated(words, 1, 1, false);
  const times = Number(words[0].value);
  return times > 0 ? repeated(words.slice(1), 1, times, false) : invalid('badRepeat');
}
