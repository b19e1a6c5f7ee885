/** BITFIELD: a string read as integers of any width, at any offset. */
import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import { INT64_MAX, narrow, parseInt64 } from '../../numbers/integer.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Runtime } from '../../runtime/runtime.ts';
import type { Client } from '../../server/client.ts';
import { AS_READER } from '../../server/database.ts';
import { writeField } from '../../structures/bits.ts';
import type { StringValue } from '../../values/string.ts';
import { int64, Options } from '../arguments.ts';
import { family, FIRST_KEY } from '../command.ts';
import { bitmapToWrite, bitOffset } from './bitmaps.ts';

const OVERFLOW_POLICIES = ['wrap', 'sat', 'fail'];

interface Field {
  isSigned: boolean;
  width: number;
  offset: number;
}

interface Operation {
  field: Field;
  action: 'get' | 'set' | 'incrby';
  operand: bigint;
  overflow: string;
}

function parseField(type: Bytes, offset: Bytes): Field {
  const isSigned = type[0] === 'i';
  const width = Number(parseInt64(type.slice(1)));
  if (!((isSigned || type[0] === 'u') && width >= 1 && width <= (isSigned ? 64 : 63)))
    fail(
      'ERR Invalid bitfield type. Use something like i16 u8. Note that u64 is not supported but i64 is.',
    );
  // `#2` is the third field of this width.
  return {
    isSigned,
    width,
    offset: offset[0] === '#' ? bitOffset(offset.slice(1), width) : bitOffset(offset),
  };
}

function parseOperations(options: Options): Operation[] {
  const operations: Operation[] = [];
  let overflow = 'wrap';
  while (options.remaining > 0) {
    const action = options.keyword();
    if (action === 'overflow') {
      overflow = options.keyword();
      if (!OVERFLOW_POLICIES.includes(overflow)) fail('ERR Invalid OVERFLOW type specified');
    } else if (action === 'get' || action === 'set' || action === 'incrby') {
      const [type, offset, operand = '0'] = options.take(action === 'get' ? 2 : 3);
      const field = parseField(type, offset);
      operations.push({ field, action, operand: BigInt(int64(operand)), overflow });
    } else {
      fail(SYNTAX);
    }
  }
  return operations;
}

const wrapInto = ({ isSigned, width }: Field, number: bigint): bigint =>
  isSigned ? BigInt.asIntN(width, number) : BigInt.asUintN(width, number);

const read = (runtime: Runtime, value: StringValue | undefined, field: Field): bigint =>
  wrapInto(field, value?.readBits(runtime, field.offset, field.width) ?? 0n);

/** What a write leaves in its field, or undefined if it overflows and must then fail. */
function resultOf(
  { field, action, operand, overflow }: Operation,
  old: bigint,
): bigint | undefined {
  const { isSigned, width } = field;
  // SET casts first, so to an unsigned field a negative number is a huge one.
  const assigned = isSigned ? operand : BigInt.asUintN(64, operand);
  const wanted = action === 'incrby' ? old + operand : assigned;
  const wrapped = wrapInto(field, wanted);
  if (wrapped === wanted || overflow === 'wrap') return wrapped;
  if (overflow === 'fail') return undefined;
  const highest = (1n << BigInt(isSigned ? width - 1 : width)) - 1n;
  // Redis measures the room left in 64 bits, so a SET that is far too low is taken as too high.
  if (wanted > highest || (action === 'set' && highest - wanted > INT64_MAX)) return highest;
  return isSigned ? -highest - 1n : 0n;
}

function bitField({ db, runtime }: Client, args: Bytes[], isReadOnly: boolean): Reply {
  const [key] = args;
  const operations = parseOperations(new Options(args, 1));
  const writes = operations.filter(({ action }) => action !== 'get');
  if (writes.length === 0) {
    const value = db.get(key, 'string', AS_READER);
    return operations.map(({ field }) => narrow(read(runtime, value, field))!);
  }
  if (isReadOnly) fail('ERR BITFIELD_RO only supports the GET subcommand');

  const lastBit = writes.reduce(
    (last, { field }) => Math.max(last, field.offset + field.width - 1),
    0,
  );
  const { value, buffer, hasGrown } = bitmapToWrite(db, key, lastBit);
  let changes = 0;
  const replies = operations.map((operation) => {
    const { action, field } = operation;
    const { offset, width } = field;
    const old = read(runtime, value, field);
    if (action === 'get') return narrow(old)!;
    const result = resultOf(operation, old);
    if (result === undefined) return null;
    writeField(buffer, offset, width, result);
    runtime.tracer?.report(value, { kind: 'bits.write', first: offset, last: offset + width - 1 });
    if (hasGrown || result !== old) changes += 1;
    return narrow(action === 'set' ? old : result)!;
  });
  if (changes > 0) db.changed(key, value, 'setbit', changes);
  return replies;
}

export const bitFieldCommands = family('bitmap', {
  BITFIELD: {
    syntax:
      'key [<GET encoding offset | SET encoding offset value | INCRBY encoding offset increment | OVERFLOW <WRAP | SAT | FAIL>> ...]',
    summary: 'Reads, sets and adds to small integers that are packed into a string.',
    complexity: 'O(1) for each operation',
    arity: -2,
    flags: ['write', 'denyoom'],
    keys: FIRST_KEY,
    run: (client, args) => bitField(client, args, false),
  },
  BITFIELD_RO: {
    syntax: 'key [GET encoding offset ...]',
    summary: 'Reads small integers that are packed into a string.',
    complexity: 'O(1) for each operation',
    arity: -2,
    flags: ['readonly', 'fast'],
    keys: FIRST_KEY,
    run: (client, args) => bitField(client, args, true),
  },
});
