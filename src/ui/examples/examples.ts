import bitmap from './bitmap.redis?raw';
import geohash from './geohash.redis?raw';
import listpack from './listpack.redis?raw';
import plan from './plan.redis?raw';
import skiplist from './skiplist.redis?raw';

export const EXAMPLES = { skiplist, listpack, bitmap, geohash, plan };
export type ExampleName = keyof typeof EXAMPLES;

/** What to type next, to see the picture change. */
export const FOLLOW_UPS: Record<ExampleName, string[]> = {
  skiplist: [
    'ZRANK scores eve',
    'ZINCRBY scores 500 bob',
    'ZRANGE scores 300 700 BYSCORE',
    'ZREM scores dan',
  ],
  listpack: [
    'HINCRBY cart:7 apple 1000',
    'HDEL cart:7 milk',
    'HSET cart:7 note "Leave it with the neighbour at number 12 if nobody answers the door"',
  ],
  bitmap: [
    'BITCOUNT login:08-30',
    'BITOP AND both login:08-29 login:08-30',
    'SETBIT login:08-30 999999 1',
  ],
  geohash: [
    'GEOSEARCH stores FROMLONLAT 127.03 37.50 BYRADIUS 500 m ASC',
    'GEODIST stores store:42 store:7',
    'ZSCORE stores store:42',
  ],
  plan: ['SINTER in-stock category:audio', 'SADD color:blue 12 36', 'SINTER in-stock color:green'],
};

/** The example that a scenario began as, if it did. */
export const exampleOf = (text: string): ExampleName | undefined =>
  (Object.keys(EXAMPLES) as ExampleName[]).find((name) => text.startsWith(EXAMPLES[name]));
