import type { Bytes } from '../../bytes.ts';
import { fail } from '../../errors.ts';
import type { Database } from '../../server/database.ts';
import { ByteBuffer } from '../../structures/byte-buffer.ts';
import { HEADER_SIZE } from '../../structures/hyperloglog-layout.ts';
import { encodingOf } from '../../structures/hyperloglog-registers.ts';
import { emptyHyperLogLog, HyperLogLog } from '../../values/hyperloglog.ts';
import type { StringValue } from '../../values/string.ts';

export function encodingIn(value: StringValue) {
  const { content, size } = value;
  return encodingOf(
    content instanceof ByteBuffer ? content.bytes : value.bytes(0, HEADER_SIZE),
    size,
  );
}

/** The string at a key. One that is no HyperLogLog is an error. */
export function lookUp(db: Database, key: Bytes, asReader = false): StringValue | undefined {
  const value = db.get(key, 'string', asReader);
  if (value && !encodingIn(value)) fail('WRONGTYPE Key is not a valid HyperLogLog string value.');
  return value;
}

/** Opens what was just looked up at a key, or else makes an empty HyperLogLog there. */
export function open(db: Database, key: Bytes, existing: StringValue | undefined): HyperLogLog {
  const value = existing ?? db.add(key, emptyHyperLogLog(db.runtime));
  const wasRaw = value.encoding === 'raw';
  const opened = new HyperLogLog(db.runtime, value);
  // The value moves out of its key's allocation even if no byte then changes.
  if (!wasRaw) db.update(key, value);
  return opened;
}
