import { expect, test } from 'vitest';
import { play } from '../../../../tests/session.ts';

test("DEBUG SLEEP moves a scenario's clock, and the waits that it outlasts end", async () => {
  const replies = await play('@client B', 'BLPOP jobs 1', '@client A', 'DEBUG SLEEP 2', 'TIME');
  expect(replies).toEqual(['OK', '(nil)', '1) "1767225602"\n2) "0"']);
});

test('a subcommand that only Redis has says that it is not built', async () => {
  expect(await play('DEBUG LOADAOF')).toEqual([
    '(error) NOTBUILT DEBUG LOADAOF is part of Redis 8.8, but Keyglass has not built it',
  ]);
});
