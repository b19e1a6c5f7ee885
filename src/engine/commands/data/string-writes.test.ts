import { expect, test } from 'vitest';
import { play } from '../../../../tests/session.ts';

test('a bad digest beside GET draws one reply, where Redis sends two', async () => {
  expect(await play('SET k old', 'SET k new IFDNE short GET', 'GET k')).toEqual([
    'OK',
    '(error) ERR must be exactly 16 hexadecimal characters',
    '"old"',
  ]);
});
