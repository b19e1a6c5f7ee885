import fc from 'fast-check';
import { expect, test } from 'vitest';
import { expectExactRollback } from '../../../tests/rollback.ts';
import { play } from '../../../tests/session.ts';
import { Runtime } from '../runtime/runtime.ts';
import { dump } from '../serialization/dump.ts';
import { restore } from '../serialization/restore.ts';
import { LARGEST_ID } from '../structures/stream-id.ts';
import { trimStream } from './stream-trim.ts';
import { StreamValue } from './stream.ts';

const operations = fc.array(
  fc.record({
    kind: fc.constantFrom(...'add add add add delete trim read read ack release'.split(' ')),
    at: fc.nat(),
    gap: fc.constantFrom(1n, 200n, 2n ** 63n + 5n, 2n ** 64n, 2n ** 100n),
    pairs: fc.constantFrom(['f', '1'], ['f', 'x'.repeat(70)], ['g', ''], ['f', '-5', 'f', 'b']),
    name: fc.constantFrom('ann', 'bob'),
  }),
  { size: 'max', maxLength: 60 },
);

function setUp(nodeEntries) {
  const runtime = new Runtime();
  runtime.settings['stream-node-max-entries'] = nodeEntries;
  const stream = new StreamValue(runtime);
  const group = stream.addGroup('g', 0n, undefined);
  for (const name of ['ann', 'bob']) group.addConsumer(name, 0);
  return { runtime, stream, group, model: { entries: [], owners: new Map(), lastId: 0n } };
}

function apply({ stream, group, model }, { kind, at, gap, pairs, name }) {
  const entry = model.entries[at % model.entries.length];
  const pendingId = [...model.owners.keys()][at % model.owners.size];
  if (kind === 'add') {
    model.entries.push({ id: (model.lastId += gap), pairs });
    stream.add(model.lastId, pairs);
  } else if (kind === 'delete' && entry) {
    model.entries = model.entries.filter((other) => other !== entry);
    stream.delete(entry.id);
  } else if (kind === 'trim') {
    model.entries.splice(0, at % 4);
    const goal = { maxLength: model.entries.length };
    trimStream(stream, { goal, limit: Infinity, policy: 'keepref' });
  } else if (kind === 'read' && entry) {
    model.owners.set(entry.id, name);
    group.deliver(entry.id, group.consumers.get(name), 1, 1 + (at % 5));
  } else if (kind === 'ack' && pendingId) {
    model.owners.delete(pendingId);
    group.settle(group.find(pendingId), 'acknowledged');
  } else if (kind === 'release' && pendingId) {
    model.owners.set(pendingId, undefined);
    group.release(pendingId, 0);
  }
}

const ownersOf = (entries) => new Map([...entries].map(({ id, consumer }) => [id, consumer?.name]));
const nodeSize = fc.constantFrom(0, 1, 3, 100);

test('behaves as an array of entries and a map of who holds them', () => {
  fc.assert(
    fc.property(nodeSize, operations, fc.nat(), (nodeEntries, steps, cut) => {
      const subject = setUp(nodeEntries);
      for (const step of steps) apply(subject, step);
      const { stream, group, model } = subject;
      const { entries, owners } = model;
      const middle = (entries[cut % entries.length]?.id ?? 0n) + 1n;

      expect([stream.size, stream.firstId]).toEqual([entries.length, entries[0]?.id ?? 0n]);
      expect(stream.log.range(middle, LARGEST_ID)).toEqual(
        entries.filter(({ id }) => id >= middle),
      );
      expect(stream.log.range(0n, middle, Infinity, true)).toEqual(
        entries.filter(({ id }) => id <= middle).reverse(),
      );
      expect(ownersOf(group.pending.ascending())).toEqual(owners);
      expect(ownersOf(group.byAge())).toEqual(owners);
      expect(ownersOf(group.consumers.get('ann').pending.ascending())).toEqual(
        new Map([...owners].filter(([, name]) => name === 'ann')),
      );
      const times = [...group.byAge()].map(({ deliveredAt }) => deliveredAt);
      expect(times).toEqual(times.toSorted((a, b) => a - b));
      expect(dump(restore(new Runtime(), 's', dump(stream)))).toBe(dump(stream));
    }),
  );
});

test('rolls back exactly', () => {
  fc.assert(
    fc.property(nodeSize, operations, (nodeEntries, steps) => {
      const subject = setUp(nodeEntries);
      expectExactRollback(subject.runtime, subject.stream, steps, (step) => apply(subject, step));
    }),
    { numRuns: 15 },
  );
});

test('a reader that waits with CLAIM wakes at the moment when an entry is idle enough', async () => {
  const replies = await play(
    'XADD s 1 f v',
    'XGROUP CREATE s g 0',
    'XREADGROUP GROUP g ann STREAMS s >',
    'XREADGROUP GROUP g bob BLOCK 0 CLAIM 30000 STREAMS s >',
    'XACK s g 1',
    'XREADGROUP GROUP g bob BLOCK 0 CLAIM 0 STREAMS s >',
    '@wait 30d',
  );
  expect(replies.slice(3)).toEqual([expect.stringContaining('(integer) 30000'), '(integer) 1']);
});

test('a producer’s token is forgotten after the stream’s duration', async () => {
  const send = 'XADD s IDMP p one * f v';
  const [first, again, late] = await play(send, '@wait 99s', send, '@wait 1s', send);
  expect([again, late]).toEqual([first, '"1767225700000-0"']);
});

test('pending entries count toward maxmemory, and evicting a stream wakes its group’s reader', async () => {
  const replies = await play(
    'CONFIG SET maxmemory 800000 maxmemory-policy allkeys-lru',
    '@repeat 1..1000 XADD s ${i} f v',
    'XGROUP CREATE s g 0',
    'XGROUP CREATE s late $',
    '@client B',
    'XREADGROUP GROUP late bob BLOCK 0 STREAMS s >',
    '@client A',
    'XREADGROUP GROUP g ann STREAMS s >',
    'EXISTS s',
  );
  expect(replies.slice(-2)).toEqual(['(integer) 0', expect.stringContaining('NOGROUP')]);
});
