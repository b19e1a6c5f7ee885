import { expect, test } from 'vitest';
import { Session } from './session.ts';

async function stageOf(lines, position = {}) {
  const request = {
    text: lines.join('\n'),
    position,
    view: {},
    lineLimit: 1,
    knownLines: [],
    width: 740,
    height: 440,
  };
  return (await new Session().frame(request)).stage;
}

test.each([
  [['@repeat 1..600 SADD s m${i}', 'SMEMBERS s'], { 'dict.visit': 600 }],
  [['MGET a b c'], { 'key.read': 3 }],
  [['@repeat 1..129 RPUSH l job:${i}', 'LINDEX l 64'], { 'bytes.read': 65 }],
  [['SETBIT b 7999 1', 'BITCOUNT b'], { 'bits.read': 8000 }],
  [['@repeat 1..50 SET k${i} x', '@wait 1s', 'KEYS *'], { 'dict.visit': 50 }],
])('%j counts all its work', async (lines, work) => {
  expect((await stageOf(lines)).story.work).toMatchObject(work);
});

test('a string that is edited as text stays a string on the page', async () => {
  expect((await stageOf(['SET a hello', 'APPEND a !'])).picture).toMatchObject({
    kind: 'string',
    encoding: 'raw',
  });
  expect((await stageOf(['SET a hello', 'BITCOUNT a'])).picture.kind).toBe('bitmap');
});

test('a key that is gone shows what it held, and why it went', async () => {
  expect(await stageOf(['SADD s 1 2', 'DEL s'])).toMatchObject({
    gone: 'deleted',
    picture: { kind: 'intset', count: 2 },
  });
  expect(await stageOf(['SET k v EX 1', '@wait 2s'])).toMatchObject({
    gone: 'expired',
    picture: { start: 'v' },
  });
  expect((await stageOf(['GET never'])).gone).toBeUndefined();
});

test('GEOADD is told as 26 halvings of its own place', async () => {
  const lines = ['GEOADD g 1 1 other', 'GEOADD g 127.0276 37.4979 store:42'];
  expect((await stageOf(lines)).story.stepCount).toBe(28);
  const { picture, story } = await stageOf(lines, { step: 2 });
  expect(picture).toMatchObject({
    halvings: 2,
    places: [{ member: 'store:42' }, { member: 'other' }],
  });
  expect(story.at.told.halving).toMatchObject({ meridian: '90', isEast: true, isNorth: false });
});

test('a large search is sampled evenly, inside the shape and out', async () => {
  const { picture } = await stageOf([
    '@repeat 1..20000 GEOADD g 127.${rand(100000,199999)} 37.${rand(500000,599999)} p${i}',
    'GEOSEARCH g FROMLONLAT 127.15 37.55 BYRADIUS 2 km COUNT 3',
  ]);
  const { accepted, rejected } = picture.search;
  const judged = picture.places.filter(({ verdict }) => verdict);
  const share = judged.filter(({ verdict }) => verdict.accepted).length / judged.length;
  expect(picture.isSample).toBe(true);
  expect(Math.abs(share - accepted / (accepted + rejected))).toBeLessThan(0.05);
});

test('a promotion takes one step for each element that it copies', async () => {
  const { story } = await stageOf(['@repeat 1..128 ZADD z ${i} m${i}', 'ZADD z 0 new']);
  const scan = 128;
  expect(story.stepCount).toBeGreaterThan(scan + 128);
  expect(story.stepCount).toBeLessThan(scan + 128 + 30);
});
