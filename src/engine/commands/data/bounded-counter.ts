/** INCREX: an increment, its bounds and its time to live in one step, which is all that a rate limiter needs. */
import type { Bytes } from '../../bytes.ts';
import { fail, NOT_INTEGER, SYNTAX } from '../../errors.ts';
import { INT64_MAX, INT64_MIN, narrow } from '../../numbers/integer.ts';
import {
  addLongDouble,
  formatLongDouble,
  isInfinite,
  LARGEST,
  type LongDouble,
  negate,
} from '../../numbers/long-double.ts';
import { decimal, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { StringValue } from '../../values/string.ts';
import { int64, longDouble, Options } from '../arguments.ts';
import { family, FIRST_KEY } from '../command.ts';
import { isTimeUnit } from '../time.ts';
import { deadlineOf, type Expiry, TIME_SYNTAX } from './string-options.ts';
import { attachDeadline } from './string-writes.ts';

/** Both kinds of counter are worked as fractions. A long double holds any 64-bit integer exactly. */
interface Kind {
  event: string;
  lowest: LongDouble;
  highest: LongDouble;
  /** `what` names the argument in the error. */
  parse(text: Bytes, what?: string): LongDouble;
  /** The reply for a number. Only the increment that was applied can be too large for one. */
  reply(value: LongDouble): Reply;
  store(key: Bytes, text: Bytes): StringValue;
}

const whole = (top: bigint): LongDouble => ({ top, bottom: 1n });

const WHOLE: Kind = {
  event: 'incrby',
  lowest: whole(INT64_MIN),
  highest: whole(INT64_MAX),
  parse: (text, what = 'value') => whole(BigInt(int64(text, NOT_INTEGER.replace('value', what)))),
  reply: ({ top, bottom }) => narrow(top / bottom) ?? fail('ERR applied increment would overflow'),
  store: (key, text) => StringValue.encode(key, text),
};

const DECIMAL: Kind = {
  event: 'incrbyfloat',
  lowest: negate(LARGEST),
  highest: LARGEST,
  parse: (text, what = 'value') => longDouble(text, `ERR ${what} is not a valid float`),
  reply: (value) =>
    isInfinite(value)
      ? fail('ERR applied increment would be Infinity')
      : decimal(formatLongDouble(value)),
  store: (key, text) => StringValue.text(key, text),
};

function exceeds(a: LongDouble, b: LongDouble): boolean {
  if (isInfinite(a) && isInfinite(b)) return a.top > 0n && b.top < 0n;
  return a.top * b.bottom > b.top * a.bottom;
}

interface Request {
  kind: Kind;
  amount?: LongDouble;
  lbound?: Bytes;
  ubound?: Bytes;
  saturate?: boolean;
  expiry?: Expiry;
  persist?: boolean;
  enx?: boolean;
}

/** Unlike SET's, none of these options may be repeated. */
function parseRequest(options: Options): Request {
  const request: Request = { kind: WHOLE };
  while (options.remaining > 0) {
    const word = options.keyword();
    const { amount, expiry, persist, enx } = request;
    if ((word === 'byint' || word === 'byfloat') && !amount) {
      request.kind = word === 'byint' ? WHOLE : DECIMAL;
      request.amount = request.kind.parse(options.next(), 'Increment');
      if (isInfinite(request.amount)) fail('ERR BYFLOAT increment cannot be Infinity');
    } else if ((word === 'lbound' || word === 'ubound') && !(word in request)) {
      request[word] = options.next();
    } else if (isTimeUnit(word) && !expiry && !persist) {
      request.expiry = { unit: word, amount: options.next() };
    } else if (word === 'persist' && !expiry && !persist && !enx) {
      request.persist = true;
    } else if ((word === 'saturate' || (word === 'enx' && !persist)) && !(word in request)) {
      request[word] = true;
    } else {
      fail(SYNTAX);
    }
  }
  return request;
}

function incrementWithin({ db, runtime }: Client, args: Bytes[]): Reply {
  const [key] = args;
  const request = parseRequest(new Options(args, 1));
  const { kind, amount = whole(1n), lbound, ubound } = request;
  const lowest = lbound === undefined ? kind.lowest : kind.parse(lbound, 'LBOUND');
  const highest = ubound === undefined ? kind.highest : kind.parse(ubound, 'UBOUND');
  if (exceeds(lowest, highest)) fail("ERR LBOUND can't be greater than UBOUND");
  if (request.enx && !request.expiry) fail('ERR ENX flag requires an expiration');
  let deadline = deadlineOf(request.expiry, runtime.now, 'increx');

  const before = kind.parse(db.get(key, 'string')?.get() ?? '0');
  if (isInfinite(before)) fail('ERR value cannot be Infinity');
  let after = addLongDouble(before, amount);
  const isTooHigh = exceeds(after, kind.highest) || (!isInfinite(after) && exceeds(after, highest));
  if (isTooHigh || exceeds(kind.lowest, after) || exceeds(lowest, after)) {
    if (!request.saturate) return [kind.reply(before), kind.reply(whole(0n))];
    after = isTooHigh ? highest : lowest;
  }
  const reply = [kind.reply(after), kind.reply(addLongDouble(after, negate(before)))];

  if (request.enx && db.deadlines.get(key) !== undefined) deadline = undefined;
  if (deadline !== undefined && deadline <= runtime.now) {
    db.expireOnArrival(key);
    return reply;
  }
  const value = kind.store(key, formatLongDouble(after));
  db.update(key, value);
  db.share(key);
  db.changed(key, value, kind.event);
  if (deadline !== undefined) attachDeadline(db, key, deadline);
  if (request.persist && db.deadlines.remove(key)) db.notify(key, 'generic', 'persist');
  return reply;
}

export const boundedCounterCommands = family('string', {
  INCREX: {
    syntax: `key [BYFLOAT float | BYINT integer] [SATURATE] [LBOUND lowerbound] [UBOUND upperbound] [${TIME_SYNTAX} | PERSIST] [ENX]`,
    summary:
      'Adds to a counter within bounds, and can set its time to live. Returns the value and what was added.',
    complexity: 'O(1)',
    arity: -2,
    flags: ['write', 'denyoom', 'fast'],
    keys: FIRST_KEY,
    run: incrementWithin,
  },
});
