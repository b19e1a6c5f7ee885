/** The rest of Redis's CONFIG parameters, on which the engine does not act. Importing this file adds them. */
import { untilNul } from '../../bytes.ts';
import {
  INT32_MAX,
  memory,
  oneOf,
  type Parameter,
  PARAMETER_NAMES,
  PARAMETERS,
  type Parser,
  whole,
} from './parameters.ts';

type Kind = [initial: string, parse: Parser, isHidden?: boolean];

const yesOrNo: Parser = (text, refuse) =>
  /^(yes|no)$/.exec(untilNul(text).toLowerCase())?.[0] ?? refuse("argument must be 'yes' or 'no'");

const savePoints: Parser = (text, refuse) =>
  /^(\d+ \d+( |$))*$/.test(text) ? text : refuse('Invalid save parameters');

/** Redis takes any rate, and uses the nearest that it supports. */
const tickRate: Parser = (text, refuse) =>
  String(Math.min(Math.max(Number(whole(0n, INT32_MAX)(text, refuse)), 1), 500));

/** Likewise, it takes any size of backlog, and keeps no less than its smallest. */
const backlogSize: Parser = (text, refuse) => {
  const size = memory(1n)(text, refuse);
  return Number(size) < 16_384 ? '16384' : size;
};

const BUFFER_LIMITS = new Map([
  ['normal', '0 0 0'],
  ['slave', '268435456 67108864 60'],
  ['pubsub', '33554432 8388608 60'],
]);

/** Each kind of client that is named gets two sizes and a number of seconds. */
const bufferLimits: Parser = (text, refuse) => {
  const words = text.toLowerCase().replace('replica', 'slave').split(' ');
  if (words.length % 4 !== 0) refuse('Wrong number of arguments in buffer limit configuration.');
  const limits = new Map(BUFFER_LIMITS);
  while (words.length > 0) {
    const [kind, ...figures] = words.splice(0, 4);
    limits.set(kind, figures.map((figure) => memory()(figure, refuse)).join(' '));
  }
  return [...limits].flat().join(' ');
};

const YES: Kind = ['yes', yesOrNo];
const NO: Kind = ['no', yesOrNo];
const text = (initial = ''): Kind => [initial, untilNul];
const int = (initial: number, min = 0, max = Number(INT32_MAX)): Kind => [
  String(initial),
  whole(BigInt(min), BigInt(max)),
];
const long = (initial: number, min = 0): Kind => [String(initial), whole(BigInt(min))];
const bytes = (initial: number, min = 0): Kind => [String(initial), memory(BigInt(min))];
const choice = (initial: string, choices: string): Kind => [initial, oneOf(choices)];
const hidden = ([initial, parse]: Kind): Kind => [initial, parse, true];
const PORT = int(0, 0, 65_535);

const INERT: Record<string, Kind> = {
  'acl-pubsub-default': choice('resetchannels', 'allchannels, resetchannels'),
  'acllog-max-len': long(128),
  'active-defrag-cycle-max': int(25, 1, 99),
  'active-defrag-cycle-min': int(1, 1, 99),
  'active-defrag-ignore-bytes': bytes(104_857_600, 1),
  'active-defrag-max-scan-fields': long(1000, 1),
  'active-defrag-threshold-lower': int(10, 0, 1000),
  'active-defrag-threshold-upper': int(100, 0, 1000),
  'active-expire-effort': int(1, 1, 10),
  activedefrag: NO,
  activerehashing: YES,
  'aof-disable-auto-gc': hidden(NO),
  'aof-load-corrupt-tail-max-size': long(0),
  'aof-load-truncated': YES,
  'aof-rewrite-incremental-fsync': YES,
  'aof-timestamp-enabled': NO,
  'aof-use-rdb-preamble': YES,
  appendfsync: choice('everysec', 'everysec, always, no'),
  'auto-aof-rewrite-min-size': bytes(67_108_864),
  'auto-aof-rewrite-percentage': int(100),
  'busy-reply-threshold': long(5000),
  'cluster-allow-pubsubshard-when-down': YES,
  'cluster-allow-reads-when-down': NO,
  'cluster-allow-replica-migration': YES,
  'cluster-compatibility-sample-ratio': int(0, 0, 100),
  'cluster-migration-barrier': int(1),
  'cluster-node-timeout': long(15_000),
  'cluster-ping-interval': hidden(long(0)),
  'cluster-replica-no-failover': NO,
  'cluster-replica-validity-factor': int(10),
  'cluster-require-full-coverage': YES,
  'cluster-slot-migration-handoff-max-lag-bytes': bytes(1_048_576),
  'cluster-slot-migration-max-archived-tasks': hidden(int(32, 1)),
  'cluster-slot-migration-sync-buffer-drain-timeout': hidden(long(60_000)),
  'cluster-slot-migration-write-pause-timeout': long(10_000),
  'crash-log-enabled': YES,
  'crash-memcheck-enabled': YES,
  'dynamic-hz': YES,
  'hide-user-data-from-log': NO,
  hz: ['10', tickRate],
  'ignore-warnings': text(),
  'jemalloc-bg-thread': YES,
  'key-load-delay': hidden(int(0, -(2 ** 31))),
  'latency-monitor-threshold': long(0),
  'latency-tracking': YES,
  'lazyfree-lazy-eviction': NO,
  'lazyfree-lazy-expire': NO,
  'lazyfree-lazy-server-del': NO,
  'lazyfree-lazy-user-del': NO,
  'lazyfree-lazy-user-flush': NO,
  'list-compress-depth': int(0),
  'loading-process-events-interval-bytes': hidden(int(524_288, 1024)),
  loglevel: choice('notice', 'debug, verbose, notice, warning, nothing'),
  lookahead: int(16, 1),
  masterauth: text(),
  masteruser: text(),
  'max-new-connections-per-cycle': int(10, 1, 1000),
  'max-new-tls-connections-per-cycle': int(1, 1, 1000),
  'maxmemory-eviction-tenacity': int(10, 0, 100),
  'min-replicas-max-lag': int(10),
  'no-appendfsync-on-rewrite': NO,
  'prefetch-batch-max-size': hidden(int(16, 0, 128)),
  'propagation-error-behavior': choice('ignore', 'ignore, panic, panic-on-replicas'),
  'rdb-del-sync-files': NO,
  'rdb-key-save-delay': hidden(int(0, -(2 ** 31))),
  'rdb-save-incremental-fsync': YES,
  rdbcompression: NO,
  'repl-backlog-size': ['1048576', backlogSize],
  'repl-backlog-ttl': long(3600),
  'repl-disable-tcp-nodelay': NO,
  'repl-diskless-load': choice('disabled', 'disabled, on-empty-db, swapdb, flushdb'),
  'repl-diskless-sync': YES,
  'repl-diskless-sync-delay': int(5),
  'repl-diskless-sync-max-replicas': int(0),
  'repl-ping-replica-period': int(10, 1),
  'repl-rdb-channel': hidden(YES),
  'repl-timeout': int(60, 1),
  'replica-announce-ip': text(),
  'replica-announce-port': PORT,
  'replica-announced': YES,
  'replica-full-sync-buffer-limit': bytes(0),
  'replica-ignore-disk-write-errors': NO,
  'replica-ignore-maxmemory': YES,
  'replica-lazy-flush': NO,
  'replica-priority': int(100),
  'replica-read-only': YES,
  'replica-serve-stale-data': YES,
  'sanitize-dump-payload': choice('no', 'no, yes, clients'),
  'shutdown-timeout': int(10),
  'slowlog-entry-max-argc': int(32, 2),
  'slowlog-entry-max-string-len': long(128, 1),
  'slowlog-log-slower-than': long(10_000, -1),
  'slowlog-max-len': long(128),
  'stop-writes-on-bgsave-error': YES,
  'tcp-keepalive': int(300),
  timeout: int(0),
  'use-exit-on-panic': hidden(NO),
  'vset-force-single-threaded-execution': NO,
};

const FIXED: Record<string, Kind> = {
  appendonly: NO,
  'array-slice-size': int(4096, 256, 65_536),
  'array-sparse-kmax': int(10, 0, 256),
  'array-sparse-kmin': int(5, 0, 256),
  bind: text('127.0.0.1'),
  'bind-source-addr': text(),
  'client-output-buffer-limit': [[...BUFFER_LIMITS].flat().join(' '), bufferLimits],
  'client-query-buffer-limit': bytes(1_073_741_824, 2 ** 20),
  'cluster-announce-bus-port': PORT,
  'cluster-announce-hostname': text(),
  'cluster-announce-human-nodename': text(),
  'cluster-announce-ip': text(),
  'cluster-announce-port': PORT,
  'cluster-announce-tls-port': PORT,
  'cluster-link-sendbuf-limit': bytes(0),
  'cluster-preferred-endpoint-type': choice('ip', 'ip, hostname, unknown-endpoint'),
  'cluster-slot-stats-enabled': text('no'),
  'key-memory-histograms': NO,
  'latency-tracking-info-percentiles': [
    '50 99 99.9',
    (typed) => typed.split(' ').map(Number).join(' '),
  ],
  'lazyexpire-nested-arbitrary-keys': hidden(YES),
  'locale-collate': text(),
  maxclients: int(10_000, 1, 2 ** 32 - 1),
  'maxmemory-clients': text('0'),
  'min-replicas-to-write': int(0),
  'oom-score-adj': choice('no', 'no, yes, relative, absolute'),
  'oom-score-adj-values': text('0 200 800'),
  port: PORT,
  'proc-title-template': text('{title} {listen-addr} {server-mode}'),
  'protected-mode': YES,
  'proto-max-bulk-len': bytes(536_870_912, 2 ** 20),
  requirepass: text(),
  save: ['', savePoints],
  'shutdown-on-sigint': text('default'),
  'shutdown-on-sigterm': text('default'),
  'tls-auth-clients': choice('yes', 'no, yes, optional'),
  'tls-auth-clients-user': text('off'),
  'tls-ca-cert-dir': text(),
  'tls-ca-cert-file': text(),
  'tls-cert-file': text(),
  'tls-ciphers': text(),
  'tls-ciphersuites': text(),
  'tls-client-cert-file': text(),
  'tls-client-key-file': text(),
  'tls-client-key-file-pass': text(),
  'tls-cluster': NO,
  'tls-dh-params-file': text(),
  'tls-key-file': text(),
  'tls-key-file-pass': text(),
  'tls-port': PORT,
  'tls-prefer-server-ciphers': NO,
  'tls-protocols': text(),
  'tls-replication': NO,
  'tls-session-cache-size': int(20_480),
  'tls-session-cache-timeout': int(300),
  'tls-session-caching': YES,
  'watchdog-period': hidden(int(0)),
};

const IMMUTABLE: Record<string, Kind> = {
  aclfile: text(),
  'always-show-logo': NO,
  'aof-rewrite-cpulist': text(),
  appenddirname: text('appendonlydir'),
  appendfilename: text('appendonly.aof'),
  'bgsave-cpulist': text(),
  'bio-cpulist': text(),
  'cluster-config-file': text('nodes.conf'),
  'cluster-enabled': NO,
  'cluster-port': PORT,
  daemonize: NO,
  databases: int(16),
  'disable-thp': YES,
  'enable-debug-command': text('local'),
  'enable-module-command': NO,
  'enable-protected-configs': NO,
  'io-threads': int(1),
  logfile: text(),
  'lua-enable-deprecated-api': hidden(NO),
  pidfile: text(),
  rdbchecksum: YES,
  replicaof: text(),
  'server-cpulist': text(),
  'set-proc-title': YES,
  'socket-mark-id': int(0),
  supervised: NO,
  'syslog-enabled': NO,
  'syslog-facility': text('local0'),
  'syslog-ident': text('redis'),
  'tcp-backlog': int(511),
  unixsocket: text(),
  unixsocketperm: int(0),
};

/** The engine has no folder to work in. */
const PROTECTED: Record<string, Kind> = { dbfilename: text('dump.rdb'), dir: text() };

/** These are newer than the word that `replica` took the place of. */
const NEVER_SLAVE = /announced|full-sync|disk-write|diskless|migration$/;

function olderName(name: string): string {
  if (name === 'busy-reply-threshold') return 'lua-time-limit';
  if (name.endsWith('-cpulist')) return name.replaceAll('-', '_');
  return NEVER_SLAVE.test(name) ? name : name.replace(/replica(?!tion)/, 'slave');
}

function add(effect: Parameter['effect'], kinds: Record<string, Kind>): void {
  for (const [name, [initial, parse, isHidden]] of Object.entries(kinds)) {
    PARAMETERS.set(name, { effect, initial, parse, isHidden });
    PARAMETER_NAMES.set(name, name).set(olderName(name), name);
  }
}

add('inert', INERT);
add('fixed', FIXED);
add('immutable', IMMUTABLE);
add('protected', PROTECTED);
