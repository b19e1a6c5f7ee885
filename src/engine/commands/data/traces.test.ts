/** What the data commands report of their work. Their replies are judged in tests/parity. */
import { describe, expect, test } from 'vitest';
import { Tracer } from '../../runtime/tracer.ts';
import { Server } from '../../server/server.ts';

/** The trace of the last line. */
function traceOf(...lines: string[]): Tracer {
  const server = new Server();
  const client = server.connect(() => {});
  for (const line of lines) {
    server.runtime.tracer = new Tracer(server.runtime.journal);
    server.execute(client, line.split(' '));
  }
  return server.runtime.tracer!;
}

/** Each stage reads: key, members taken, hits, misses. */
function planOf(trace: Tracer) {
  const [{ source, step }] = trace.eventsOf('plan.start');
  const kinds = ['plan.take', 'plan.hit', 'plan.miss'] as const;
  return {
    algorithm: step.algorithm,
    stages: step.inputs.map((input) =>
      [input.key, ...kinds.map((kind) => trace.count(input, kind))].join(' '),
    ),
    outputs: trace.count(source, 'plan.output'),
  };
}

describe('query plans', () => {
  const SETS = ['SADD big 1 2 3 4 5 6 7 8', 'SADD mid 2 4 9', 'SADD one 4'];

  test.each([
    ['SINTER big mid', 'intersect', ['mid 3 0 0', 'big 0 2 1'], 2],
    ['SINTERSTORE out big mid one', 'intersect', ['one 1 0 0', 'mid 0 1 0', 'big 0 1 0'], 1],
    ['SINTERCARD 2 big mid LIMIT 1', 'intersect', ['mid 1 0 0', 'big 0 1 0'], 1],
    ['ZINTER 2 big none', 'intersect', ['none 0 0 0', 'big 0 0 0'], 0],
    ['ZINTERCARD 2 big mid', 'intersect', ['mid 3 0 0', 'big 0 2 1'], 2],
    ['SUNION big mid', 'union', ['big 8 0 0', 'mid 3 0 0'], 9],
    ['ZUNIONSTORE out 2 big mid', 'union', ['mid 3 0 0', 'big 8 0 0'], 9],
    ['SDIFF big one mid', 'probe', ['big 8 0 0', 'mid 0 2 6', 'one 0 0 6'], 6],
    ['SDIFF big one one mid', 'subtract', ['big 8 0 0', 'one 1 1 0', 'one 1 0 1', 'mid 3 1 2'], 0],
    ['SDIFFSTORE out big one none', 'probe', ['big 8 0 0', 'one 0 1 7', 'none 0 0 0'], 7],
    ['ZDIFF 3 big one none', 'subtract', ['big 8 0 0', 'one 1 1 0', 'none 0 0 0'], 0],
  ])('%s', (line, algorithm, stages, outputs) => {
    expect(planOf(traceOf(...SETS, line))).toEqual({ algorithm, stages, outputs });
  });
});

test.each([
  ['GETBIT k 9', ['bits.read 9-9']],
  ['BITCOUNT k 1 2', ['bits.read 8-23']],
  ['BITPOS k 1 1', ['bits.read 8-9']],
  ['GETRANGE k 1 1', ['bits.read 8-15']],
  ['APPEND k d', ['bits.write 24-31']],
  ['BITFIELD k INCRBY u4 #1 1', ['bits.read 4-7', 'bits.write 4-7']],
  ['BITOP NOT out k', ['bits.read 0-23', 'bits.write 0-23']],
])('%s reports the bits that it touches', (line, expected) => {
  const events = traceOf('SET k abc', line).eventsOf('bits.read', 'bits.write');
  expect(events.map(({ step }) => `${step.kind} ${step.first}-${step.last}`)).toEqual(expected);
});

test.each([
  'GEOSEARCH k FROMMEMBER here BYRADIUS 1 km',
  'GEOSEARCHSTORE out k FROMLONLAT 10 10 BYBOX 2 2 km',
  'GEORADIUS k 10 10 1 km',
  'GEORADIUSBYMEMBER_RO k here 1 km',
])('%s reports its cells, and measures only the places in them', (line) => {
  const trace = traceOf('GEOADD k 10 10 here 10.012 10 near 50 50 far', line);
  const verdicts = trace.eventsOf('geo.accept', 'geo.reject');
  expect(trace.eventsOf('geo.cell')).toHaveLength(9);
  expect(verdicts.map(({ step }) => `${step.kind} ${step.member}`).sort()).toEqual([
    'geo.accept here',
    'geo.reject near',
  ]);
});

test('SORT announces that it turns a small sorted set into a skip list', () => {
  const conversions = (...lines: string[]) =>
    traceOf('ZADD z 1 1 2 2', ...lines)
      .eventsOf('value.convert')
      .map(({ step }) => step);
  expect(conversions('SORT z')).toMatchObject([
    { from: 'listpack', to: 'skiplist', rule: { reason: 'sort' } },
  ]);
  expect(conversions('SORT z', 'SORT z')).toEqual([]);
});
