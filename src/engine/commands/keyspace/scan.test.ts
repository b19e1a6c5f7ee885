import { expect, test } from 'vitest';
import { Tracer } from '../../runtime/tracer.ts';
import { Server } from '../../server/server.ts';

function connect() {
  const server = new Server();
  let reply;
  const client = server.connect((sent) => (reply = sent));
  const ask = (...argv) => {
    server.execute(client, argv.map(String));
    return reply;
  };
  return { runtime: server.runtime, ask };
}

const names = (prefix, count) => Array.from({ length: count }, (_, index) => prefix + index);

test.each([
  ['SADD', 0],
  ['SREM', 3000],
])('a scan misses no lasting member while %s resizes the table', (change, extraCount) => {
  const { ask } = connect();
  const lasting = names('lasting:', 200);
  const passing = names('passing:', 3000);
  ask('SADD', 's', ...lasting, ...passing.slice(0, extraCount));
  const seen = [];
  let cursor = '0';
  do {
    const [next, page] = ask('SSCAN', 's', cursor, 'COUNT', 5);
    seen.push(...page);
    cursor = next;
    ask(change, 's', ...passing.splice(0, 50));
  } while (cursor !== '0');
  expect(passing).toEqual([]);
  expect(lasting.filter((member) => !seen.includes(member))).toEqual([]);
});

test('the trace shows the cursor counting with its bits reversed', () => {
  const { runtime, ask } = connect();
  ask('CONFIG', 'SET', 'set-max-listpack-entries', 0);
  ask('SADD', 's', ...names('member:', 8));
  runtime.tracer = new Tracer(runtime.journal);
  ask('SSCAN', 's', 0, 'COUNT', 100);
  const cursors = runtime.tracer.eventsOf('dict.scan').map(({ step }) => step.cursor);
  expect(cursors).toEqual([0, 4, 2, 6, 1, 5, 3, 7]);
});
