/** A stream's replies depend on the clock, which runs on in Redis while the engine's stands still. */
import { keywordOf } from '../../src/engine/commands/arguments.ts';
import type { Bytes } from '../../src/engine/bytes.ts';
import type { StreamValue } from '../../src/engine/values/stream.ts';
import type { Call, Rule } from './exceptions.ts';
import { exact, itemwise, type Judge, payloadOf } from './judges.ts';

/** Redis's moment is the engine's or a little later. */
const moment =
  (lag: number): Judge =>
  (ours, real) => {
    const ahead = Number(real.text) - Number(ours.text);
    return ours.mark === ':' && real.mark === ':' && ahead >= 0 && ahead <= lag;
  };

/** The time between two such moments. A negative one means "never", and is exact. */
const span =
  (lag: number): Judge =>
  (ours, real) => {
    const [mine, theirs] = [Number(ours.text), Number(real.text)];
    const areSpans = ours.mark === ':' && real.mark === ':' && Math.min(mine, theirs) >= 0;
    return areSpans && Math.abs(mine - theirs) <= lag;
  };

const each = (judge: Judge): Judge => itemwise(() => judge);
const atIndex = (place: number, judge: Judge): Judge =>
  itemwise((index) => (index === place ? judge : exact));
const byField = (judges: Partial<Record<string, Judge>>): Judge =>
  itemwise((index, { items }) => (index % 2 === 1 && judges[items[index - 1].text]) || exact);

/** An ID that Redis took from its clock must be within the lag. The engine then adds at that moment. */
const steeredId: Rule = ({ args, real, lag, runtime, afterwards }) => {
  const { now } = runtime;
  const time = Number(real?.text.split('-')[0]);
  if (args.map(keywordOf).includes('*') && time > now && time <= now + lag) {
    runtime.now = time;
    afterwards(() => (runtime.now = now));
  }
  return undefined;
};

const claimedEntries: Rule = ({ lag }) => {
  const entries = each(atIndex(2, span(lag)));
  const asMap = itemwise((index) => (index % 2 === 1 ? entries : exact));
  const asPairs = each(atIndex(1, entries));
  return (ours, real) => (ours.mark === '%' ? asMap : asPairs)(ours, real);
};

const fullInfo: Rule = ({ lag }) => {
  const time = moment(lag);
  const consumer = byField({
    'seen-time': time,
    'active-time': time,
    pending: each(atIndex(1, time)),
  });
  const group = byField({ pending: each(atIndex(2, time)), consumers: each(consumer) });
  return byField({ groups: each(group) });
};

function momentsIn(stream: StreamValue): Set<bigint> {
  const moments = stream
    .allGroups()
    .flatMap((group) => [
      ...[...group.byAge()].map(({ deliveredAt }) => deliveredAt),
      ...[...group.consumers.ascending()].flatMap(({ seenAt, activeAt }) => [seenAt, activeAt]),
    ]);
  return new Set(moments.filter((time) => time > 0).map(BigInt));
}

/** Two payloads with the same bytes, but for the moments that the stream holds. */
export function sameButMoments(stream: StreamValue, { lag }: Call): Judge {
  const moments = momentsIn(stream);
  const bytesOf = (payload: Bytes) => Buffer.from(payload, 'latin1');
  return (ours, real) => {
    const [mine, theirs] = [ours, real].map(payloadOf).map(bytesOf);
    // With equal moments, the checksums have no excuse to differ.
    if (mine.length !== theirs.length || mine.equals(theirs)) return false;
    for (let offset = 0; offset + 8 <= mine.length; offset++) {
      const time = mine.readBigInt64LE(offset);
      const ahead = theirs.readBigInt64LE(offset) - time;
      if (moments.has(time) && ahead >= 0 && ahead <= lag)
        offset += theirs.copy(mine, offset, offset, offset + 8) - 1;
    }
    return mine.equals(theirs);
  };
}

export const STREAM_EXCEPTIONS: Record<string, Rule> = {
  XADD: steeredId,
  XREADGROUP: claimedEntries,
  XPENDING: ({ lag }) => each(atIndex(2, span(lag))),
  'XINFO CONSUMERS': ({ lag }) => each(byField({ idle: span(lag), inactive: span(lag) })),
  'XINFO STREAM': fullInfo,
};
