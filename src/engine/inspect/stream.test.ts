import { expect, test } from 'vitest';
import { Dice } from '../../../tests/parity/dice.ts';
import streams from '../../../tests/parity/generators/streams.ts';
import { generate } from '../../../tests/parity/sequences.ts';
import { snapshot } from '../../../tests/snapshot.ts';
import { Tracer } from '../runtime/tracer.ts';
import { Server } from '../server/server.ts';
import { inspectKey } from './key-view.ts';
import { isFold } from './window.ts';

function setUp() {
  const server = new Server();
  const { runtime } = server;
  let reply;
  const client = server.connect((sent) => (reply = sent));
  const ask = (...argv) => {
    server.execute(client, argv);
    return reply;
  };
  function traced(argv) {
    const trace = (runtime.tracer = new Tracer(runtime.journal));
    ask(...argv);
    runtime.tracer = undefined;
    return (request) =>
      inspectKey(client.db, runtime, {
        key: 's',
        width: 740,
        height: 420,
        argv,
        trace,
        ...request,
      });
  }
  return { server, ask, traced };
}

const rowsOf = ({ blocks }) =>
  blocks.flatMap((block) => (block.kind === 'node' ? block.rows : [block].filter(isFold)));
const entriesOf = (picture) => rowsOf(picture).filter((row) => !isFold(row));
const countOf = (picture) => rowsOf(picture).reduce((sum, row) => sum + (row.count ?? 1), 0);

test.each([1, 2, 3])('accounts for every entry at every step, and changes nothing: %i', (seed) => {
  const { server, ask, traced } = setUp();
  server.runtime.journal.start();
  const commands = generate(new Dice(seed), streams, 120).filter(
    ({ client, argv }) => client === 'A' && argv[0] !== 'DEBUG',
  );
  let steps = 0;
  for (const { argv } of commands) {
    const look = traced(argv);
    const before = snapshot(server);
    const views = Array.from({ length: look().story.stepCount + 1 }, (_, step) => look({ step }));
    const drawn = views.filter(({ picture }) => picture);
    expect(drawn.map(({ picture }) => countOf(picture) - picture.tombstones)).toEqual(
      drawn.map(({ summary }) => summary.size),
    );
    expect(snapshot(server)).toBe(before);
    steps += views.length;
  }
  expect(steps).toBeGreaterThan(200);
  // The sequence may have been cut off inside a transaction.
  ask('DISCARD');
  const live = entriesOf(traced(['XLEN', 's'])({ height: 1e4 }).picture).filter(
    ({ isDeleted }) => !isDeleted,
  );
  expect(live.map(({ id }) => id)).toEqual(ask('XRANGE', 's', '-', '+').map(([id]) => id));
});

test('a long stream is folded round what was touched, and an ID can be found', () => {
  const { ask, traced } = setUp();
  for (let time = 1; time <= 5000; time++) ask('XADD', 's', String(time), 'f', 'v');
  const look = traced(['XDEL', 's', '2500']);
  const marked = (request) =>
    entriesOf(look(request).picture).flatMap(({ id, mark }) => (mark ? `${id} ${mark}` : []));

  expect(entriesOf(look().picture).length).toBeLessThan(15);
  expect(countOf(look().picture)).toBe(5000);
  expect(marked()).toEqual(['2500-0 removed']);
  expect(marked({ sought: '4000' })).toContain('4000-0 found');
  expect(look({ sought: '2500-0' }).isFound).toBe(false);
  expect(look({ view: 'table', sought: '4000' }).picture.rows).toContainEqual({
    index: 3998,
    cells: ['4000-0', 'f v'],
    mark: 'found',
  });
});
