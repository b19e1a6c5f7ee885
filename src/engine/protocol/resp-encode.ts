/** Replies as they travel on the wire. RESP2 has fewer types, so it flattens what RESP3 tells apart. */
import type { Bytes } from '../bytes.ts';
import { doubleText, itemsOf, OK, type Protocol, type Reply, twoByTwo } from './reply.ts';

const bulkHeader = (length: number): Bytes => `$${length}\r\n`;
/** Ready-made, since most strings are short, and each piece of a joined text costs again when it is sent. */
const SHORT_HEADERS = Array.from({ length: 128 }, (_, length) => bulkHeader(length));

const bulk = (text: Bytes): Bytes =>
  (text.length < SHORT_HEADERS.length ? SHORT_HEADERS[text.length] : bulkHeader(text.length)) +
  text +
  '\r\n';

function aggregate(mark: string, count: number, items: Reply[], protocol: Protocol): Bytes {
  let encoded = `${mark}${count}\r\n`;
  for (const item of items) encoded += encodeReply(item, protocol);
  return encoded;
}

export function encodeReply(reply: Reply, protocol: Protocol): Bytes {
  const typed = protocol === 3;
  if (typeof reply === 'string') return bulk(reply);
  if (reply === null) return typed ? '_\r\n' : '$-1\r\n';
  if (typeof reply === 'boolean') return typed ? `#${reply ? 't' : 'f'}\r\n` : `:${+reply}\r\n`;
  if (typeof reply !== 'object') return `:${reply}\r\n`;
  if (Array.isArray(reply)) return aggregate('*', reply.length, reply, protocol);
  if (reply === OK) return '+OK\r\n';
  if ('items' in reply && !typed) return encodeReply(reply.items, protocol);

  switch (reply.type) {
    case 'status':
      return `+${reply.text}\r\n`;
    case 'error':
      return `-${reply.text}\r\n`;
    case 'verbatim':
      return typed
        ? `=${bulk(`${reply.format ?? 'txt'}:${reply.text}`).slice(1)}`
        : bulk(reply.text);
    case 'big-number':
      return typed ? `(${reply.text}\r\n` : bulk(reply.text);
    case 'double':
      return typed ? `,${doubleText(reply)}\r\n` : bulk(doubleText(reply));
    case 'earlier':
      return encodeReply(reply.reply, reply.protocol);
    case 'null-array':
      return typed ? '_\r\n' : '*-1\r\n';
    case 'pairs':
      return encodeReply(twoByTwo(reply.items), protocol);
    case 'map':
      return aggregate('%', reply.items.length / 2, reply.items, protocol);
    case 'attribute':
      return aggregate('|', reply.items.length / 2, reply.items, protocol);
    case 'set':
      return aggregate('~', reply.items.length, reply.items, protocol);
    case 'push':
      return aggregate('>', reply.items.length, reply.items, protocol);
  }
}

/** The length of `encodeReply`'s result, which for a huge reply is more than a string can hold. */
export function encodedLength(reply: Reply, protocol: Protocol): number {
  let items = itemsOf(reply);
  if (!items) return encodeReply(reply, protocol).length;
  const type = protocol === 3 && !Array.isArray(reply) && (reply as { type: string }).type;
  if (type === 'pairs') items = twoByTwo(items);
  let length = `*${type === 'map' ? items.length / 2 : items.length}\r\n`.length;
  for (const item of items) length += encodedLength(item, protocol);
  return length;
}
