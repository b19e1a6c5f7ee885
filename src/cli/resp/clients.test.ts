/** The client libraries that a class would use, against the real listener. */
import { once } from 'node:events';
import { Redis } from 'ioredis';
import { createClient } from 'redis';
import { afterEach, beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { listen, type Listener, LOOPBACK } from './listener.ts';

let listener: Listener;
let warnings: string[];
beforeEach(async () => {
  warnings = [];
  listener = await listen(0, (warning) => warnings.push(warning));
  onTestFinished(() => listener.close());
});
afterEach(() => {
  if (warnings.length > 0) throw new Error(warnings.join('\n'));
});

const untilBlocked = (count: number) =>
  expect.poll(() => listener.server.blocking.clients.length).toBe(count);

describe.each([2, 3] as const)('ioredis over RESP%i', (protocol) => {
  function open(): Redis {
    const redis = new Redis({ host: LOOPBACK, port: listener.port, protocol });
    onTestFinished(() => redis.disconnect());
    return redis;
  }

  test('reads back what it wrote, byte for byte', async () => {
    const redis = open();
    const bytes = Buffer.from(Array.from({ length: 300_000 }, (_, index) => index % 256));
    await redis.set('blob', bytes);
    await redis.hset('user', { name: '한글', visits: 3 });
    expect(bytes.equals((await redis.getBuffer('blob'))!)).toBe(true);
    expect(await redis.hgetall('user')).toEqual({ name: '한글', visits: '3' });
    expect(await redis.client('INFO')).toContain(`resp=${protocol}`);
    await expect(redis.incr('user')).rejects.toThrow(/^WRONGTYPE/);
  });

  test('gets a long pipeline answered in order', async () => {
    const counts = Array.from({ length: 25_000 }, (_, index) => index + 1);
    const replies = await open()
      .pipeline(counts.map(() => ['incr', 'n']))
      .exec();
    expect(replies!.map(([, count]) => count)).toEqual(counts);
  });

  test('blocks, and goes on with its pipeline when another client wakes it', async () => {
    const waiting = open().pipeline().blpop('jobs', 0).llen('jobs').exec();
    await untilBlocked(1);
    await open().rpush('jobs', 'a', 'b');
    expect(await waiting).toEqual([
      [null, ['jobs', 'a']],
      [null, 1],
    ]);
  });

  test('takes no element with it if it hangs up while blocked', async () => {
    const leaver = open();
    const waiting = leaver.blpop('jobs', 0).catch(() => 'closed');
    await untilBlocked(1);
    leaver.disconnect();
    await untilBlocked(0);
    const redis = open();
    await redis.rpush('jobs', 'a');
    expect([await waiting, await redis.llen('jobs')]).toEqual(['closed', 1]);
  });

  test('is unblocked, or disconnected, by another client', async () => {
    const [waiter, redis] = [open(), open()];
    const id = await waiter.client('ID');
    const waiting = waiter.blpop('jobs', 0).catch((error: Error) => error.message);
    await untilBlocked(1);
    expect(await redis.call('CLIENT', 'UNBLOCK', id, 'ERROR')).toBe(1);
    expect(await waiting).toBe('UNBLOCKED client unblocked via CLIENT UNBLOCK');
    const closed = once(waiter, 'close');
    expect(await redis.call('CLIENT', 'KILL', 'ID', id)).toBe(1);
    await closed;
  });

  test('runs a defined command, which sends EVAL and then EVALSHA', async () => {
    const redis = open() as Redis & { add(key: string, amount: number): Promise<number> };
    const lua = "return redis.call('INCRBY', KEYS[1], ARGV[1])";
    redis.defineCommand('add', { numberOfKeys: 1, lua });
    expect(await Promise.all([redis.add('n', 2), redis.add('n', 3), redis.get('n')])).toEqual([
      2,
      5,
      '5',
    ]);
    expect(await redis.info('commandstats')).toContain('cmdstat_evalsha:calls=1,');
  });

  test('hears of a key that expires while nobody asks for it', async () => {
    const [subscriber, redis] = [open(), open()];
    await subscriber.subscribe('__keyevent@0__:expired');
    const message = once(subscriber, 'message');
    await redis.config('SET', 'notify-keyspace-events', 'Ex');
    await redis.set('session', 'x', 'PX', 20);
    expect(await message).toEqual(['__keyevent@0__:expired', 'session']);
  });
});

describe.each([2, 3] as const)('node-redis over RESP%i', (RESP) => {
  async function open() {
    const redis = createClient({ RESP, socket: { host: LOOPBACK, port: listener.port } });
    onTestFinished(() => redis.destroy());
    return redis.connect();
  }

  test('gets typed replies, in a pipeline', async () => {
    const redis = await open();
    const replies = await Promise.all([
      redis.zAdd('board', [
        { value: 'ann', score: 1.5 },
        { value: 'bob', score: Infinity },
      ]),
      redis.zRangeWithScores('board', 0, -1),
      redis.hSet('user', 'name', 'ann'),
      redis.hGetAll('user'),
      redis.get('missing'),
      redis.eval('return {KEYS[1], #ARGV}', { keys: ['k'], arguments: ['a', 'b'] }),
    ]);
    const board = [
      { value: 'ann', score: 1.5 },
      { value: 'bob', score: Infinity },
    ];
    expect(replies).toEqual([2, board, 1, { name: 'ann' }, null, ['k', 2]]);
  });

  test('loses a watched transaction to another client, and wins the retry', async () => {
    const [redis, rival] = [await open(), await open()];
    await redis.watch('stock');
    await rival.set('stock', '5');
    await expect(redis.multi().decr('stock').exec()).rejects.toThrow(/watched keys/);
    expect(await redis.multi().decr('stock').exec()).toEqual([4]);
  });

  test('times out of one block, and is woken from the next', async () => {
    const [redis, producer] = [await open(), await open()];
    expect(await redis.blPop('jobs', 0.02)).toBeNull();
    const waiting = redis.bzPopMin('ranked', 0);
    await untilBlocked(1);
    await producer.zAdd('ranked', { value: 'a', score: 2 });
    expect(await waiting).toEqual({ key: 'ranked', value: 'a', score: 2 });
  });

  test('subscribes to a pattern', async () => {
    const [subscriber, redis] = [await open(), await open()];
    const heard: string[][] = [];
    await subscriber.pSubscribe('news.*', (message, channel) => heard.push([channel, message]));
    expect(await redis.publish('news.tech', 'hello')).toBe(1);
    await expect.poll(() => heard).toEqual([['news.tech', 'hello']]);
  });

  test('can set up as a suite for a real server does', async () => {
    const redis = await open();
    await redis.select(9);
    expect([await redis.flushAll(), await redis.functionFlush()]).toEqual(['OK', 'OK']);

    const saved = await redis.configGet('*');
    await redis.configSet('hash-max-ziplist-entries', '1');
    const reasons = new Set();
    for (const [name, value] of Object.entries(saved))
      await redis
        .configSet(name, value)
        .catch(({ message }) => reasons.add(message.split(' - ')[1]));
    expect([...reasons]).toEqual(["can't set immutable config", "can't set protected config"]);
    expect(saved.port).toBe(String(listener.port));
    expect(await redis.configGet('*')).toEqual(saved);

    const counter = async (name: string) =>
      Number((await redis.info()).split(`\n${name}:`)[1].split('\r')[0]);
    const changes = await counter('rdb_changes_since_last_save');
    await redis.sAdd('tags', ['a', 'b', 'a']);
    expect(await counter('rdb_changes_since_last_save')).toBe(changes + 2);
    expect(await redis.info('keyspace')).toContain('db9:keys=1,');
    expect([await counter('connected_clients'), await counter('blocked_clients')]).toEqual([1, 0]);
  });
});

test("node-redis's own cache holds a value until another client changes it", async () => {
  const socket = { host: LOOPBACK, port: listener.port };
  const cached = await createClient({ RESP: 3, socket, clientSideCache: {} }).connect();
  const writer = await createClient({ socket }).connect();
  onTestFinished(() => [cached, writer].forEach((redis) => redis.destroy()));
  await writer.set('price', '1');
  expect([await cached.get('price'), await cached.get('price')]).toEqual(['1', '1']);
  expect(await writer.info('commandstats')).toContain('cmdstat_get:calls=1,');
  await writer.set('price', '2');
  await expect.poll(() => cached.get('price')).toBe('2');
});
