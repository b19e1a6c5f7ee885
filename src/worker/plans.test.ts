/** Plans as the page gets them, held against the commands' replies and plain JavaScript sets. */
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { formatReply } from '../engine/protocol/cli-format.ts';
import { english } from '../ui/text/en/index.ts';
import { korean } from '../ui/text/ko/index.ts';
import { Session } from './session.ts';

const ROOM = { width: 740, height: 440 };

/** Runs the lines, and gives a way to look at the last one's plan. */
function playing(...lines: string[]) {
  const session = new Session();
  return async ({ member, step, view = 'plan' } = {}) => {
    const frame = await session.frame({
      text: `${lines.join('\n')}\n`,
      position: { step },
      view: { view, member },
      lineLimit: 1,
      knownLines: [],
      ...ROOM,
    });
    const reply = formatReply(frame.lines[0].deliveries.at(-1).reply);
    const members = [...reply.matchAll(/"(.*)"/g)].map((match) => match[1]);
    return { ...frame.stage.picture, stage: frame.stage, reply, members, session };
  };
}

const verdicts = ({ followed }) => followed.turn.cells.map((cell) => cell?.verdict);
const passed = ({ flows }) => flows.map((flow) => flow.passed);
const work = ({ trials }) => trials.runs.map((run) => `${run.name} ${run.taken} ${run.probes}`);
const SMALL_LIMITS =
  'CONFIG SET set-max-listpack-entries 3 set-max-intset-entries 3 zset-max-listpack-entries 3';

describe('set algebra', () => {
  const anySet = fc.uniqueArray(fc.constantFrom(...'0123456789abc'.split('')));
  const RULES = {
    INTER: (held) => held.every(Boolean),
    UNION: (held) => held.some(Boolean),
    DIFF: ([first, ...others]) => first && !others.some(Boolean),
  };

  test('flows, rivals, regions and every member agree with the sets', async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.tuple(anySet, anySet, anySet),
        fc.array(fc.nat(2), { minLength: 1, maxLength: 4 }),
        fc.constantFrom(...Object.keys(RULES)),
        fc.boolean(),
        fc.boolean(),
        async (sets, picks, operation, isSorted, isLarge) => {
          const keys = picks.map((pick) => `k${pick}`).join(' ');
          const look = playing(
            isLarge ? SMALL_LIMITS : '',
            ...sets.flatMap((set, index) => set.map((member) => `SADD k${index} ${member}`)),
            isSorted ? `Z${operation} ${picks.length} ${keys}` : `S${operation} ${keys}`,
          );
          const plan = await look();
          const size = plan.members.length;
          expect([plan.result.size, passed(plan).at(-1)]).toEqual([size, size]);
          for (const run of plan.trials.runs) expect(run.size).toBe(size);

          const regions = Array.from({ length: 2 ** picks.length }, () => 0);
          for (const member of new Set(sets.flat())) {
            const held = picks.map((pick) => sets[pick].includes(member));
            const mask = held.reduce((sum, holds, index) => sum + (Number(holds) << index), 0);
            if (mask > 0) regions[mask] += 1;
            expect((await look({ member })).followed.turn.kept).toBe(RULES[operation](held));
          }
          expect(plan.trials.regions).toEqual([2, 3].includes(picks.length) ? regions : undefined);
        },
      ),
      { numRuns: 120 },
    );
  });

  const SETS = ['SADD big 1 2 3 4 5 6 7 8', 'SADD mid 2 4 9', 'SADD one 4'];

  test.each([
    ['SINTER big mid one', ['real 1 2', 'typed 8 10']],
    ['SINTER one mid big', []],
    ['SINTERCARD 2 big mid LIMIT 1', ['real 1 1', 'typed 2 2']],
    ['SDIFF big one mid', ['real 8 14', 'typed 8 15', 'subtract 12 4']],
    ['ZDIFF 3 big one none', ['real 9 1', 'probe 8 8']],
    ['SINTERSTORE big big mid', ['real 3 3', 'typed 8 8']],
    [
      `EVAL "redis.call('SINTER','big','mid') return redis.call('SREM','big',1,2)" 0`,
      ['real 3 3', 'typed 8 8'],
    ],
  ])('%s is compared with the other ways to run it', async (line, expected) => {
    expect(work(await playing(...SETS, line)())).toEqual(expected);
  });

  test('a difference gives the numbers that chose its algorithm', async () => {
    const { details, terms } = await playing(...SETS, 'SDIFF big one mid')();
    expect([details.algorithm, terms.estimates]).toEqual([
      'probe',
      { inputCount: 3, probe: 12, subtract: 12 },
    ]);
  });

  test.each(['ZINTER', 'ZUNION'])(
    '%s shows each share, and the score of its reply',
    async (name) => {
      const sharesBy = { SUM: [15, 4], MIN: [15, 4], MAX: [15, 4], COUNT: [3, 2] };
      for (const [aggregate, shares] of Object.entries(sharesBy)) {
        const { followed, members } = await playing(
          'ZADD a 2 x 9 y',
          'ZADD b 5 x',
          `${name} 2 a b WEIGHTS 2 3 AGGREGATE ${aggregate} WITHSCORES`,
        )({ member: 'x' });
        expect(followed.turn.cells.map((cell) => cell.share)).toEqual(shares);
        expect(followed.turn.score).toBe(Number(members[members.indexOf('x') + 1]));
      }
    },
  );

  test('counts and turns are exact past the cap of the trace', async () => {
    const look = playing(
      '@repeat 1..9000 SADD a m${i}',
      '@repeat 6001..16000 SADD b m${i}',
      'SINTERSTORE out b a',
    );
    const plan = await look();
    expect(plan.stage.story.isCut).toBe(true);
    expect(passed(plan)).toEqual([9000, 3000]);
    expect(work(plan)).toEqual(['real 9000 9000', 'typed 10000 10000']);
    expect(plan.trials.regions).toEqual([0, 7000, 6000, 3000]);
    expect(plan.result).toEqual({ size: 3000, encoding: 'hashtable', destination: 'out' });
    for (let index = 5990; index <= 6010; index++)
      expect(verdicts(await look({ member: `m${index}` }))).toEqual([
        'taken',
        index > 6000 ? 'hit' : 'miss',
      ]);
    expect(verdicts(await look({ member: 'm15000' }))).toEqual(['absent', 'unread']);
  });

  test('the trials move no rehash along', async () => {
    const lines = [
      SMALL_LIMITS,
      '@repeat 1..65 SADD a m${i}',
      '@repeat 1..40 SADD b m${i}',
      'SINTERCARD 2 a b LIMIT 1',
    ];
    const buckets = async (looksFirst: boolean) => {
      const look = playing(...lines);
      if (looksFirst) await look({ member: 'm7' });
      return (await look({ view: 'structure' })).tables;
    };
    expect(await buckets(false)).toHaveLength(2);
    expect(await buckets(true)).toEqual(await buckets(false));
  });
});

describe('ranges', () => {
  test('every member is accounted for, in either encoding and direction', async () => {
    const bound = fc.integer({ min: 0, max: 32 });
    await fc.assert(
      fc.asyncProperty(
        fc.record({
          min: bound,
          max: bound,
          offset: fc.nat(14),
          limit: fc.integer({ min: -1, max: 9 }),
          reverse: fc.boolean(),
          isLarge: fc.boolean(),
        }),
        async ({ min, max, offset, limit, reverse, isLarge }) => {
          const look = playing(
            isLarge ? SMALL_LIMITS : '',
            '@repeat 1..30 ZADD z ${i} m${i}',
            `ZRANGE z ${reverse ? `${max} ${min} REV` : `${min} ${max}`} BYSCORE LIMIT ${offset} ${limit}`,
          );
          const plan = await look();
          expect(passed(plan)[2]).toBe(plan.members.length);
          const endings = [0, 0, 0];
          for (let score = 1; score <= 30; score++) {
            const { turn } = (await look({ member: `m${score}` })).followed;
            expect(turn.kept).toBe(plan.members.includes(`m${score}`));
            if (!turn.kept) endings[turn.cells.findLastIndex(Boolean)] += 1;
          }
          expect(plan.flows.map((flow) => flow.dropped)).toEqual(endings);
          const before = Math.max(reverse ? 30 - max : min - 1, 0);
          expect(endings[0]).toBe(plan.details.seek ? before : 30);
        },
      ),
      { numRuns: 80 },
    );
  });

  test.each([
    ['ZRANGE z 0 4', [200, 200, 5], 'edge', 'rank'],
    ['ZREVRANGE z 10 -1', [190, 190, 190], 'search', 'end'],
    ['ZRANGEBYSCORE z 50 60 LIMIT 2 100', [151, 149, 9], 'search', 'beyond'],
    ['ZRANGESTORE out z 50 +inf BYSCORE LIMIT 20 3', [151, 131, 3], 'search', 'limit'],
    ['ZRANGE names [b (d BYLEX', [3, 3, 2], 'scan', 'beyond'],
    ['ZRANGE names 1 2', [3, 3, 2], 'count', 'rank'],
    ['ZRANGE none 0 -1', [0, 0, 0], undefined, undefined],
  ])('%s', async (line, flows, way, stop) => {
    const plan = await playing(
      '@repeat 1..200 ZADD z ${i} m${i}',
      'ZADD names 0 a 0 b 0 c 0 d',
      line,
    )();
    expect([passed(plan), plan.details.seek?.way, plan.details.stop]).toEqual([flows, way, stop]);
  });

  test('the hops are those of the skip list, which still opens first', async () => {
    const look = playing('@repeat 1..900 ZADD z ${i} m${i}', 'ZRANGE z 300 800 BYSCORE LIMIT 99 5');
    const { seek, jump } = (await look()).details;
    const { stage } = await look({ view: null });
    expect(stage.views).toEqual(['structure', 'geohash', 'plan', 'table', 'keyspace']);
    expect(seek.hops + jump.hops).toBe(stage.story.work['skiplist.hop']);
  });
});

const PLACES = 'GEOADD g 10 10 here 10.002 10 near 10.005 10 next 10.012 10 out 50 50 far';

test('a geo search accounts for every place', async () => {
  const look = playing(PLACES, 'GEOSEARCH g FROMMEMBER here BYRADIUS 1 km COUNT 2');
  expect(passed(await look())).toEqual([4, 3, 2]);
  const fates = [];
  for (const member of ['near', 'next', 'out', 'far'])
    fates.push(verdicts(await look({ member })).findLast(Boolean));
  expect(fates).toEqual(['reached', 'cut', 'outside', 'unread']);
});

test.each([
  'SINTERCARD 2 a b LIMIT 1',
  'ZUNIONSTORE out 2 a b WEIGHTS 1 2',
  'ZINTER 2 a b',
  'SDIFF a b',
  'SDIFFSTORE out a b b b b b b',
  'ZRANGE g (0 +inf BYSCORE LIMIT 1 2',
  'GEOSEARCHSTORE out g FROMMEMBER here BYRADIUS 1 km COUNT 2',
])('%s can be previewed, and stepped through to its result', async (line) => {
  const setUp = ['SADD a 1 2 3 4 5 6', 'SADD b 2 9', PLACES];
  const look = playing(...setUp, line);
  const { flows, stage } = await look();
  const { stepCount } = stage.story;
  for (let step = 0; step < stepCount; step++) {
    const plan = await look({ step, member: '2' });
    expect(plan.isUnderWay).toBe(step < stepCount - 1);
    for (const flow of plan.flows)
      expect(Math.min(flow.passed, flow.dropped)).toBeGreaterThanOrEqual(0);
    for (const { tell } of [english, korean])
      expect(tell(plan.stage.story.at.told)).not.toMatch(/undefined|NaN/);
  }
  expect((await look({ step: stepCount - 1 })).flows).toEqual(flows);

  const { session } = await playing(...setUp)();
  const preview = await session.preview(`${line} `, { view: { view: 'plan' }, ...ROOM });
  expect(preview.stage.picture).toEqual(stage.picture);
});
