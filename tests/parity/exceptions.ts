/**
 * Replies must be the same byte for byte. These are the only exceptions, and each is a place where
 * two real servers would differ too, or where the engine says that it is a model.
 *
 * A rule is asked just before its command runs in the engine. It returns the judge to use if the
 * bytes then differ, or nothing when this time there is no excuse.
 */
import type { Bytes } from '../../src/engine/bytes.ts';
import { keywordOf } from '../../src/engine/commands/arguments.ts';
import type { Runtime } from '../../src/engine/runtime/runtime.ts';
import { Dict } from '../../src/engine/structures/dict.ts';
import { SortedIndex } from '../../src/engine/values/sorted-index.ts';
import type { Value } from '../../src/engine/values/value.ts';
import { exact, groups, isDrawnFrom, itemwise, type Judge, leafwise } from './judges.ts';
import {
  sameButDeadlines,
  sameBytes,
  sameContents,
  sameShape,
  unordered,
  within,
} from './judges.ts';
import { possibleBuckets } from './table-sizes.ts';
import { sameButMoments, STREAM_EXCEPTIONS } from './stream-exceptions.ts';
import { type Frame, leaves } from './wire.ts';

export interface Call {
  /** The words after the command's name. */
  args: Bytes[];
  /** What real Redis answered. Not known for a command that a script runs. */
  real: Frame | undefined;
  /** How many milliseconds the real clock may be ahead. */
  lag: number;
  runtime: Runtime;
  settings: Record<string, unknown>;
  /** What rules remember during one trial. */
  notes: {
    shuffled: WeakSet<Value>;
    unrounded: WeakSet<Value>;
    /** Every argument so far. */
    words: Set<Bytes>;
    changesAhead?: number;
  };
  peek: (key: Bytes) => Value | undefined;
  /** The values of this name in every database. */
  peekAll: (key: Bytes) => Value[];
  /** Puts a read-only question to the engine. */
  ask: (...argv: Bytes[]) => Frame;
  /** Runs once the command has. */
  afterwards: (action: () => void) => void;
}

export type Rule = (call: Call) => Judge | undefined;

const has = (args: Bytes[], word: string) => args.some((arg) => keywordOf(arg) === word);

// Random order: Redis seeds its hash function at start-up.

/** A hash table, or a listpack that was filled from one. */
function isShuffled({ peek, notes }: Call, key: Bytes): boolean {
  const value = peek(key);
  if (!value || value.encoding === 'intset') return false;
  return value.encoding === 'hashtable' || notes.shuffled.has(value);
}

function mark(call: Call, note: 'shuffled' | 'unrounded', key: Bytes): undefined {
  call.afterwards(() => {
    const value = call.peek(key);
    if (value) call.notes[note].add(value);
  });
}

const anyShuffled = (call: Call, keys: Bytes[]) => keys.some((key) => isShuffled(call, key));

const inHashOrder =
  (width: number): Rule =>
  (call) =>
    anyShuffled(call, call.args) ? unordered(width) : undefined;

/** A BY pattern with no star turns sorting off. */
const unsorted: Rule = (call) => {
  const isConstant = (word: Bytes, index: number) =>
    keywordOf(call.args[index - 1] ?? '') === 'by' && !word.split('\0')[0].includes('*');
  return call.args.some(isConstant) ? inHashOrder(1)(call) : undefined;
};

/** Unless it stays an intset, the result is gathered in a hash table. */
const gatheredInHashOrder: Rule = ({ args, peek, settings }) => {
  const sets = args.flatMap((key) => peek(key) ?? []);
  const total = sets.reduce((sum, set) => sum + set.size, 0);
  const staysIntset =
    sets.every((set) => set.encoding === 'intset') &&
    total <= Number(settings['set-max-intset-entries']);
  return staysIntset ? undefined : unordered();
};

const filledInHashOrder: Rule = (call) =>
  anyShuffled(call, call.args.slice(1)) ? mark(call, 'shuffled', call.args[0]) : undefined;

/** The copy may be made in another database. */
const copiedInHashOrder: Rule = (call) => {
  const [source, destination] = call.args;
  if (!isShuffled(call, source)) return;
  const earlier = call.peekAll(destination);
  call.afterwards(() => {
    const copy = call.peekAll(destination).find((value) => !earlier.includes(value));
    if (copy) call.notes.shuffled.add(copy);
  });
};

/** A page may be any part of the whole. One that starts and ends the scan must be all of it. */
function scanPage(name: string, cursorAt: number): Rule {
  return (call) => {
    const { args, peek, ask } = call;
    const isSkipList = peek(args[0])?.encoding === 'skiplist';
    if (cursorAt > 0 && !isSkipList && !isShuffled(call, args[0])) return undefined;
    const whole = ask(name, ...args.with(cursorAt, '0'), 'COUNT', '1000000000').items[1];
    if (!whole) return undefined;

    const width = name === 'ZSCAN' || (name === 'HSCAN' && !has(args, 'novalues')) ? 2 : 1;
    const all = groups(whole, width);
    const isPage = ({ items: [cursor, page] }: Frame) => {
      if (cursor?.mark !== '$' || page?.mark !== '*') return false;
      const isAll = args[cursorAt] === '0' && cursor.text === '0';
      const found = groups(page, width);
      return isDrawnFrom(all, found, false) && (!isAll || new Set(found).size === all.length);
    };
    return (ours, real) => isPage(ours) && isPage(real);
  };
}

// Random replies: both must be possible.

function randomDraw(everything: (key: Bytes, withValues: boolean) => Bytes[]): Rule {
  return (call) => {
    const [key, count = '1', withValues] = call.args;
    const value = call.peek(key);
    if (!value) return undefined;
    const isAll = call.args.length > 1 && Number(count) >= value.size;
    if (isAll && !isShuffled(call, key)) return undefined;

    const width = withValues ? 2 : 1;
    const population = groups(call.ask(...everything(key, width === 2)), width);
    const isValid = (frame: Frame) =>
      isDrawnFrom(population, groups(frame, width), Number(count) > 0);
    return (ours, real) => sameShape(ours, real) && isValid(ours) && isValid(real);
  };
}

const randomKey: Rule = ({ ask }) => {
  const keys = groups(ask('KEYS', '*'), 1);
  return (ours, real) => isDrawnFrom(keys, [ours.raw, real.raw], false);
};

/** Any of the slot's keys, and as many of them. */
const keysInSlot: Rule = ({ args: [slot], ask }) => {
  const keys = groups(ask('CLUSTER', 'GETKEYSINSLOT', slot, '1000000000'), 1);
  const isValid = (frame: Frame) => frame.mark === '*' && isDrawnFrom(keys, groups(frame, 1), true);
  return (ours, real) => sameShape(ours, real) && isValid(ours) && isValid(real);
};

/** The engine's own choice is checked, and then replaced by Redis's, to keep the two in step. */
const steeredPop: Rule = (call) => {
  const [key] = call.args;
  const set = call.peek(key);
  if (set?.type !== 'set' || !call.real) return undefined;
  const theirs = leaves(call.real).map(({ text }) => text);
  const sample = set.sample.bind(set);
  set.sample = (count) => {
    const ours = sample(count);
    const members = set.members();
    const isValid = isDrawnFrom(members, ours, true) && isDrawnFrom(members, theirs, true);
    return isValid && ours.length === theirs.length ? theirs : ours;
  };
  const wasHashTable = set.encoding === 'hashtable';
  if (wasHashTable) mark(call, 'shuffled', key);
  call.afterwards(() => Reflect.deleteProperty(set, 'sample'));
  return isShuffled(call, key) || gatheredInHashOrder({ ...call, args: [key] })
    ? unordered()
    : undefined;
};

// The clock: Redis's runs on while the engine's stands still.

/** Negative answers, such as "no such key", are exact. */
const byClock =
  (unit: number): Rule =>
  ({ lag }) =>
    leafwise((ours, real) => {
      const isTime = Number(ours.text) >= 0 && Number(real.text) >= 0;
      return isTime && within(() => Math.ceil(lag / unit))(ours, real);
    });

/** A deadline that the trial spelt out owes nothing to the clock. */
const deadline =
  (unit: number): Rule =>
  (call) =>
    leafwise((ours, real) => {
      const inOtherUnit = unit === 1 ? Number(real.text) / 1000 : Number(real.text) * 1000;
      const wasNamed = [real.text, String(inOtherUnit)].some((word) => call.notes.words.has(word));
      return !wasNamed && byClock(unit)(call)!(ours, real);
    });

const time: Rule = ({ lag }) => {
  const milliseconds = ({ items }: Frame) =>
    Number(items[0].text) * 1e3 + Number(items[1].text) / 1e3;
  return (ours, real) =>
    sameShape(ours, real) && Math.abs(milliseconds(ours) - milliseconds(real)) <= lag;
};

// Unrounded distances: the last digit of a sine differs from one maths library to the next.

const lastDigit = (real: number) => real * 1e-12;

const storesDistances: Rule = (call) => {
  const option = call.args.findLastIndex((arg) => keywordOf(arg) === 'storedist');
  return option === -1 ? undefined : mark(call, 'unrounded', call.args[option + 1] ?? '');
};

const readsDistances: Rule = ({ args, peek, notes }) =>
  notes.unrounded.has(peek(args[0])!) ? within(lastDigit) : undefined;

// Stored form.

const HASH_WITH_DEADLINES = '\x18';

const dump: Rule = (call) => {
  const value = call.peek(call.args[0]);
  if (!value) return undefined;
  if (value.type === 'stream') return sameButMoments(value, call);
  if (call.notes.unrounded.has(value)) return sameContents(lastDigit);
  if (String(value.encoding) === 'listpackex') return sameButDeadlines(call.lag);
  if (!isShuffled(call, call.args[0])) return undefined;
  const sameFields = sameContents(() => call.lag);
  // These deadlines are written as differences, whose very length depends on the clock.
  return (ours, real) =>
    sameFields(ours, real) && (real.text[0] === HASH_WITH_DEADLINES || sameBytes(ours, real));
};

/** One skip-list node in sixteen million has this many bytes of tower above the lowest level. */
const FREAK_TOWER = 12 * 16;

/**
 * How far a rehash has come is random, and so are tower heights. Apart from its buckets, a hash
 * table must agree to the byte, and a skip list to 5% and one tall tower.
 */
const memoryUsage: Rule = ({ args, peek, notes }) => {
  const value = peek(args[0]);
  if (!value || value.type === 'string' || value.type === 'stream') return undefined;
  const { store } = value;
  const dict = store instanceof SortedIndex ? store.dict : store;
  if (!(dict instanceof Dict))
    return notes.unrounded.has(value) ? within((real) => real * 0.05) : undefined;

  const extras = possibleBuckets(dict, notes.shuffled.has(value)).map(
    (buckets) => 8 * (buckets - dict.bucketCount),
  );
  return (ours, real) =>
    extras.some((extra) => {
      const excess = Number(real.text) - Number(ours.text) - extra;
      const slack = Number(real.text) * 0.05;
      return dict === store ? excess === 0 : excess >= -slack && excess <= slack + FREAK_TOWER;
    });
};

// The server's identity: its ids, addresses and statistics.

const fieldsOf = ({ text }: Frame): Map<string, string> =>
  new Map([...text.matchAll(/([\w-]+)[:=](\S*)/g)].map(([, name, value]) => [name, value]));

/** The engine's fields are some of Redis's. Those named must have the same values. */
const someFields =
  (...same: string[]): Judge =>
  (ours, real) => {
    const theirs = fieldsOf(real);
    const agrees = ([name, value]: [string, string]) =>
      theirs.has(name) && (!same.includes(name) || theirs.get(name) === value);
    return ours.mark === real.mark && ours.mark !== '-' && [...fieldsOf(ours)].every(agrees);
  };

const clientFields = someFields(
  'name',
  'flags',
  'redir',
  'db',
  'sub',
  'psub',
  'ssub',
  'multi',
  'watch',
  'resp',
);

const infoFields = someFields(
  'redis_version',
  'blocked_clients',
  'pubsub_clients',
  'watching_clients',
  'tracking_clients',
  'tracking_total_prefixes',
  'total_watched_keys',
  'total_blocking_keys',
  'total_blocking_keys_on_nokey',
  'total_error_replies',
  'errorstat_ERR',
  'errorstat_EXECABORT',
  'errorstat_ERRORSTATS_DISABLED',
  'number_of_cached_scripts',
  'keys',
  'expires',
  'evicted_keys',
  'expired_keys',
  'expired_keys_active',
  'expired_subkeys',
  'expired_subkeys_active',
  'keyspace_hits',
  'keyspace_misses',
);

/** Redis's change counter does not start from 0, but from then on both must rise alike. */
const info: Rule =
  ({ notes }) =>
  (ours, real) => {
    const [mine, theirs] = [ours, real].map((frame) =>
      Number(fieldsOf(frame).get('rdb_changes_since_last_save') ?? NaN),
    );
    const countsAlike =
      Number.isNaN(theirs) || (notes.changesAhead ??= theirs - mine) === theirs - mine;
    return countsAlike && infoFields(ours, real);
  };

const hello = itemwise((index, { items }) => {
  const field = index % 2 === 1 && items[index - 1].text;
  return field === 'id' || field === 'modules' ? (ours, real) => ours.mark === real.mark : exact;
});

/** After a command's categories come its tips and key specifications, which are not built. */
const commandInfo = itemwise(() => itemwise((index) => (index < 7 ? exact : () => true)));

const EXCEPTIONS: Record<string, Rule> = {
  'KEYS, PUBSUB CHANNELS, PUBSUB SHARDCHANNELS, COMMAND LIST': () => unordered(),
  'CLUSTER GETKEYSINSLOT': keysInSlot,
  'CONFIG GET': () => unordered(2),
  'SMEMBERS, SINTER, HKEYS, HVALS': inHashOrder(1),
  HGETALL: inHashOrder(2),
  'SORT, SORT_RO': unsorted,
  'SUNION, SDIFF': gatheredInHashOrder,
  'SINTERSTORE, SUNIONSTORE, SDIFFSTORE': filledInHashOrder,
  COPY: copiedInHashOrder,
  SCAN: scanPage('SCAN', 0),
  HSCAN: scanPage('HSCAN', 1),
  SSCAN: scanPage('SSCAN', 1),
  ZSCAN: scanPage('ZSCAN', 1),

  SPOP: steeredPop,
  SRANDMEMBER: randomDraw((key) => ['SMEMBERS', key]),
  HRANDFIELD: randomDraw((key, withValues) => [withValues ? 'HGETALL' : 'HKEYS', key]),
  ZRANDMEMBER: randomDraw((key, withScores) =>
    ['ZRANGE', key, '0', '-1'].concat(withScores ? 'WITHSCORES' : []),
  ),
  RANDOMKEY: randomKey,

  'TTL, HTTL, OBJECT IDLETIME': byClock(1000),
  'PTTL, HPTTL': byClock(1),
  'EXPIRETIME, HEXPIRETIME': deadline(1000),
  'PEXPIRETIME, HPEXPIRETIME': deadline(1),
  TIME: time,
  ...STREAM_EXCEPTIONS,

  'GEORADIUS, GEORADIUSBYMEMBER': storesDistances,
  GEOSEARCHSTORE: (call) =>
    has(call.args, 'storedist') ? mark(call, 'unrounded', call.args[0]) : undefined,
  'ZRANGE, ZSCORE': readsDistances,

  DUMP: dump,
  'MEMORY USAGE': memoryUsage,

  'COMMAND INFO': () => commandInfo,
  HELLO: () => hello,
  'CLIENT ID': () => sameShape,
  'CLIENT INFO': () => clientFields,
  'CLIENT LIST': () => someFields(),
  'DEBUG OBJECT': () =>
    someFields('encoding', 'serializedlength', 'ql_nodes', 'ql_avg_node', 'ql_uncompressed_size'),
  INFO: info,
};

export const RULES = new Map(
  Object.entries(EXCEPTIONS).flatMap(([names, rule]) =>
    names.split(', ').map((name) => [name, rule] as const),
  ),
);

/**
 * Random order among whole messages: those for each pattern that matches one channel, and the
 * confirmations of unsubscribing from everything. Runs of these are sorted on both sides.
 */
export function inFixedOrder(frames: Frame[], leavesAll: boolean): Bytes {
  let ordered = '';
  for (let start = 0, end = 0; start < frames.length; start = end) {
    const [kind, , channel, message] = frames[start].items.map(({ text }) => text);
    const isAlike = ({ items }: Frame) =>
      items[0]?.text === kind &&
      (kind === 'pmessage'
        ? items[2]?.text === channel && items[3]?.text === message
        : leavesAll && /^[ps]?unsubscribe$/.test(kind));
    for (end = start + 1; end < frames.length && isAlike(frames[end]);) end += 1;

    const run = frames.slice(start, end);
    const names = run.map(({ items }) => items[1]?.raw).sort();
    run.forEach(({ raw, items }, index) => {
      ordered +=
        run.length === 1
          ? raw
          : raw[0] + items.map((item, at) => (at === 1 ? names[index] : item.raw)).join('');
    });
  }
  return ordered;
}
