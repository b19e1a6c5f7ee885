import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { anyLine, anyScenario } from '../../tests/scenarios.ts';
import { VIEWS } from '../engine/inspect/views.ts';
import { isFold } from '../engine/inspect/window.ts';
import { formatReply } from '../engine/protocol/cli-format.ts';
import { english } from '../ui/text/en/index.ts';
import { korean } from '../ui/text/ko/index.ts';
import { tellWith } from '../ui/text/telling.ts';
import { sentences as eviction } from '../ui/views/eviction/sentences.ts';
import { sentences as hyperloglog } from '../ui/views/hyperloglog/sentences.ts';
import { Session } from './session.ts';

const ROOM = { width: 740, height: 440 };
const KEYS = ['z', 'y', 'h', 's', 't', 'l', 'k', 'b', 'c', 'g', 'p', 'q'];
const OWN_SENTENCES = { hyperloglog, eviction };

const show = (session, lines, position = {}, view = {}) =>
  session.frame({
    text: `${lines.join('\n')}\n`,
    position,
    view,
    lineLimit: 1000,
    knownLines: [],
    ...ROOM,
  });
const printed = (line) => line.deliveries.map(({ reply }) => formatReply(reply));
const replies = (frame) => frame.lines.slice(0, frame.inForce).map(printed);

/** Every reply and every key's picture, tower heights and buckets included. */
async function everything(session, lines, position) {
  const pictures = [];
  for (const key of KEYS) pictures.push((await show(session, lines, position, { key })).stage);
  return { replies: replies(await show(session, lines, position)), pictures };
}

describe('looking and previewing', () => {
  test('change no later reply and no picture', async () => {
    const distractions = fc.array(
      fc.tuple(anyLine, fc.constantFrom(...KEYS), fc.constantFrom(...VIEWS), fc.nat(20)),
      { minLength: 1 },
    );
    await fc.assert(
      fc.asyncProperty(anyScenario, distractions, async (lines, glances) => {
        const curious = new Session();
        for (let count = 1; count <= lines.length; count++) {
          const [draft, key, view, step] = glances[count % glances.length];
          await show(curious, lines.slice(0, count), { step }, { key, view, member: 'a' });
          await curious.preview(draft, { view: {}, ...ROOM });
          curious.keys({ filter: '*', toggled: {} });
          await curious.assist(draft, draft.length >> 1);
        }
        expect(await everything(curious, lines)).toEqual(await everything(new Session(), lines));
      }),
      { numRuns: 60 },
    );
  });

  test('Enter gives what the preview showed', async () => {
    let compared = 0;
    await fc.assert(
      fc.asyncProperty(anyScenario, anyLine, async (lines, draft) => {
        const session = new Session();
        await show(session, lines);
        const { outcome, stage } = await session.preview(draft, { view: {}, ...ROOM });
        const frame = await show(session, [...lines, draft]);
        const promised = {
          replies: outcome && printed(outcome),
          picture: stage?.isGhost && stage.picture,
        };
        expect(promised).toEqual({
          replies: outcome && replies(frame).at(-1),
          picture: stage?.isGhost && frame.stage.picture,
        });
        if (promised.picture) compared += 1;
      }),
      { numRuns: 200 },
    );
    expect(compared).toBeGreaterThan(80);
  });

  test.each([
    'SETBIT k 4294967295 1',
    'SRANDMEMBER s -900000000',
    '@repeat 1..1000000 INCR n',
    'EVAL "while true do end" 0',
    'ZRANGE z 0 -1',
  ])('%s is too costly to preview', async (draft) => {
    const session = new Session();
    const lines = [
      'SADD s a',
      draft.startsWith('Z') ? '@repeat 1..120000 ZADD z ${i} m${i}' : 'PING',
    ];
    await show(session, lines);
    expect(await session.preview(draft, { view: {}, ...ROOM })).toMatchObject({
      isTooCostly: true,
    });
  });

  test('the picture moves to a key as soon as it is named', async () => {
    const session = new Session();
    await show(session, ['HSET cart a 1', 'SET other 1']);
    const stageFor = async (draft) => (await session.preview(draft, { view: {}, ...ROOM })).stage;
    expect(await stageFor('HGETALL car')).toBeUndefined();
    expect(await stageFor('HSET cart')).toMatchObject({
      key: 'cart',
      picture: { kind: 'listpack' },
    });
  });
});

describe('time travel', () => {
  test('seeking to a line equals running up to it', async () => {
    await fc.assert(
      fc.asyncProperty(
        anyScenario,
        fc.array(fc.nat(), { minLength: 1, maxLength: 4 }),
        async (lines, stops) => {
          const traveller = new Session();
          for (const line of stops.map((stop) => stop % (lines.length + 1))) {
            const ran = await everything(new Session(), lines.slice(0, line));
            expect(await everything(traveller, lines, { line })).toEqual(ran);
          }
        },
      ),
      { numRuns: 60 },
    );
  });

  test('standing inside a range equals running a shorter one', async () => {
    const range = (last) => [`@repeat 1..${last} ZADD z \${rand(0,999)} m\${i}`];
    const session = new Session();
    for (const iteration of [200, 129, 1, 128]) {
      const { stage } = await show(session, [...range(300), 'DEL z'], { line: 1, iteration });
      expect(stage).toEqual((await show(new Session(), range(iteration))).stage);
    }
  });

  test('an edit replays from its line', async () => {
    await fc.assert(
      fc.asyncProperty(anyScenario, fc.nat(), anyLine, async (lines, at, edit) => {
        const session = new Session();
        await show(session, lines);
        const edited = lines.with(at % lines.length, edit);
        expect(await everything(session, edited)).toEqual(await everything(new Session(), edited));
      }),
      { numRuns: 60 },
    );
  });
});

describe('stepping', () => {
  test('every step of every view can be drawn and told, in any order', async () => {
    const kinds = new Set();
    await fc.assert(
      fc.asyncProperty(anyScenario, async (lines) => {
        const session = new Session();
        const { stage } = await show(session, lines);
        for (const view of stage?.views ?? []) {
          const { stepCount = 0 } = (await show(session, lines, {}, { view })).stage.story ?? {};
          const at = async (step) => (await show(session, lines, { step }, { view })).stage;
          const forward = [];
          for (let step = 0; step < Math.min(stepCount, 120); step++) forward.push(await at(step));
          for (const [step, seen] of [...forward.entries()].reverse()) {
            const { told } = seen.story.at;
            kinds.add(told.kind);
            expect(await at(step)).toEqual(seen);
            const own = OWN_SENTENCES[seen.picture?.kind];
            const inEnglish = tellWith(own?.en ?? {}, told) ?? english.tell(told);
            const inKorean = tellWith(own?.ko ?? {}, told) ?? korean.tell(told);
            expect(`${inEnglish} ${inKorean}`).not.toMatch(/undefined|NaN|\[object/);
          }
        }
      }),
      { numRuns: 300 },
    );
    expect(kinds.size).toBeGreaterThan(28);
  });

  test('shows the list as it was: the new node is absent, then half linked, then in', async () => {
    const lines = [
      'CONFIG SET zset-max-listpack-entries 0',
      '@repeat 1..6 ZADD z ${i}0 m${i}',
      'ZADD z 35 new',
    ];
    const session = new Session();
    const { stepCount } = (await show(session, lines)).stage.story;
    const seen = [];
    for (let step = 0; step < stepCount; step++) {
      const { picture, story } = (await show(session, lines, { step })).stage;
      seen.push([story.at.told.kind, picture.towers.some(({ member }) => member === 'new')]);
    }
    const firstMend = seen.findIndex(([kind]) => kind === 'skiplist.mend');
    expect(firstMend).toBeGreaterThan(3);
    expect(seen.map(([, isThere]) => isThere)).toEqual(seen.map((_, step) => step >= firstMend));
  });
});

describe.each([1, 129, 10_000, 200_000])('a key of %i elements', (size) => {
  const session = new Session();
  const lines = [
    'CONFIG SET zset-max-listpack-entries 0',
    `@repeat 1..${size} ZADD z \${rand(0,999999)} m\${i}`,
    `@repeat 1..${size} RPUSH l e\${i}`,
  ];
  const covered = (slots) => slots.reduce((sum, slot) => sum + (isFold(slot) ? slot.count : 1), 0);

  test('is folded to the room, with every element accounted for', async () => {
    const { picture } = (await show(session, lines, {}, { key: 'z', anchor: size >> 1 })).stage;
    expect(picture.towers.length).toBeLessThan(16);
    expect(covered(picture.towers)).toBe(size);
    expect(picture.heights.reduce((sum, towers) => sum + towers)).toBe(size);
    const table = (await show(session, lines, {}, { key: 'l', view: 'table', anchor: size - 1 }))
      .stage.picture;
    expect(covered(table.rows)).toBe(size);
    expect(table.rows.at(-1).cells).toEqual([`e${size}`]);
  });

  test('has spans that add up to the rank that ZRANK gives', async () => {
    const frame = await show(session, [...lines, 'ZADD z 500000 you', 'ZRANK z you'], { line: 4 });
    const crossed = frame.stage.picture.route.hops.reduce((sum, { span }) => sum + span, 0);
    expect(printed(frame.lines.at(-1))).toEqual([`(integer) ${crossed}`]);
  });
});

test('the key tree groups by colon, and filters by glob', async () => {
  const session = new Session();
  await show(session, [
    'MSET user:1:name a user:1:age 1 user:2:name b plain c',
    'EXPIRE user:1:age 9',
  ]);
  const labels = (filter, toggled = {}) =>
    session.keys({ filter, toggled }).rows.map(({ depth, label }) => ' '.repeat(depth) + label);
  expect(labels('')).toEqual(['plain', 'user:', ' 1:', '  age', '  name', ' 2:name']);
  expect(labels('', { 'user:': false })).toEqual(['plain', 'user:']);
  expect(labels('user:?:name')).toEqual(['user:', ' 1:name', ' 2:name']);
  expect(session.keys({ filter: '', toggled: {} }).rows[1].branch).toMatchObject({
    count: 3,
    expiring: 1,
  });
});
