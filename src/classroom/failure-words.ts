/** A failure in English, for the terminal and for English readers of the page. */
import { escapeBytes } from '../engine/protocol/quote.ts';
import { describeProblem } from '../scenario/problems.ts';
import type { Excerpt } from './difference.ts';
import { type CheckKind, inLanguage } from './format.ts';
import type { Fault } from './grading.ts';
import { secondsIn } from './observation.ts';
import type { Slips } from './slips.ts';

const FIGURES = {
  commands: (s: string) => `command${s}`,
  roundTrips: (s: string) => `round trip${s}`,
  bytes: (s: string) => `byte${s} on the wire`,
  work: (s: string) => `step${s} in the server`,
  memory: (s: string) => `byte${s} of memory`,
};

const COLLECTIONS = {
  hash: ['a hash', 'field'],
  list: ['a list', 'item'],
  set: ['a set', 'member'],
  zset: ['a sorted set', 'member'],
  stream: ['a stream', 'item'],
};

/** The same in any language. */
export function listItems({ items, from, count, isAtLeast }: Excerpt): string {
  const goesOn = isAtLeast || from + items.length < count;
  return [from > 0 && '…', ...items.map((item) => `“${item}”`), goesOn && '…']
    .filter(Boolean)
    .join(', ');
}

function describeValue(check: CheckKind, excerpt?: Excerpt): string {
  if (!excerpt) return 'no reply';
  const { type, items, count, isAtLeast } = excerpt;
  if (check === 'encoding') return `the encoding ${items[0]}`;
  if (check === 'ttl')
    return secondsIn(items[0]) < 0 ? 'no TTL' : `a TTL of ${secondsIn(items[0])} s`;
  if (type === 'string') return `the string “${items[0]}”`;
  if (type === 'stream' && count === 0) return 'an empty stream';
  if (!type && count < 2) return count === 0 ? 'an empty reply' : `“${items[0]}”`;
  const [name, noun] = type ? COLLECTIONS[type] : ['', 'item'];
  const size = `${isAtLeast ? 'at least ' : ''}${count} ${noun}${count === 1 ? '' : 's'}`;
  return `${name && `${name} of `}${size} (${listItems(excerpt)})`;
}

function describeDifference(fault: Fault & { kind: 'differs' }): string {
  const { check, subject, about, key, expected, found, at, missing, extra, furtherOn } = fault;
  const places = {
    reply: 'The last reply',
    probe: about ? inLanguage(about, 'en') : `Afterwards, ${subject.replaceAll('\n', '; ')}`,
  };
  const isOfReply = check === 'reply' || check === 'probe';
  const where = isOfReply
    ? places[check]
    : `The key ${key === undefined ? subject : escapeBytes(key, true)}`;
  if (furtherOn)
    return `${where}: it starts as expected, but differs further on (${furtherOn.expected} items expected, ${furtherOn.found} found).`;

  const [wanted, got] = [expected, found].map((side) => describeValue(check, side));
  if (!isOfReply && !expected)
    return `${where} should not exist, but it ${check === 'keys' ? `holds ${got}` : 'does'}.`;
  if (!isOfReply && !found)
    return `${where} does not exist: expected ${check === 'keys' ? wanted : `it, with ${wanted}`}.`;
  return [
    `${where}: expected ${wanted}, found ${got}.`,
    at && `They first differ at item ${at}.`,
    missing !== undefined && `“${missing}” is missing.`,
    extra !== undefined && `“${extra}” is one too many.`,
  ]
    .filter(Boolean)
    .join(' ');
}

function describeEffect(fault: Fault): string {
  switch (fault.kind) {
    case 'empty':
      return 'There is no answer.';
    case 'line':
      return `Line ${fault.line}: ${describeProblem(fault.problem)}`;
    case 'endless':
      return `Line ${fault.line} does far more work than any answer needs, and was stopped.`;
    case 'openPipeline':
      return `Line ${fault.line}: @pipeline has no @end, so it would never be sent.`;
    case 'forbidden':
      return `${fault.name} may not be used here.`;
    case 'budget':
      return `Expected at most ${fault.limit} ${FIGURES[fault.figure](fault.limit === 1 ? '' : 's')}, found ${fault.found}.`;
    case 'race':
      return `With unlucky timing it goes wrong${fault.reason ? `: ${fault.reason}` : '.'}`;
    case 'differs':
      return describeDifference(fault);
  }
}

export function describeFault(fault: Fault & Slips): string {
  const { blockedAt, lacksExec, unbound, inLua } = fault;
  return [
    blockedAt && `Line ${blockedAt} left the client blocked, waiting for a reply that never came.`,
    lacksExec && 'MULTI has no EXEC, so its commands were only queued.',
    inLua &&
      `${inLua} is not replaced inside Lua. A program has the name as a variable, and a script takes it through ARGV.`,
    describeEffect(fault),
    unbound && `${unbound} is not bound to a value, so it was sent as it stands.`,
  ]
    .filter(Boolean)
    .join(' ');
}
