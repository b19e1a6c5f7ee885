/** A reply that was pasted with its command stays under it, as a comment, to be compared with the real one. */
import { formatReply } from '../engine/protocol/cli-format.ts';
import { itemsOf, type Protocol, type Reply } from '../engine/protocol/reply.ts';

export const PASTED_REPLY = '#> ';

export type Agreement = 'same' | 'reordered' | 'different';

/** The reply that was pasted under one of some lines, if there is one. */
export function pastedUnder<Line>(
  lines: Line[],
  index: number,
  sourceOf: (line: Line) => string,
): string | undefined {
  const pasted: string[] = [];
  while (++index < lines.length && sourceOf(lines[index]).startsWith(PASTED_REPLY))
    pasted.push(sourceOf(lines[index]).slice(PASTED_REPLY.length));
  return pasted.join('\n') || undefined;
}

const tidy = (text: string): string[] =>
  text
    .replace(/[“”]/g, '"')
    .replaceAll('(empty list or set)', '(empty array)')
    .split('\n')
    .map((line) => line.trim().replace(/\s+/g, ' '))
    .filter(Boolean);
const unnumbered = (lines: string[]): string =>
  lines
    .map((line) => line.replace(/^(\d+[)~#] )+/, ''))
    .sort()
    .join('\n');

/** As redis-cli prints into a pipe: no numbers, quotes or types. */
function raw(reply: Reply): string {
  const items = itemsOf(reply);
  if (items) return items.map(raw).join('\n');
  return formatReply(reply, { readable: true })
    .replace(/^\((integer|error)\) |^\(nil\)$/, '')
    .replace(/^"(.*)"$/, '$1');
}

export function compareWithPasted(reply: Reply, protocol: Protocol, pasted: string): Agreement {
  const theirs = tidy(pasted);
  const forms = [
    formatReply(reply, { protocol }),
    formatReply(reply, { protocol, readable: true }),
    raw(reply),
  ].map(tidy);
  if (forms.some((ours) => ours.join('\n') === theirs.join('\n'))) return 'same';
  return forms.some((ours) => unnumbered(ours) === unnumbered(theirs)) ? 'reordered' : 'different';
}
