import fc from 'fast-check';
import { expect, test } from 'vitest';
import { caseTrials } from '../../../tests/parity/cases.ts';
import { toArray } from '../bytes.ts';
import { CommandError } from '../errors.ts';
import { Runtime } from '../runtime/runtime.ts';
import { dump } from './dump.ts';
import { FOOTER_SIZE } from './format.ts';
import { restore } from './restore.ts';
import { Writer } from './writer.ts';

const payloads = ['payloads', 'streams']
  .flatMap(caseTrials)
  .filter(({ name }) =>
    /(compressed|by element|older versions|every version) \(default\)/.test(name),
  )
  .flatMap(({ steps }) => steps.filter(({ argv }) => argv[0] === 'RESTORE'))
  .map(({ argv }) => argv[3]);

/** With a good checksum, so that only the checks on the contents stand in the way. */
function seal(bytes) {
  const writer = new Writer();
  for (const byte of bytes) writer.byte(byte);
  return writer.finish();
}

test('one changed byte fails the checksum', () => {
  expect(payloads.length).toBeGreaterThan(20);
  for (const payload of payloads) {
    const changed = String.fromCharCode(payload.charCodeAt(0) ^ 1) + payload.slice(1);
    expect(() => restore(new Runtime(), 'k', changed)).toThrow('version or checksum are wrong');
  }
});

test('a value that is cut short anywhere is refused', () => {
  for (const payload of payloads) {
    const body = toArray(payload.slice(0, -FOOTER_SIZE));
    for (let length = 0; length < body.length; length++)
      expect(() => restore(new Runtime(), 'k', seal(body.slice(0, length)))).toThrow(CommandError);
  }
});

test('damage under a good checksum is refused, or leaves a value that is sound', () => {
  const changes = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { minLength: 1, maxLength: 3 });
  const property = fc.property(fc.constantFrom(...payloads), changes, (payload, edits) => {
    const body = toArray(payload.slice(0, -FOOTER_SIZE));
    for (const [place, byte] of edits) body[place % body.length] = byte;
    let value;
    try {
      value = restore(new Runtime(), 'k', seal(body));
    } catch (thrown) {
      if (thrown instanceof CommandError) return;
      throw thrown;
    }
    const again = restore(new Runtime(), 'k', dump(value));
    expect([again.type, again.size]).toEqual([value.type, value.size]);
  });
  fc.assert(property, { numRuns: 10_000 });
});

test('an array is refused as not built, and not as damaged', () => {
  expect(() => restore(new Runtime(), 'k', seal([28, 0]))).toThrow(/^NOTBUILT/);
});
