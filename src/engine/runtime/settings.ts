/** The CONFIG parameters that change what the engine does, with Redis's defaults. */
export const DEFAULT_SETTINGS = {
  'hash-max-listpack-entries': 512,
  'hash-max-listpack-value': 64,
  'hll-sparse-max-bytes': 3000,
  'list-max-listpack-size': -2,
  'set-max-intset-entries': 512,
  'set-max-listpack-entries': 128,
  'set-max-listpack-value': 64,
  'zset-max-listpack-entries': 128,
  'zset-max-listpack-value': 64,
  'stream-node-max-bytes': 4096,
  'stream-node-max-entries': 100,
  'stream-idmp-duration': 100,
  'stream-idmp-maxsize': 100,
  maxmemory: 0,
  'maxmemory-policy': 'noeviction',
  'maxmemory-samples': 5,
  'lfu-decay-time': 1,
  'lfu-log-factor': 10,
  'tracking-table-max-keys': 1_000_000,
  /** One letter for each class of event to publish, with `A` spelt out. */
  'notify-keyspace-events': '',
};

export type Settings = typeof DEFAULT_SETTINGS;
export type Threshold = Extract<keyof Settings, `${string}-max-${string}`>;
