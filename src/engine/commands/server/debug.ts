/** The subcommands of DEBUG that test suites lean on, where Keyglass can do what they say. */
import type { Bytes } from '../../bytes.ts';
import { fail, notBuilt, SubcommandError } from '../../errors.ts';
import { quicklistContentBytes } from '../../memory/usage.ts';
import { formatFixed, readDouble } from '../../numbers/double.ts';
import {
  double,
  error,
  map,
  OK,
  push,
  Replies,
  type Reply,
  set,
  status,
  verbatim,
} from '../../protocol/reply.ts';
import { dump } from '../../serialization/dump.ts';
import { FOOTER_SIZE } from '../../serialization/format.ts';
import { restore } from '../../serialization/restore.ts';
import type { Client } from '../../server/client.ts';
import { headerOf } from '../../server/key-header.ts';
import { IDLE_CLOCK_PERIOD, idleSeconds } from '../../server/key-use.ts';
import { Quicklist } from '../../structures/quicklist.ts';
import { LONGEST_STRING, StringValue } from '../../values/string.ts';
import { integer } from '../arguments.ts';
import type { Definition } from '../command.ts';
import { subcommands } from './help.ts';
import { memory } from './parameters.ts';

const MAX_SLEEP_MS = 3_600_000;
const MAX_PLAIN_THRESHOLD = 2n ** 32n - 2n ** 20n;
const MAX_POPULATION = 5_000_000;

/** The values that Redis sends to show each type of the protocol. */
const SAMPLES = new Map(
  Object.entries<Reply>({
    string: 'Hello World',
    integer: 12_345,
    double: double(3.141),
    bignum: { type: 'big-number', text: '1234567999999999999999999999999999999' },
    null: null,
    array: [0, 1, 2],
    set: set([0, 1, 2]),
    map: map([0, false, 1, true, 2, false]),
    verbatim: verbatim('This is a verbatim\nstring'),
    true: true,
    false: false,
  }),
);

/** Few scenarios need SHA-1, so it is fetched on first use. */
let digests: typeof import('../../serialization/digest.ts') | undefined;

const loadDigests = (): Promise<void> | undefined =>
  digests
    ? undefined
    : import('../../serialization/digest.ts').then((loaded) => void (digests = loaded));

/** DEBUG has one error for any wrong count of arguments, and gives it only once it runs. */
function debug(syntax: string, summary: string, run: Definition['run']): Definition {
  const words = syntax.split(' ').filter(Boolean);
  const fewest = words.filter((word) => /^\w+$/.test(word)).length;
  const most = syntax.includes('...') ? Infinity : words.length;
  return {
    syntax,
    summary,
    complexity: 'O(N) for the N elements that it visits',
    arity: -2,
    flags: ['admin', 'noscript', 'loading', 'stale'],
    run(client, args) {
      if (args.length < fewest || args.length > most) throw new SubcommandError();
      return run(client, args);
    },
  };
}

/** Redis also gives the value's address, and a clock of its own. */
function describeObject({ db, runtime }: Client, [key]: Bytes[]): Reply {
  const { value } = db.keys.peek(key) ?? fail('ERR no such key');
  const facts = [
    'Value refcount:1',
    `encoding:${value.encoding}`,
    `serializedlength:${dump(value).length - 1 - FOOTER_SIZE}`,
    `lru:${db.header(key).lastUsed % IDLE_CLOCK_PERIOD}`,
    `lru_seconds_idle:${idleSeconds(runtime, db.header(key))}`,
  ];
  if (value.type === 'list' && value.store instanceof Quicklist) {
    const { count, nodeCount, fill } = value.store;
    const average = formatFixed(count / nodeCount, 2);
    facts.push(
      `ql_nodes:${nodeCount} ql_avg_node:${average} ql_listpack_max:${fill} ql_compressed:0`,
      `ql_uncompressed_size:${quicklistContentBytes(value.store)}`,
    );
  }
  return status(facts.join(' '));
}

function reload({ server, runtime }: Client, args: Bytes[]): Reply {
  if (args.length > 0) fail(notBuilt('DEBUG RELOAD with options'));
  const savesUse = /-l[rf]u$/.test(runtime.settings['maxmemory-policy']);
  for (const db of server.databases) {
    const saved = db.keys.entries().map((entry) => ({
      key: entry.key,
      value: restore(runtime, entry.key, dump(entry.value)),
      deadline: db.deadlines.get(entry.key),
      use: headerOf(entry),
    }));
    server.watches.touchAll(db);
    db.flush();
    for (const { key, value, deadline, use } of saved) {
      if (deadline !== undefined && deadline < runtime.now) continue;
      db.load(key, value);
      if (savesUse)
        Object.assign(db.header(key), { lastUsed: use.lastUsed, frequency: use.frequency });
      if (deadline !== undefined) db.deadlines.set(key, deadline);
    }
  }
  server.tracking?.flushed();
  server.set('changes', 0);
  return OK;
}

function populate({ db }: Client, [countText, prefix = 'key', sizeText = '0']: Bytes[]): Reply {
  const message = 'ERR value is out of range, must be positive';
  const [count, size] = [integer(countText, message), integer(sizeText, message)];
  if (count < 0 || size < 0) fail(message);
  if (count > MAX_POPULATION || count * size > LONGEST_STRING)
    fail(notBuilt('So large a DEBUG POPULATE'));
  const { capacity } = db.server;
  for (let index = 0; index < count; index++) {
    const key = `${prefix}:${index}`;
    if (db.find(key)) continue;
    const text = `value:${index}`;
    const content = size === 0 ? text : text.padEnd(size, '\0').slice(0, size);
    if (capacity?.admits([key, content]) === false) fail(capacity.refusal);
    db.add(key, StringValue.text(key, content));
    db.signal(key, 0);
  }
  return OK;
}

function sleep({ server: { host, turn } }: Client, [seconds]: Bytes[]): Reply {
  const milliseconds = Math.min(Math.round((readDouble(seconds) ?? 0) * 1000), MAX_SLEEP_MS);
  if (milliseconds <= 0) return OK;
  host?.sleep(milliseconds);
  turn!.slept = (turn!.slept ?? 0) + milliseconds;
  return OK;
}

function setPlainThreshold({ runtime }: Client, [text]: Bytes[]): Reply {
  const parse = memory(0n, MAX_PLAIN_THRESHOLD);
  const size = parse(text, () =>
    fail('ERR argument must be a memory value bigger than 1 and smaller than 4gb'),
  );
  runtime.journal.set(runtime, 'plainThreshold', Number(size));
  return OK;
}

function sample({ protocol, isScript }: Client, [typed]: Bytes[]): Reply | Replies {
  const name = typed.toLowerCase();
  if (name === 'attrib') {
    const reply = 'Some real reply following the attribute';
    const items = ['key-popularity', ['key:123', 90]];
    // A script never sees an attribute.
    return protocol === 2 || isScript ? reply : new Replies([{ type: 'attribute', items }, reply]);
  }
  if (name === 'push') {
    if (protocol === 2) fail('ERR RESP2 is not supported by this command');
    const reply = 'Some real reply following the push reply';
    return isScript ? reply : new Replies([reply, push(['server-cpu-usage', 42])]);
  }
  if (SAMPLES.has(name)) return SAMPLES.get(name)!;
  fail(
    'ERR Wrong protocol type name. Please use one of the following: string|integer|double|bignum|null|array|set|map|attrib|push|verbatim|true|false',
  );
}

export const debugCommands = subcommands('server', 'DEBUG', {
  'SET-ACTIVE-EXPIRE': debug(
    'enabled',
    'With 0, an expired key stays until something asks for it. 1 turns the background sweep back on.',
    ({ server }, [enabled]) => {
      server.set('isActiveExpiryOn', Boolean(parseInt(enabled)));
      return OK;
    },
  ),
  'SET-DISABLE-DENY-SCRIPTS': debug(
    'enabled',
    'With 1, a script may send DEBUG PROTOCOL. Redis opens every command to scripts.',
    ({ server, runtime }, [enabled]) => {
      runtime.journal.set(server.lua, 'maySample', Boolean(parseInt(enabled)));
      return OK;
    },
  ),
  SLEEP: debug('seconds', 'Holds the whole server up, as one slow command would.', sleep),
  OBJECT: debug('key', 'Tells how a value is stored.', describeObject),
  RELOAD: debug(
    '[option [option ...]]',
    'Packs every value and unpacks it again, as a restart would.',
    reload,
  ),
  'QUICKLIST-PACKED-THRESHOLD': debug(
    'size',
    'Gives each list element of this size or more a node to itself. 0 brings back the usual rule.',
    setPlainThreshold,
  ),
  POPULATE: debug('count [prefix] [size]', 'Makes this many string keys.', populate),
  DIGEST: {
    ...debug('', 'Gives a fingerprint of all the data.', ({ server }) =>
      status(digests!.digestAll(server.databases).hex),
    ),
    prepare: loadDigests,
  },
  'DIGEST-VALUE': {
    ...debug('[key [key ...]]', 'Gives a fingerprint of each value.', ({ db }, keys) =>
      keys.map((key) => status(digests!.digestKey(db, key).hex)),
    ),
    prepare: loadDigests,
  },
  PROTOCOL: debug('type', 'Sends a sample of one type of reply.', sample),
  ERROR: debug('text', 'Sends this text as an error.', (_, [text]) => error(text)),
});
