import type { Hint } from '../../../scenario/hints.ts';
import { describeProblem, type Problem } from '../../../scenario/problems.ts';
import { count } from '../../format.ts';
import { some } from './grammar.ts';

const TYPES = {
  string: 'string',
  hash: 'hash',
  list: 'list',
  set: 'set',
  zset: 'sorted set',
  stream: 'stream',
};

function hint(advice: Hint): string {
  switch (advice.kind) {
    case 'wrong-type':
      return `That key holds a ${TYPES[advice.type]}: try`;
    case 'misspelt':
      return `Did you mean ${advice.name}?`;
    case 'not-a-counter':
      return 'That key holds text that is not a whole number, so it can’t be counted with.';
    case 'help':
      return 'Type the start of any command to see its choices and its syntax, or open an example above.';
    case 'clear':
      return 'These lines are your scenario. To start afresh, use New scenario at the top.';
    case 'hangul-keys':
      return 'The keyboard is typing Hangul. Commands are in Latin letters.';
    case 'prose':
      return 'This reads as prose. Start the line with # to keep it as a comment.';
    case 'trailing-comment':
      return 'A comment needs a line of its own. Here it went to Redis as arguments: try';
    case 'lex-bound':
      return 'A bound starts with [ to include the name or ( to leave it out, or is - or + for an end.';
    case 'swapped':
      return 'Redis takes the longitude first, then the latitude: try';
    case 'placeholder':
      return `${advice.word} is a placeholder. Put a number in its place.`;
    case 'curly-quotes':
      return 'Curly quotes are ordinary characters to Redis. Use straight ones.';
    case 'usage':
      return `It is written: ${advice.usage}`;
  }
}

export const shell = {
  header: {
    examples: 'Examples',
    labs: 'Labs',
    new: 'New scenario',
    theme: 'Switch between light and dark',
    saved: 'Saved scenarios',
    openInFull: 'Open in Keyglass',
  },
  examples: {
    skiplist: {
      name: 'Skip list',
      about: 'A large sorted set is a skip list. Here CONFIG SET makes a small one behave so. Try:',
    },
    listpack: {
      name: 'Listpack',
      about: 'A small hash is one run of bytes, until it passes a limit. Try:',
    },
    bitmap: { name: 'Bitmap', about: 'One bit for each user who logged in that day. Try:' },
    geohash: {
      name: 'Geohash',
      about: 'A geo index is a sorted set whose scores are places. Try:',
    },
    plan: {
      name: 'Query plan',
      about: 'SINTER starts from the smallest set, whatever order you type. Try:',
    },
  },
  share: {
    button: 'Share',
    link: 'Link',
    help: 'This link holds your scenario and what you are looking at. Nothing is uploaded.',
    copy: 'Copy',
    copied: 'Copied',
    long: (length: number) =>
      `At ${count(length)} characters, some chat and mail programs may cut it short. Send the scenario file instead.`,
  },
  halts: {
    stop: 'Stop',
    progress: (line: number | undefined, commands: number, total = 0) =>
      (line ? `Line ${count(line)}` : 'Working it out') +
      (total > 1 || commands > 1
        ? `: ${count(commands)}${total > 1 ? ` of ${count(total)}` : ''} commands`
        : '…'),
    line: (line: number) => `The scenario runs up to line ${count(line)}, which is held back.`,
    lab: 'This lab is held back. The console still works.',
    picture: 'This picture is held back. The console still works.',
    cause: {
      stopped: () => 'You stopped it.',
      hung: () => 'It made no progress for a long time, so the engine was restarted.',
      failed: (message?: string) => `It broke the engine, which was restarted: ${message}`,
      interrupted: () => 'It was still running when the page closed.',
    },
    waiting: (lines: number) => `Lines that wait behind it: ${count(lines)}.`,
    remove: 'Remove the line',
    retry: 'Try again',
    unloaded: 'This part of the page could not be loaded. Check the connection and reload.',
  },
  notices: {
    dismiss: 'Dismiss',
    link: {
      damaged: 'This link was cut short or altered, so none of it was run. Ask for it again.',
      newer: 'This link was made by a newer Keyglass. Reload to get the latest.',
      'too-large': 'This scenario is over 10 MB, which is more than a link can hold.',
      'not-here': 'This link names an assignment file that is not on this site.',
      'bad-escape': 'This link has a % that starts no escape. Write a percent sign as %25.',
    },
    fault: (message: string) => `Keyglass ran into a fault of its own: ${message}`,
    unsaved: 'The browser’s storage is full or blocked, so your work is not being saved.',
    download: 'Download the scenario',
    refused: {
      'not-utf-8': 'That file is not UTF-8 text. Save it as UTF-8 and try again.',
      'too-large': 'That would take the scenario past its limit of 10 MB, so nothing was changed.',
    },
    cleaned: (cleanings: string[]) => `Cleaned up, by lines: ${cleanings.join(', ')}.`,
    cleanings: {
      prompts: 'prompts removed',
      replies: 'printed replies set aside',
      fences: 'code fences removed',
      bullets: 'bullets removed',
      joins: 'continued lines joined',
      spaces: 'unusual spaces replaced',
      quotes: 'curly quotes straightened',
    },
  },
  tabs: {
    label: 'Scenario',
    console: 'Console',
    script: 'Script',
    picture: 'Picture',
    keys: 'Keys',
    sides: { course: 'Course', sheet: 'Assignment', classroom: 'Classroom' },
    close: 'Close the panel',
  },
  script: { loading: 'Loading the editor…', label: 'Scenario text' },
  console: {
    replies: 'Replies',
    escapes: '\\x escapes',
    escapesHelp: 'Show bytes beyond ASCII as redis-cli does',
    empty: 'The database is empty. Type any Redis command, or try:',
    earlier: (lines: number) => `Show earlier lines (${count(lines)})`,
    later: (lines: number) => some(lines, 'later line'),
    toEnd: 'Run them',
    drop: 'Drop them',
    pasted: {
      different: 'The pasted text gave a different reply:',
      reordered: 'The pasted text gave these in another order:',
    },
    unfold: 'Show all',
    unfoldBody: (lines: number) => `Show its ${count(lines)} lines`,
    returned: (result: string) => `The program returned ${result}`,
    omitted: (items: number, bytes: number) =>
      `… and ${items > 0 ? some(items, 'more item') : some(bytes, 'more byte')}, too many to show`,
    repliesFolded: (replies: number, errors: number) =>
      `${count(replies)} replies${errors > 0 ? `, ${some(errors, 'error')} among them` : ''}, ending in:`,
    deliveredTo: (client: string) => `to client ${client}:`,
    blocked: (client: string) => `Client ${client} is blocked, and waits.`,
    queued: (client: string) => `Held until client ${client} wakes.`,
  },
  prompt: {
    label: 'Command',
    placeholder: 'Type a Redis command',
    send: 'Send',
    completions: 'Completions',
    preview: 'Preview',
    wouldReply: 'Enter →',
    tooCostly: 'Too costly to preview. Enter runs it.',
    blocked: (client: string) =>
      `To wake ${client}, switch to another client with @client. A timeout needs the clock to move.`,
  },
  keys: {
    filter: 'Filter keys',
    filterExample: 'Filter, as in user:*',
    none: 'No keys yet.',
    noMatch: 'No key matches.',
    more: (keys: number) => `… ${count(keys)} more`,
    partial: (keys: number) => `Only ${count(keys)} of them are listed and counted.`,
    branch: (keys: number, size: string, expiring: number) =>
      `${count(keys)} keys · ${size}${expiring > 0 ? ` · ${count(expiring)} with TTL` : ''}`,
  },
  timeline: {
    label: 'Timeline',
    undo: 'Undo',
    redo: 'Redo',
    position: (passed: number, total: number) => `${count(passed)} of ${count(total)}`,
    iteration: 'Repeat',
    promotions: (line: number) => `Line ${line}: an encoding changed`,
    expiries: (line: number) => `Line ${line}: a key expired`,
  },
  clock: {
    label: 'Clock',
    help: 'The scenario’s own clock. It only moves when you move it.',
    play: 'Let the clock run',
    pause: 'Stop the clock',
  },
  hint,
  problem: (problem: Problem) => describeProblem(problem),
  /** The command table is written in English. Other languages translate these from it. */
  summary: (_name: string, english: string) => english,
  complexity: (english: string) => english,
};
