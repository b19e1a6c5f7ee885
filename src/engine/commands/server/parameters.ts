/** The CONFIG parameters: what each accepts, and what Keyglass makes of it. */
import type { Bytes } from '../../bytes.ts';
import { INT64_MAX, parseInt64 } from '../../numbers/integer.ts';
import { DEFAULT_SETTINGS } from '../../runtime/settings.ts';
import { formatEventLetters, parseEventLetters } from '../../server/notifications.ts';

/** Gives the value in its standard form, or calls `refuse` with Redis's reason. */
type Parser = (text: Bytes, refuse: (why: string) => never) => string;

export interface Parameter {
  /**
   * - `active`: the engine acts on it, and it lives in `runtime.settings`.
   * - `inert`: it tunes something that Keyglass doesn't have, and changes no data. It is remembered,
   *   and INFO lists it once it has been changed.
   * - `fixed`: any other value would be a false promise, so it is refused as not built.
   * - `immutable`: Redis refuses to change it too.
   */
  effect: 'active' | 'inert' | 'fixed' | 'immutable';
  initial: string;
  parse: Parser;
  format?: (value: string) => string;
}

const INT32_MAX = 2n ** 31n - 1n;
const UNITS = { '': 1, b: 1, k: 1e3, kb: 2 ** 10, m: 1e6, mb: 2 ** 20, g: 1e9, gb: 2 ** 30 };

const whole =
  (min = 0n, max = INT64_MAX): Parser =>
  (text, refuse) => {
    const value = parseInt64(text) ?? refuse("argument couldn't be parsed into an integer");
    return within(BigInt(value), min, max, refuse);
  };

export const memory =
  (min = 0n, max = INT64_MAX): Parser =>
  (text, refuse) => {
    const [, digits, unit] =
      /^(\d{0,127})([kmg]?b?)$/.exec(text.toLowerCase()) ??
      refuse('argument must be a memory value');
    return within(BigInt(digits) * BigInt(UNITS[unit as keyof typeof UNITS]), min, max, refuse);
  };

function within(value: bigint, min: bigint, max: bigint, refuse: (why: string) => never): string {
  if (value < min || value > max) refuse(`argument must be between ${min} and ${max} inclusive`);
  return String(value);
}

const oneOf =
  (choices: string): Parser =>
  (text, refuse) =>
    choices.split(', ').find((choice) => choice === text.toLowerCase()) ??
    refuse(`argument(s) must be one of the following: ${choices}`);

const yesOrNo: Parser = (text, refuse) =>
  /^(yes|no)$/i.test(text) ? text.toLowerCase() : refuse("argument must be 'yes' or 'no'");

const anything: Parser = (text) => text;

const eventLetters: Parser = (text, refuse) =>
  parseEventLetters(text) ?? refuse("Invalid event class character. Use 'Ag$lshzxeKEtmdnocaSTIV'.");

const savePoints: Parser = (text, refuse) =>
  /^(\d+ \d+( |$))*$/.test(text) ? text : refuse('Invalid save parameters');

/** Redis takes any rate, and uses the nearest that it supports. */
const tickRate: Parser = (text, refuse) =>
  String(Math.min(Math.max(Number(whole(0n, INT32_MAX)(text, refuse)), 1), 500));

/** A setting is held as a double, which rounds the largest integer up. */
const formatLimit = (value: string): string =>
  String(Number(value) >= INT64_MAX ? INT64_MAX : value);

const active = (name: keyof typeof DEFAULT_SETTINGS, parse: Parser, format = formatLimit) =>
  [name, { effect: 'active', initial: String(DEFAULT_SETTINGS[name]), parse, format }] as const;

const group = (effect: Parameter['effect'], parameters: Record<string, [string, Parser]>) =>
  Object.entries(parameters).map(
    ([name, [initial, parse]]) => [name, { effect, initial, parse }] as const,
  );

export const PARAMETERS = new Map<string, Parameter>([
  active('hash-max-listpack-entries', whole()),
  active('hash-max-listpack-value', memory()),
  active('hll-sparse-max-bytes', memory()),
  active('list-max-listpack-size', whole(-INT32_MAX - 1n, INT32_MAX)),
  active('set-max-intset-entries', whole()),
  active('set-max-listpack-entries', whole()),
  active('set-max-listpack-value', whole()),
  active('zset-max-listpack-entries', whole()),
  active('zset-max-listpack-value', memory()),
  active('stream-node-max-bytes', memory()),
  active('stream-node-max-entries', whole()),
  active('stream-idmp-duration', whole(1n, 86_400n)),
  active('stream-idmp-maxsize', whole(1n, 10_000n)),
  active('lfu-decay-time', whole(0n, INT32_MAX)),
  active('lfu-log-factor', whole(0n, INT32_MAX)),
  active('maxmemory', memory(0n, 2n ** 64n - 1n)),
  active(
    'maxmemory-policy',
    oneOf(
      'volatile-lru, volatile-lfu, volatile-random, volatile-ttl, volatile-lrm, allkeys-lru, allkeys-lfu, allkeys-random, allkeys-lrm, noeviction',
    ),
  ),
  active('maxmemory-samples', whole(1n, 64n)),
  active('notify-keyspace-events', eventLetters, formatEventLetters),
  ...group('inert', {
    'active-expire-effort': ['1', whole(1n, 10n)],
    activerehashing: ['yes', yesOrNo],
    'aof-use-rdb-preamble': ['yes', yesOrNo],
    'auto-aof-rewrite-min-size': ['67108864', memory()],
    'auto-aof-rewrite-percentage': ['100', whole(0n, INT32_MAX)],
    appendfsync: ['everysec', oneOf('everysec, always, no')],
    'busy-reply-threshold': ['5000', whole()],
    'dynamic-hz': ['yes', yesOrNo],
    hz: ['10', tickRate],
    'latency-monitor-threshold': ['0', whole()],
    'latency-tracking': ['yes', yesOrNo],
    'lazyfree-lazy-eviction': ['no', yesOrNo],
    'lazyfree-lazy-expire': ['no', yesOrNo],
    'lazyfree-lazy-server-del': ['no', yesOrNo],
    'lazyfree-lazy-user-del': ['no', yesOrNo],
    'lazyfree-lazy-user-flush': ['no', yesOrNo],
    'list-compress-depth': ['0', whole(0n, INT32_MAX)],
    loglevel: ['notice', oneOf('debug, verbose, notice, warning, nothing')],
    'maxmemory-eviction-tenacity': ['10', whole(0n, 100n)],
    rdbcompression: ['no', yesOrNo],
    'repl-diskless-sync': ['yes', yesOrNo],
    'repl-diskless-sync-delay': ['5', whole(0n, INT32_MAX)],
    'repl-ping-replica-period': ['10', whole(1n, INT32_MAX)],
    'repl-timeout': ['60', whole(1n, INT32_MAX)],
    'replica-lazy-flush': ['no', yesOrNo],
    'replica-serve-stale-data': ['yes', yesOrNo],
    'replica-read-only': ['yes', yesOrNo],
    'sanitize-dump-payload': ['no', oneOf('no, yes, clients')],
    'slowlog-log-slower-than': ['10000', whole(-1n)],
    'slowlog-max-len': ['128', whole()],
    'stop-writes-on-bgsave-error': ['yes', yesOrNo],
    'tcp-keepalive': ['300', whole(0n, INT32_MAX)],
    timeout: ['0', whole(0n, INT32_MAX)],
    'tracking-table-max-keys': ['1000000', whole()],
  }),
  ...group('fixed', {
    appendonly: ['no', yesOrNo],
    bind: ['127.0.0.1', anything],
    maxclients: ['10000', whole(1n, 2n ** 32n - 1n)],
    'min-replicas-to-write': ['0', whole(0n, INT32_MAX)],
    'proto-max-bulk-len': ['536870912', memory(2n ** 20n)],
    'protected-mode': ['yes', yesOrNo],
    requirepass: ['', anything],
    save: ['', savePoints],
  }),
  ...group('immutable', { 'cluster-enabled': ['no', yesOrNo], databases: ['16', anything] }),
]);

/** Every name that a parameter answers to, with the name that it has now. */
export const PARAMETER_NAMES = new Map<string, string>([
  ...[...PARAMETERS.keys()].map((name) => [name, name] as const),
  ...[...PARAMETERS.keys()]
    .filter((name) => /^(hash|list|zset)-max-listpack/.test(name))
    .map((name) => [name.replace('listpack', 'ziplist'), name] as const),
  ['lua-time-limit', 'busy-reply-threshold'],
  ['slave-read-only', 'replica-read-only'],
  ['min-slaves-to-write', 'min-replicas-to-write'],
]);

/** How the rest of Redis's parameters begin. It tells one that is not built from a misspelt one. */
export const UNBUILT_PARAMETER =
  /^(acl|active-?defrag|always-|aof|append(dir|file)name|array-|auto-aof|bgsave|bind-|bio|client-|cluster-|crash-|daemonize|dbfilename|dir$|disable-|enable-|hide-|ignore-|io-threads|jemalloc|key-memory|latency-tracking-|locale|logfile|lookahead|master|max-new|maxmemory-(clients|eviction)|min-(replicas|slaves)-max|no-append|oom-|pidfile|port$|proc-|propagation|rdb(-|checksum)|repl|server.cpu|set-proc|shutdown-|slave|slowlog-entry|socket-|supervised|syslog|tcp-backlog|tls-|tracking-|unixsocket|vset-)/;
