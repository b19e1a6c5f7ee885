/** Lines and their replies, cut down to what a page can show. */
import { itemsOf, type Reply, status } from '../engine/protocol/reply.ts';
import type { Delivery, LineRecord } from '../scenario/line-record.ts';
import type { Problem } from '../scenario/problems.ts';
import type { Action } from '../scenario/statement.ts';
import { summariseLine } from '../scenario/words.ts';

export interface TranscriptLine {
  id: number;
  line: number;
  source: string;
  kind: Action['kind'];
  isRange: boolean;
  client: string;
  /** `omitted` counts the items and bytes that were cut from a huge reply. */
  deliveries: (Omit<Delivery, 'argv'> & { omitted: Omitted; sent?: string })[];
  deliveryCount: number;
  errorCount: number;
  problem?: Problem;
  /** What a program returned, if this line saw it to its end. */
  returned?: Reply;
  waiting?: 'blocked' | 'queued';
}

interface Omitted {
  items: number;
  bytes: number;
}

const MOST_ITEMS = 1000;
const MOST_BYTES = 8192;
/** Once a reply's strings add up to this, the rest keep only their beginnings. */
const BYTES_IN_FULL = 65_536;
const BEGINNING = 128;

export function shorten(whole: Reply): { reply: Reply; omitted: Omitted } {
  const omitted = { items: 0, bytes: 0 };
  let room = MOST_ITEMS;
  let bytesKept = 0;

  function cutText(text: string): string {
    const kept = text.slice(0, bytesKept < BYTES_IN_FULL ? MOST_BYTES : BEGINNING);
    bytesKept += kept.length;
    omitted.bytes += text.length - kept.length;
    return kept;
  }

  function cut(reply: Reply): Reply {
    if (typeof reply === 'string') return cutText(reply);
    if (reply && typeof reply === 'object' && 'text' in reply && reply.text)
      return { ...reply, text: cutText(reply.text) };
    const items = itemsOf(reply);
    if (!items || typeof reply !== 'object') return reply;
    const kept: Reply[] = [];
    // Earlier items are kept whole before later ones are begun, and no pair is split.
    while (kept.length < items.length && (room > 0 || kept.length % 2 === 1)) {
      room -= 1;
      kept.push(cut(items[kept.length]));
    }
    omitted.items += items.length - kept.length;
    if (kept.length === 0 && items.length > 0) return status('...');
    return Array.isArray(reply) ? kept : ({ ...reply, items: kept } as Reply);
  }
  return { reply: cut(whole), omitted };
}

export function transcribe(record: LineRecord): TranscriptLine {
  const { id, statement, client, deliveryCount, errorCount, problem, waiting } = record;
  const { action } = statement;
  return {
    id,
    line: statement.line,
    source: statement.source.slice(0, MOST_BYTES),
    kind: action.kind,
    isRange:
      (action.kind === 'send' && action.last > action.first) ||
      deliveryCount > record.deliveries.length,
    client,
    deliveries: record.deliveries.map(({ argv, ...delivery }) => ({
      ...delivery,
      ...shorten(delivery.reply),
      sent: argv && summariseLine(argv),
    })),
    deliveryCount,
    errorCount,
    problem,
    returned:
      record.progress?.state === 'done' && deliveryCount > 0
        ? shorten(record.progress.result).reply
        : undefined,
    waiting,
  };
}
