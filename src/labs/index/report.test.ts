import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toText } from '../../engine/bytes.ts';
import { decode, distance, encode } from '../../engine/structures/geohash.ts';
import { Timeline } from '../../scenario/timeline.ts';
import { CATALOGUE, catalogueScenario } from './catalogue.ts';
import { compareWays } from './compare.ts';
import { readCondition } from './condition.ts';
import { readUpload, scenarioFor } from './csv/import.ts';
import { reportAudit, reportComparison, reportSetting, reportSweep } from './report.ts';
import { fieldsAt } from './stored.ts';
import { quoteValue } from './tokens.ts';
import { setLine } from './writing.ts';

const ARTICLE = 'category = electronics AND price BETWEEN 1000000 AND 3000000 AND NOT color = blue';

async function opened(...lines) {
  const timeline = new Timeline();
  await timeline.follow(lines.join('\n'));
  expect(timeline.records.flatMap(({ problem }) => problem ?? [])).toEqual([]);
  return timeline;
}

const rowsOf = (timeline, entity, count) =>
  Array.from({ length: count }, (_, index) => {
    const key = `${entity}:${index + 1}`;
    const fields = [...fieldsAt(timeline.runner, key)].map((pair) => pair.map(toText));
    return { key, ...Object.fromEntries(fields) };
  });

const COMPARISONS = {
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
  '=': (a, b) => a === b,
};

function placeOf({ location }) {
  const [longitude, latitude] = location.split(',').map(Number);
  return decode(encode({ longitude, latitude }));
}

/** Each is a condition's text with a plain filter that means the same, made without the parser. */
function conditionsOver(rows) {
  const row = fc.constantFrom(...rows);
  const compared = (name, read, write) =>
    fc.tuple(row, fc.constantFrom(...Object.keys(COMPARISONS))).map(([from, sign]) => ({
      text: `${name} ${sign} ${write(from[name])}`,
      holds: (it) => COMPARISONS[sign](read(it[name]), read(from[name])),
    }));
  const equal = (name) =>
    row.map((from) => ({
      text: `${name} = ${from[name]}`,
      holds: (it) => it[name] === from[name],
    }));
  const leaf = fc.oneof(
    { weight: 3, arbitrary: fc.oneof(equal('color'), equal('category')) },
    { weight: 3, arbitrary: compared('price', Number, String) },
    fc.oneof(equal('sku'), compared('name', String, quoteValue), compared('stock', Number, String)),
    fc.constantFrom('color', 'sku').map((name) => ({ text: `${name} = no`, holds: () => false })),
    fc.tuple(row, row).map(([low, high]) => ({
      text: `price BETWEEN ${low.price} AND ${high.price}`,
      holds: ({ price }) => +price >= +low.price && +price <= +high.price,
    })),
    fc.tuple(row, fc.nat(8)).map(([{ name }, length]) => ({
      text: `name STARTS WITH '${name.slice(0, length)}'`,
      holds: (it) => it.name.startsWith(name.slice(0, length)),
    })),
    // The circle passes a millimetre from a row, to one side or the other.
    fc.tuple(row, fc.constantFrom(-0.001, 0.001)).map(([edge, margin]) => {
      const centre = { longitude: 127.03, latitude: 37.5 };
      const metres = distance(centre, placeOf(edge)) + margin;
      return {
        text: `location WITHIN ${metres} m OF (127.03, 37.5)`,
        holds: (it) => distance(centre, placeOf(it)) <= metres,
      };
    }),
  );
  const joined = (part, word, method) =>
    fc.array(part, { minLength: 2, maxLength: 3 }).map((parts) => ({
      text: `(${parts.map(({ text }) => text).join(word)})`,
      holds: (it) => parts[method](({ holds }) => holds(it)),
    }));
  const around = (part) =>
    fc.oneof(
      part,
      part.map(({ text, holds }) => ({ text: `NOT ${text}`, holds: (it) => !holds(it) })),
      joined(part, ' AND ', 'every'),
      joined(part, ' OR ', 'some'),
    );
  return around(around(fc.oneof({ weight: 3, arbitrary: leaf }, around(leaf))));
}

test.each([10, 200])(
  'over %i rows, every way finds what a plain filter finds',
  async (count) => {
    const timeline = await opened(catalogueScenario(ARTICLE, count));
    const rows = rowsOf(timeline, 'product', count);
    const ran = { scan: 0, client: 0, store: 0, lua: 0 };
    await fc.assert(
      fc.asyncProperty(conditionsOver(rows), async ({ text, holds }) => {
        const { condition } = readCondition(text, CATALOGUE.columns);
        const outcomes = await timeline.whatIf((it) => compareWays(it, CATALOGUE, condition));
        for (const outcome of outcomes.filter(({ obstacle }) => !obstacle)) {
          expect(outcome.rows).toEqual(rows.filter(holds).map(({ key }) => key));
          ran[outcome.way] += 1;
        }
      }),
      { seed: count, numRuns: 120 },
    );
    expect(Math.min(...Object.values(ran))).toBeGreaterThan(40);
  },
  60_000,
);

test('the figures are those of the commands, and nothing is left behind', async () => {
  const timeline = await opened(catalogueScenario(ARTICLE, 300));
  const { keys } = timeline.runner.actor.client.db;
  const before = keys.size;
  const { outcomes, isUnanimous } = await reportComparison(timeline);
  const [scan, client, store, lua] = outcomes.map(({ figures }) => figures);
  expect(isUnanimous).toBe(true);
  expect(scan.cost.commands).toBeGreaterThan(300);
  expect(client).toMatchObject({ cost: { commands: 3, roundTrips: 1 }, temporaryBytes: 0 });
  expect(store.cost).toMatchObject({ commands: 5, roundTrips: 1 });
  expect(lua.cost).toMatchObject({ commands: 1, longest: { name: 'EVAL', work: lua.cost.work } });
  expect(Math.min(store.temporaryBytes, lua.temporaryBytes)).toBeGreaterThan(1000);
  expect(client.cost.bytesReceived).toBeGreaterThan(3 * lua.cost.bytesReceived);
  expect(keys.size).toBe(before);
});

test.each([
  ['name CONTAINS top', ['fullText', 'fullText', 'fullText']],
  ['stock > 3', ['noIndex', 'noIndex', 'noIndex']],
  ['color STARTS WITH b', ['noIndex', 'noIndex', 'noIndex']],
  ['name PREFIX S', [undefined, 'lex', undefined]],
  ['sku = SKU-100001', [undefined, 'exact', undefined]],
])('%s says which ways do not apply', async (where, reasons) => {
  const { outcomes } = await reportComparison(await opened(catalogueScenario(where, 30)));
  expect(outcomes.map(({ obstacle }) => obstacle?.reason)).toEqual([undefined, ...reasons]);
  expect(outcomes[0].rowCount).toBeGreaterThan(0);
});

test('an index of the wrong type is a failure, and not an empty answer', async () => {
  const timeline = await opened(catalogueScenario(ARTICLE, 10), 'SET products:by_price x');
  const { outcomes } = await reportComparison(timeline);
  for (const { failure } of outcomes.slice(1)) expect(failure).toContain('WRONGTYPE');
});

test('values stay data in commands, in Lua and in the scenario', async () => {
  const values = [
    '${rtt}',
    '"${rtt}\\',
    "') return 1 --",
    ']]',
    'LUA',
    'CSV',
    '<<LUA',
    '\\x41',
    '한 글\u200b1',
    '%a*',
  ];
  const cell = (value) => `"${value.replaceAll('"', '""')}"`;
  const csv = ['a,b,c', ...values.map((value) => [value, value, value].map(cell).join())].join(
    '\n',
  );
  const upload = readUpload(new TextEncoder().encode(csv));
  const offers = upload.offers.map((offer, at) => ({
    ...offer,
    index: ['filter', 'exact', 'lex'][at],
  }));
  const scenario = scenarioFor({ ...upload, offers });
  for (const [place, value] of values.entries()) {
    for (const column of 'abc') {
      const where = `${column} = ${quoteValue(value)}`;
      const timeline = await opened(scenario, setLine('where', where));
      const { outcomes, isUnanimous, sample } = await reportComparison(timeline);
      expect((await reportSetting(timeline)).where).toBe(where);
      expect(outcomes.filter(({ figures }) => figures)).toHaveLength(column === 'a' ? 4 : 3);
      expect([isUnanimous, ...sample.map(({ key }) => key)]).toEqual([true, `row:${place + 1}`]);
    }
  }
});

test('the way that does least work changes as the range widens', async () => {
  const { points } = await reportSweep(await opened(catalogueScenario(ARTICLE, 1000)));
  const winners = points.map(
    ({ figures }) =>
      Object.entries(figures).sort(([, a], [, b]) => a.cost.work - b.cost.work)[0][0],
  );
  expect(points.at(-1).share).toBe(1);
  expect(new Set(winners).size).toBeGreaterThan(1);
});

const program = (...code) => ['@program B <<LUA', ...code, 'LUA', '@finish B'].join('\n');

test.each([
  ['HSET product:3 price 1', 'price'],
  ['HSET product:3 color pink', 'color'],
  ['HDEL product:3 name', 'name'],
  ['HSET product:3 location 126,36', 'location'],
  ['HDEL products:by_sku SKU-100003', 'sku'],
  ['SADD products:color:pink product:3', 'color'],
  ['ZREM products:by_price product:3', 'price'],
  ['SREM products:all product:3', undefined],
])('the checker blames %s', async (line, field) => {
  const scenario = catalogueScenario(ARTICLE, 10);
  const { disagreements } = await reportAudit(
    await opened(scenario + line, 'HSET product:3 stock 1'),
  );
  const cause = { line: scenario.split('\n').length, text: line };
  expect(disagreements).toMatchObject([{ row: 'product:3', field, cause }]);
});

test('the checker forgets what was mended, and sees into programs, ranges and time', async () => {
  const audit = async (...lines) => {
    const { disagreements } = await reportAudit(
      await opened(catalogueScenario(ARTICLE, 10), ...lines),
    );
    return [...new Set(disagreements.map(({ row, cause }) => `${row} ← ${cause.text}`))];
  };
  const mended = ['HSET product:1 price 5', 'ZADD products:by_price 5.0 product:1'];
  expect(await audit(...mended)).toEqual([]);
  expect(await audit(...mended, 'HSET product:1 price 6', 'HSET product:1 price 7')).toEqual([
    'product:1 ← HSET product:1 price 6',
  ]);
  expect(await audit('@repeat 1..2 DEL product:${i}')).toEqual([
    'product:1 ← DEL product:1',
    'product:2 ← DEL product:2',
  ]);
  expect(
    await audit(program('redis.call("HSET", "product:4", "price", 1) redis.call("PING")')),
  ).toEqual(['product:4 ← HSET product:4 price 1']);
  expect(await audit('EXPIRE product:5 9', '@wait 10s')).toEqual(['product:5 ← @wait 10s']);
});

test.each(['category = ‘electronics’', 'category IN (“electronics”)'])(
  '%s finds what straight quotes find',
  async (where) => {
    const sampleOf = async (text) =>
      (await reportComparison(await opened(catalogueScenario(text, 30)))).sample;
    const straight = await sampleOf("category = 'electronics'");
    expect(straight).not.toEqual([]);
    expect(await sampleOf(where)).toEqual(straight);
  },
);

test.each([
  ['category = Electronics', [{ kind: 'otherCase', existing: 'electronics' }]],
  [
    'color = rde AND NOT color = x',
    [{ kind: 'noSuchValue', existing: expect.arrayContaining(['red']) }],
  ],
  ['price BETWEEN 300 AND 100', [{ kind: 'reversed', low: '300', high: '100' }]],
  ['price < 0', [{ kind: 'outOfRange', column: 'price' }]],
  ['color = red AND color = blue', []],
])('%s finds no row, and says why', async (where, misses) => {
  expect(await reportComparison(await opened(catalogueScenario(where, 30)))).toMatchObject({
    sample: [],
    misses,
  });
});
