import { expect, test } from 'vitest';
import { play } from '../../../../tests/session.ts';

test('a monitor sees a blocking command when it blocks, and only then', async () => {
  const replies = await play(
    '@client M',
    'MONITOR',
    '@client B',
    'BLPOP q 0',
    '@client A',
    'RPUSH q x',
  );
  expect(replies.flatMap((reply) => /\] "(\w+)"/.exec(reply)?.[1] ?? [])).toEqual([
    'BLPOP',
    'RPUSH',
  ]);
});

test("INFO's used_memory rises by what the keys and their table take", async () => {
  const replies = await play('INFO memory', 'SET k value', 'MEMORY USAGE k', 'INFO memory');
  const [before, after] = [replies[0], replies[3]].map((text) =>
    Number(/used_memory:(\d+)/.exec(text)[1]),
  );
  const keyBytes = Number(replies[2].split(' ')[1]);
  expect(after - before).toBeGreaterThan(keyBytes);
  expect(after - before).toBeLessThan(keyBytes + 200);
  expect(replies[0]).toContain('used_memory_human:683.59K');
});

test("DEBUG's subcommands are counted as one command", async () => {
  const replies = await play('DEBUG SLEEP 0', 'DEBUG OBJECT none', 'INFO commandstats');
  expect(replies[2]).toMatch(/cmdstat_debug:calls=2,.*,failed_calls=1\r/);
});
