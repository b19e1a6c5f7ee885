/** INFO gives the fields of Redis's that are true of this engine, and leaves out the rest. */
import type { Bytes } from '../../bytes.ts';
import { usedMemory } from '../../memory/server-usage.ts';
import { type Reply, verbatim } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import type { Database } from '../../server/database.ts';
import { inSeconds } from '../../server/key-header.ts';
import { IDLE_CLOCK_PERIOD } from '../../server/key-use.ts';
import type { Server } from '../../server/server.ts';
import { wireName } from '../command.ts';
import { readParameter } from './config.ts';
import { REDIS_VERSION } from './connection.ts';

type Section = (server: Server) => Record<string, string | number>;

/** Redis estimates the average from samples too, so a huge database costs no more than a small one. */
const TTL_SAMPLES = 100;

function averageTtl({ deadlines }: Database, now: number): number {
  const ttls: number[] = [];
  deadlines.dict.each(({ value }) => ttls.push(Math.max(Number(value) - now, 0)) < TTL_SAMPLES);
  return Math.round(ttls.reduce((sum, ttl) => sum + ttl / ttls.length, 0));
}

function forHumans(bytes: number): string {
  const power = Math.floor(Math.log2(bytes) / 10);
  return power < 1 ? `${bytes}B` : `${(bytes / 1024 ** power).toFixed(2)}${'BKMGT'[power]}`;
}

const countAwaited = (clients: Client[]): number =>
  new Set(clients.flatMap(({ db, wait }) => wait!.keys.map((key) => `${db.index} ${key}`))).size;

const SECTIONS: Record<string, Section> = {
  Server(server) {
    const { runtime, host, startedAt, cluster } = server;
    const uptime = Math.floor((runtime.now - startedAt) / 1000);
    return {
      redis_version: REDIS_VERSION,
      redis_git_sha1: '00000000',
      redis_git_dirty: 0,
      redis_mode: cluster ? 'cluster' : 'standalone',
      arch_bits: 64,
      ...host?.describe().server,
      tcp_port: host?.port ?? 0,
      server_time_usec: `${runtime.now}000`,
      uptime_in_seconds: uptime,
      uptime_in_days: Math.floor(uptime / 86_400),
      hz: 10,
      configured_hz: readParameter(server, 'hz'),
      lru_clock: inSeconds(runtime.now) % IDLE_CLOCK_PERIOD,
      config_file: '',
      io_threads_active: 0,
    };
  },
  Clients: ({ clients, blocking, watches }) => ({
    connected_clients: clients.length,
    maxclients: 10_000,
    blocked_clients: blocking.clients.length,
    tracking_clients: clients.filter((client) => client.interest).length,
    pubsub_clients: clients.filter((client) => client.isSubscriber).length,
    watching_clients: clients.filter((client) => client.watches.length > 0).length,
    clients_in_timeout_table: blocking.clients.filter(({ wait }) => wait!.deadline < Infinity)
      .length,
    total_watched_keys: watches.keyCount,
    total_blocking_keys: countAwaited(blocking.clients),
    total_blocking_keys_on_nokey: countAwaited(
      blocking.clients.filter(({ wait }) => wait!.needsKeys),
    ),
  }),
  Memory(server) {
    const used = usedMemory(server);
    const { maxmemory } = server.runtime.settings;
    return {
      used_memory: used,
      used_memory_human: forHumans(used),
      number_of_cached_scripts: server.scripts.size,
      number_of_functions: 0,
      number_of_libraries: 0,
      maxmemory,
      maxmemory_human: forHumans(maxmemory),
      maxmemory_policy: readParameter(server, 'maxmemory-policy'),
      mem_not_counted_for_evict: 0,
      active_defrag_running: 0,
      lazyfree_pending_objects: 0,
      lazyfreed_objects: 0,
    };
  },
  Persistence: ({ changes, startedAt }) => ({
    loading: 0,
    async_loading: 0,
    rdb_changes_since_last_save: changes,
    rdb_bgsave_in_progress: 0,
    rdb_last_save_time: inSeconds(startedAt),
    rdb_last_bgsave_status: 'ok',
    rdb_saves: 0,
    aof_enabled: 0,
    aof_rewrite_in_progress: 0,
    aof_rewrite_scheduled: 0,
    aof_last_bgrewrite_status: 'ok',
    aof_last_write_status: 'ok',
  }),
  Stats: ({ statistics: { totals, callCount }, pubsub: { subscribers }, tracking }) => ({
    total_connections_received: totals.connections,
    total_commands_processed: callCount,
    expired_subkeys: totals.expiredFields,
    expired_subkeys_active: totals.sweptFields,
    expired_keys: totals.expiredKeys,
    expired_keys_active: totals.sweptKeys,
    evicted_keys: totals.evictedKeys,
    evicted_clients: 0,
    evicted_scripts: totals.evictedScripts,
    keyspace_hits: totals.hits,
    keyspace_misses: totals.misses,
    pubsub_channels: subscribers.channel.size,
    pubsub_patterns: subscribers.pattern.size,
    pubsubshard_channels: subscribers.shard.size,
    total_forks: 0,
    migrate_cached_sockets: 0,
    tracking_total_keys: tracking?.readers.size ?? 0,
    tracking_total_items: tracking?.readers.memberCount ?? 0,
    tracking_total_prefixes: tracking?.prefixes.size ?? 0,
    total_error_replies: totals.errors,
  }),
  Replication: () => ({
    role: 'master',
    connected_slaves: 0,
    master_failover_state: 'no-failover',
    master_repl_offset: 0,
    repl_backlog_active: 0,
  }),
  CPU: ({ host }) => host?.describe().cpu ?? {},
  Modules: () => ({}),
  // A command takes no time on the engine's clock.
  Commandstats({ statistics }) {
    // DEBUG's subcommands share one line.
    const lines = new Map<string, number[]>();
    for (const { name, calls, rejected, failed } of statistics.commands) {
      const earlier = lines.get(wireName(name)) ?? [0, 0, 0];
      lines.set(wireName(name), [calls + earlier[0], rejected + earlier[1], failed + earlier[2]]);
    }
    return Object.fromEntries(
      [...lines].map(([name, [calls, rejected, failed]]) => [
        `cmdstat_${name}`,
        `calls=${calls},usec=0,usec_per_call=0.00,rejected_calls=${rejected},failed_calls=${failed}`,
      ]),
    );
  },
  Errorstats: ({ statistics: { errors } }) =>
    Object.fromEntries(
      [...errors.keys()]
        .sort()
        .map((code) => [
          `errorstat_${code.replace(/[#:]/g, '_')}`,
          `count=${errors.get(code)!.count}`,
        ]),
    ),
  Cluster: ({ cluster }) => ({ cluster_enabled: cluster ? 1 : 0 }),
  Keyglass: ({ inertSettings }) => ({
    modelled_fields: 'used_memory used_memory_human',
    settings_not_acted_on: [...inertSettings.keys()].join(' '),
  }),
  Keyspace: ({ databases, runtime }) =>
    Object.fromEntries(
      databases
        .filter((db) => db.keys.size > 0)
        .map((db) => [
          `db${db.index}`,
          `keys=${db.keys.size},expires=${db.deadlines.dict.size},avg_ttl=${BigInt(averageTtl(db, runtime.now))},subexpiry=${db.expiringHashes.size}`,
        ]),
    ),
};

export function info({ server }: Client, args: Bytes[]): Reply {
  const asked = args.length > 0 ? args.map((name) => name.toLowerCase()) : ['default'];
  const isWanted = (title: string) =>
    [title.toLowerCase(), 'all', 'everything'].some((name) => asked.includes(name)) ||
    (asked.includes('default') && title !== 'Commandstats');

  const sections = Object.keys(SECTIONS)
    .filter(isWanted)
    .map((title) => {
      const lines = Object.entries(SECTIONS[title](server)).map(
        ([name, value]) => `${name}:${value}\r\n`,
      );
      return `# ${title}\r\n${lines.join('')}`;
    });
  return verbatim(sections.join('\r\n'));
}
