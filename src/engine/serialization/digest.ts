/**
 * Fingerprints of contents, whatever their encoding, as DEBUG DIGEST gives them. `blend` ignores
 * order and `mix` does not, so a set's digest is the same in any order and a list's is not.
 */
import type { Bytes } from '../bytes.ts';
import { formatDouble } from '../numbers/double.ts';
import { sha1 } from '../scripting/sha1.ts';
import type { Database } from '../server/database.ts';
import { formatId, LARGEST_ID } from '../structures/stream-id.ts';
import { NEVER } from '../values/hash.ts';

const TYPE_NUMBERS = { string: 0, list: 1, set: 2, zset: 3, hash: 4, stream: 6 };

const asWord = (byte: number): Bytes => String.fromCharCode(0, 0, 0, byte);

class Digest {
  private bits = 0n;

  get hex(): string {
    return this.bits.toString(16).padStart(40, '0');
  }

  get bytes(): Bytes {
    return this.hex.replace(/../g, (pair) => String.fromCharCode(parseInt(pair, 16)));
  }

  blend(bytes: Bytes): this {
    this.bits ^= BigInt(`0x${sha1(bytes)}`);
    return this;
  }

  mix(bytes: Bytes): this {
    this.bits = BigInt(`0x${sha1(this.blend(bytes).bytes)}`);
    return this;
  }
}

export function digestKey(db: Database, key: Bytes, digest = new Digest()): Digest {
  const value = db.keys.peek(key)?.value;
  if (!value) return digest;
  digest.mix(asWord(TYPE_NUMBERS[value.type]));
  switch (value.type) {
    case 'string':
      digest.mix(value.get());
      break;
    case 'list':
      for (const element of value.slice(0, value.size - 1)) digest.mix(element);
      break;
    case 'set':
      for (const member of value.members()) digest.blend(member);
      break;
    case 'zset':
      value.each((member, score) => {
        digest.blend(new Digest().mix(member).mix(formatDouble(score)).bytes);
      });
      break;
    case 'stream':
      for (const { id, pairs } of value.log.range(0n, LARGEST_ID))
        for (const text of [formatId(id).replace('-', '.'), ...pairs]) digest.mix(text);
      break;
    case 'hash':
      value.each((field, content, deadline) => {
        const entry = new Digest().mix(field).mix(content);
        digest.blend((deadline === NEVER ? entry : entry.blend('!!hexpire!!')).bytes);
      });
  }
  return db.deadlines.get(key) === undefined ? digest : digest.blend('!!expire!!');
}

export function digestAll(databases: Database[]): Digest {
  const digest = new Digest();
  for (const db of databases.filter(({ keys }) => keys.size > 0)) {
    digest.mix(asWord(db.index));
    for (const { key } of db.keys.entries())
      digest.blend(digestKey(db, key, new Digest().mix(key)).bytes);
  }
  return digest;
}
