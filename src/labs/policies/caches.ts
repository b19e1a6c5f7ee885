/** Two caches to put the same requests to: a server of the engine's, and an exact LRU. */
import type { Bytes } from '../../engine/bytes.ts';
import '../../engine/commands/later.ts';
import { errorText, type Reply } from '../../engine/protocol/reply.ts';
import { START_TIME } from '../../engine/runtime/runtime.ts';
import { Server } from '../../engine/server/server.ts';
import { pulse } from '../../scenario/pulse.ts';

const VALUE = 'x'.repeat(100);
const DAY = '86400';

/** What the application sends after a miss. */
export const fillCommand = (key: Bytes, value = VALUE): Bytes[] => ['SET', key, value, 'EX', DAY];

export interface Outcome {
  /** For each request, 1 if it was a hit. */
  hits: Uint8Array;
  /** How many keys the cache held at the end. */
  held: number;
  evicted: number;
  refused: number;
}

export interface Setup {
  seed: number;
  /** The arguments of a CONFIG SET. */
  settings: Bytes[];
  /** The second at which a request is sent, counted from the first. */
  secondOf: (index: number) => number;
  value?: Bytes;
}

/** Each request is a GET, and after a miss a SET, to a fresh server. */
export function runServer(requests: Bytes[], { seed, settings, secondOf, value }: Setup): Outcome {
  const server = new Server();
  server.runtime.reseed(seed);
  let latest: Reply = null;
  const client = server.connect((reply) => (latest = reply));
  function ask(argv: Bytes[]): Reply {
    server.execute(client, argv);
    return latest;
  }

  ask(['CONFIG', 'SET', ...settings]);
  let refused = 0;
  const hits = Uint8Array.from(requests, (key, index) => {
    const time = START_TIME + 1000 * secondOf(index);
    if (time > server.runtime.now) server.advance(time);
    pulse();
    if (ask(['GET', key]) !== null) return 1;
    if (errorText(ask(fillCommand(key, value))) !== undefined) refused += 1;
    return 0;
  });
  const held = Number(ask(['DBSIZE']));
  return { hits, held, evicted: server.statistics.totals.evictedKeys, refused };
}

/** What Redis approximates. A Set keeps the order of insertion, so its first key is the least recently used. */
export function runExactLru(requests: Bytes[], capacity: number): Outcome {
  const held = new Set<Bytes>();
  let evicted = 0;
  const hits = Uint8Array.from(requests, (key) => {
    const isHit = held.delete(key);
    held.add(key);
    if (held.size > capacity) {
      held.delete(held.values().next().value!);
      evicted += 1;
    }
    return Number(isHit);
  });
  return { hits, held: held.size, evicted, refused: 0 };
}

export const hitRate = (hits: Uint8Array): number =>
  hits.reduce((sum, hit) => sum + hit, 0) / hits.length;
