import { readFile } from 'node:fs/promises';
import { expect, test, vi } from 'vitest';
import { play } from '../../../tests/session.ts';
import { locateLua } from './loader.ts';

test('Lua is read when a script first needs it, again after a failure, and then never', async () => {
  const read = vi.fn<(path: string) => Promise<BufferSource>>((path) => readFile(path));
  read.mockRejectedValueOnce(new Error('offline'));
  locateLua('node_modules/wasmoon-lua5.1/dist/liblua5.1.wasm', read);

  expect(await play('SET a 1', 'SCRIPT FLUSH')).toEqual(['OK', 'OK']);
  expect(read).not.toHaveBeenCalled();

  await expect(play('EVAL "return 1" 0')).rejects.toThrow(
    'line 1: A part of the engine could not be loaded: offline',
  );
  expect(await play('MULTI', 'EVAL "return 1" 0', 'EXEC')).toEqual([
    'OK',
    'QUEUED',
    '1) (integer) 1',
  ]);
  expect(await play('EVAL "return 2" 0')).toEqual(['(integer) 2']);
  expect(read).toHaveBeenCalledTimes(2);
});
