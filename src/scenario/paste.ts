/**
 * Text as people copy it from blogs and terminals, made into scenario lines. It runs once, when text is
 * pasted or a file is read. Every line keeps its number, and a `<<` body is never touched.
 */
import { REDIS_COMMANDS } from '../engine/commands/redis-names.ts';
import { PASTED_REPLY } from './pasted-replies.ts';

export type Cleaning = 'prompts' | 'replies' | 'fences' | 'spaces' | 'quotes';

export interface Cleaned {
  text: string;
  /** How many lines each kind of cleaning changed. Line ends and indentation are not worth telling. */
  cleanings: Partial<Record<Cleaning, number>>;
}

const FENCE = /^(```|~~~)[\w-]*$/;
const CLI_PROMPT =
  /^(?:redis\s)?(?:[\w.[\]:/-]*|not connected)(?:\(TX\)|\(subscribed mode\))?>(?:\s+|$|(?=[A-Za-z]))/;
/** Only the options that change nothing about the command. With any other, the line stays, and fails in plain sight. */
const SHELL =
  /^(?:\S*[$%#]\s+)?redis-cli(?:\s+(?:-[hpau]\s+\S+|-c|--raw|--no-raw|--no-auth-warning|--tls))*(?:\s+(?!-)|$)/;
const PRINTED =
  /^(\d+[)~#] |\((integer|nil|error|empty|double|true|false)|"|(OK|QUEUED|PONG)$|\w+:\S*$)/;
const BODY_MARKER = /(?:^|\s)<<(LUA|CSV)(?=\s|$)/;

/** In the order tried: a quoted part, which stays; curly quotes round a whole argument; a no-break space. */
const DELIMITERS =
  /"(?:\\.|[^"\\])*"(?=\s|$)|'(?:\\'|[^'])*'(?=\s|$)|(?<=^|\s)[“”„"](.*?)[“”"](?=\s|$)|(?<=^|\s)[‘’'](.*?)[‘’'](?=\s|$)|[\u00a0\u2007\u202f]/g;

function straighten(line: string, note: (cleaning: Cleaning) => void): string {
  return line.replace(DELIMITERS, (match, double?: string, single?: string) => {
    if (double === undefined && single === undefined) {
      if (match.length > 1) return match;
      note('spaces');
      return ' ';
    }
    note('quotes');
    return double === undefined
      ? `'${single!.replace(/(?<!\\)'/g, "\\'")}'`
      : `"${double.replace(/(?<!\\)"/g, '\\"')}"`;
  });
}

const promptOf = (line: string): string | undefined =>
  (SHELL.exec(line) ?? CLI_PROMPT.exec(line))?.[0];

/** TYPE answers `set`, which is a command too, so right under a prompt a lone word is a reply. */
function isReply(line: string, followsBlank: boolean): boolean {
  const [name, ...rest] = line.split(/\s+/);
  const isCommand = name.startsWith('@') || REDIS_COMMANDS.has(name.toLowerCase());
  if (followsBlank) return !isCommand && PRINTED.test(line);
  return !isCommand || rest.length === 0;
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
  /** Where the lines stand in relation to the last prompt. */
  let place: 'outside' | 'under' | 'after-blank' = 'outside';

  const lines = linesOf(pasted).map((whole, number) => {
    const note = (cleaning: Cleaning) =>
      changed.set(cleaning, (changed.get(cleaning) ?? new Set<number>()).add(number));
    // This takes off a byte-order mark and no-break spaces too.
    let line = whole.trim();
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
      place = 'under';
      line = line.slice(prompt.length);
    } else if (line === '') {
      if (place === 'under') place = 'after-blank';
    } else if (place !== 'outside' && !line.startsWith('#')) {
      if (isReply(line, place === 'after-blank')) {
        note('replies');
        return PASTED_REPLY + whole.trimEnd();
      }
      place = 'outside';
    }
    if (line.startsWith('#')) return line;

    line = straighten(line, note);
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
