import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openSession } from '../../../tests/session.ts';
import { murmur64 } from '../numbers/murmur.ts';
import { registersOf } from '../values/hyperloglog.ts';
import { STANDARD_ERROR } from './hyperloglog-estimate.ts';

const wrap = (value) => BigInt.asUintN(64, value);
const times = (value) => wrap(value * 0xc6a4a7935bd1e995n);
const shifted = (value) => value ^ (value >> 47n);

function plainMurmur(bytes) {
  let hash = 0xadc83b19n ^ times(BigInt(bytes.length));
  for (let offset = 0; offset < bytes.length; offset += 8) {
    const block = bytes.slice(offset, offset + 8);
    const word = block.reduceRight((sum, byte) => sum * 256n + BigInt(byte), 0n);
    hash = times(hash ^ (block.length === 8 ? times(shifted(times(word))) : word));
  }
  return shifted(times(shifted(hash)));
}

test('the hash in halves is the hash in 64-bit integers', () => {
  fc.assert(
    fc.property(fc.uint8Array({ maxLength: 40 }), (bytes) => {
      const { high, low } = murmur64(String.fromCharCode(...bytes));
      expect((BigInt(high >>> 0) << 32n) | BigInt(low >>> 0)).toBe(plainMurmur(bytes));
    }),
  );
});

test('both encodings hold the same registers, and a union loses nothing', async () => {
  const { play, server } = openSession();
  await play(
    'CONFIG SET hll-sparse-max-bytes 30000',
    '@repeat 1..3000 PFADD sparse e${i}',
    'CONFIG SET hll-sparse-max-bytes 0',
    '@repeat 1..2000 PFADD dense e${i}',
    '@repeat 1000..3000 PFADD rest e${i}',
    'PFMERGE dense rest',
  );
  expect(await play('PFDEBUG ENCODING sparse', 'PFDEBUG ENCODING dense')).toEqual([
    'sparse',
    'dense',
  ]);
  const registersAt = (key) => registersOf(server.databases[0].keys.peek(key).value);
  expect(registersAt('dense')).toEqual(registersAt('sparse'));
});

test.each([100, 5000, 60_000])('%i elements are counted to three standard errors', async (size) => {
  const replies = await openSession().play(`@repeat 1..${size} PFADD h e\${i}`, 'PFCOUNT h');
  const estimate = Number(replies.at(-1).split(' ')[1]);
  expect(Math.abs(estimate / size - 1)).toBeLessThan(3 * STANDARD_ERROR);
});
