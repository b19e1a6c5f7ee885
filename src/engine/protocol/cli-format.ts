/** Replies as `redis-cli --no-raw` prints them. */
import { toText } from '../bytes.ts';
import { quoteStart } from './quote.ts';
import { doubleText, itemsOf, type Protocol, type Reply, twoByTwo } from './reply.ts';

export interface FormatOptions {
  protocol?: Protocol;
  /** Show UTF-8 characters as themselves, where redis-cli would escape each byte. */
  readable?: boolean;
}

export function formatReply(reply: Reply, options: FormatOptions = {}): string {
  return toLines(reply, options).join('\n');
}

function toLines(reply: Reply, options: FormatOptions): string[] {
  const typed = options.protocol === 3;
  if (reply === null) return ['(nil)'];
  if (typeof reply === 'string') return [quoteStart(reply, options.readable)];
  if (typeof reply === 'boolean') return [typed ? `(${reply})` : `(integer) ${Number(reply)}`];
  if (typeof reply !== 'object') return [`(integer) ${reply}`];

  const nested = (items: Reply[]) => items.map((item) => toLines(item, options));
  if (Array.isArray(reply)) return numbered(nested(reply), ')', 'array');
  if ('items' in reply && !typed) return toLines(reply.items, options);

  switch (reply.type) {
    case 'status':
    case 'verbatim':
      return [toText(reply.text)];
    case 'error':
      return [`(error) ${toText(reply.text)}`];
    case 'big-number':
      return typed ? [`(big number) ${toText(reply.text)}`] : toLines(reply.text, options);
    case 'double':
      return [typed ? `(double) ${doubleText(reply)}` : `"${doubleText(reply)}"`];
    case 'earlier':
      return toLines(reply.reply, { ...options, protocol: reply.protocol });
    case 'null-array':
      return ['(nil)'];
    case 'pairs':
      return toLines(twoByTwo(reply.items), options);
    case 'set':
      return numbered(nested(reply.items), '~', 'set');
    case 'push':
      return numbered(nested(reply.items), ')', 'push');
    case 'attribute':
    case 'map':
      return numbered(
        twoByTwo(reply.items).map((entry) => mapEntry(entry, options)),
        '#',
        'hash',
      );
  }
}

function mapEntry([key, value]: [Reply, Reply], options: FormatOptions): string[] {
  const label = `${formatReply(key, options)} => `;
  const lines = toLines(value, options);
  const startsOwnLine = lines.length > 1 && itemsOf(value) !== undefined;
  return startsOwnLine ? [label, ...lines] : [label + lines[0], ...lines.slice(1)];
}

/** Indexes are right-aligned, and an item's later lines are indented to stand under its first. */
function numbered(items: string[][], mark: string, kind: string): string[] {
  if (items.length === 0) return [`(empty ${kind})`];
  const width = String(items.length).length;
  const indent = ' '.repeat(width + 2);
  return items.flatMap((lines, index) => {
    const prefix = `${String(index + 1).padStart(width)}${mark} `;
    return lines.map((line, lineIndex) => (lineIndex === 0 ? prefix : indent) + line);
  });
}
