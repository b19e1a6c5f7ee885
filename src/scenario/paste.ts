/**
 * Text as people copy it from blogs and terminals, made into scenario lines. It runs once, when text is
 * pasted or a file is read. Every line keeps its number, and a `<<` body is never touched.
 */
import { REDIS_COMMANDS } from '../engine/commands/redis-names.ts';
import { PASTED_REPLY } from './pasted-replies.ts';

export type Cleaning = 'prompts' | 'replies' | 'fences' | 'bullets' | 'joins' | 'spaces' | 'quotes';

export interface Cleaned {
  text: string;
  /** How many lines each kind of cleaning changed. Line ends and indentation are not worth telling. */
  cleanings: Partial<Record<Cleaning, number>>;
}

const FENCE = /^(`{3,}|~{3,})[^`]*$/;
const BULLET = /^[•·*-]\s+(?=([A-Z_]+)(\s|$))/;
const CONTINUED = /\s\\$/;
const CLI_PROMPT =
  /^(?:redis\s)?(?:[\w.[\]:/-]*|not connected)(?:\(TX\)|\(subscribed mode\))?>(?:\s+|$|(?=[A-Za-z]))/;
/** `$`, `%`, or a user and a host or a path before one of them or `#`. A `#` alone starts a comment. */
const SHELL_PROMPT =
  /(?:\(\S+\) )?(?:\[?[\w.-]+@[\w.-]+[^"'$%#]*[$%#]|[^\s#]*[$%]|[^\s#]*[/~][^\s#]* ?#)\s+/;
const CONTAINER = /(?:sudo )?docker (?:compose )?exec (?:-[it]+ )*[\w.-]+ /;
/** Only the options that change nothing about the command. With any other, the line stays, and fails in plain sight. */
const CLI_CALL =
  /redis-cli(?:\s+(?:-[hpau]\s+\S+|-c|--raw|--no-raw|--no-auth-warning|--tls))*(?:\s+(?!-)|$)/;
const SHELL = new RegExp(`^(?:${SHELL_PROMPT.source})?(?:${CONTAINER.source})?${CLI_CALL.source}`);
const PRINTED =
  /^(\d+[)~#] |\((integer|nil|error|empty|double|true|false)|"|(OK|QUEUED|PONG)$|\w+:\S*$)/;
const BODY_MARKER = /(?:^|\s)<<(LUA|CSV)(?=\s|$)/;

/** In the order tried: a quoted part, which stays; curly quotes round a whole argument; a space that is no plain one; an invisible one. */
const DELIMITERS =
  /"(?:\\.|[^"\\])*"(?=\s|$)|'(?:\\'|[^'])*'(?=\s|$)|(?<=^|\s)[“”„"](.*?)[“”"](?=\s|$)|(?<=^|\s)[‘’'](.*?)[‘’'](?=\s|$)|[\u00a0\u2000-\u200a\u202f\u3000]|[\u200b\u2060\ufeff]/g;
const INVISIBLE = /[\u200b\u2060\ufeff]/;
const INVISIBLE_AT_ENDS = /^[\s\u200b\u2060]+|(?<![\s\u200b\u2060])[\s\u200b\u2060]+$/g;

function straighten(line: string, note: (cleaning: Cleaning) => void): string {
  return line.replace(DELIMITERS, (match, double?: string, single?: string) => {
    if (double === undefined && single === undefined) {
      if (match.length > 1) return match;
      note('spaces');
      return INVISIBLE.test(match) ? '' : ' ';
    }
    // Straight quotes that don't pair up are the writer's slip, and no typesetter's.
    if (/^["'].*["']$/.test(match)) return match;
    note('quotes');
    return double === undefined
      ? `'${single!.replace(/(?<!\\)'/g, "\\'")}'`
      : `"${double.replace(/(?<!\\)"/g, '\\"')}"`;
  });
}

const promptOf = (line: string): string | undefined =>
  (SHELL.exec(line) ?? CLI_PROMPT.exec(line))?.[0];

const isCommand = (name: string): boolean =>
  name.startsWith('@') || REDIS_COMMANDS.has(name.toLowerCase());

/** Where a line stands in relation to the last prompt. Under `--raw`, a reply can look like anything. */
type Place = 'outside' | 'under' | 'under-raw' | 'after-blank';

/** TYPE answers `set`, which is a command too, so right under a prompt a lone small word is a reply. */
function isReply(line: string, place: Place): boolean {
  const [name, ...rest] = line.split(/\s+/);
  if (place === 'after-blank') return !isCommand(name) && PRINTED.test(line);
  return place === 'under-raw' || !isCommand(name) || (rest.length === 0 && /^[a-z]/.test(name));
}

/** Takes in the lines that a `\` carries this one on to, and leaves them blank. */
function withContinuations(line: string, lines: string[], number: number): string {
  const carriesOn = (next = '') =>
    /^\s+\S/.test(next) ||
    (/^[^\s#]/.test(next) && !promptOf(next) && !isCommand(next.split(' ')[0]));
  for (let next = number + 1; CONTINUED.test(line.slice(-2)) && carriesOn(lines[next]); next++) {
    line = line.slice(0, -1) + lines[next].trim();
    lines[next] = '';
  }
  return line;
}

/** Text with no line feed at all may end its lines with a bare carriage return, though not inside quotes. */
function linesOf(text: string): string[] {
  if (text.includes('\n')) return text.split(/\r?\n/);
  const quotedOrReturn = /(?<=\s)(?:"(?:\\[^]|[^"\\])*"|'[^']*')(?=\s|$)|\r/g;
  return text.replace(quotedOrReturn, (match) => (match === '\r' ? '\n' : match)).split('\n');
}

export function cleanPaste(pasted: string): Cleaned {
  const changed = new Map<Cleaning, Set<number>>();
  let bodyEnd: string | undefined;
  let place: Place = 'outside';

  const lines = linesOf(pasted).map((whole, number, all) => {
    const note = (cleaning: Cleaning) =>
      changed.set(cleaning, (changed.get(cleaning) ?? new Set<number>()).add(number));
    // This takes off a byte-order mark and no-break spaces too.
    let line = whole.replace(INVISIBLE_AT_ENDS, '');
    if (bodyEnd !== undefined) {
      if (line === bodyEnd) bodyEnd = undefined;
      return whole;
    }
    if (FENCE.test(line)) {
      note('fences');
      place = 'outside';
      return '';
    }

    const prompt = promptOf(line);
    if (prompt !== undefined) {
      note('prompts');
      line = line.slice(prompt.length);
      place = line !== '' && prompt.includes(' --raw') ? 'under-raw' : 'under';
      // This one is redis-cli's own, and never reaches a server.
      if (/^exit$/i.test(line)) return '';
    } else if (line === '') {
      if (place !== 'outside') place = 'after-blank';
    } else if (place !== 'outside' && !line.startsWith('#')) {
      if (isReply(line, place)) {
        note('replies');
        return PASTED_REPLY + whole.trimEnd();
      }
      place = 'outside';
    }
    if (line.startsWith('#')) return line;

    const [bullet, name] = BULLET.exec(line) ?? [];
    if (bullet && isCommand(name)) {
      note('bullets');
      line = line.slice(bullet.length);
    }
    const joined = withContinuations(line, all, number);
    if (joined !== line) note('joins');

    line = straighten(joined, note);
    bodyEnd = BODY_MARKER.exec(line.replace(/"(?:\\.|[^"\\])*"|'(?:\\'|[^'])*'/g, '""'))?.[1];
    return line;
  });
  return {
    text: lines.join('\n'),
    cleanings: Object.fromEntries(
      [...changed].map(([cleaning, numbers]) => [cleaning, numbers.size]),
    ),
  };
}
