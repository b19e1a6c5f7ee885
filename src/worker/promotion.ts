import type { Bytes } from '../engine/bytes.ts';
import { formatDouble } from '../engine/numbers/double.ts';
import type { Client } from '../engine/server/client.ts';
import { writeWord } from '../scenario/words.ts';

/**
 * The three lines that turn a small sorted set into a skip list without changing its content: lower
 * the threshold, add an existing member again, restore the threshold. Redis never converts back.
 */
export function promotionLines({ db, runtime }: Client, key: Bytes): string[] | undefined {
  const zset = db.keys.peek(key)?.value;
  if (zset?.type !== 'zset' || zset.encoding !== 'listpack') return undefined;

  const setting = 'zset-max-listpack-entries';
  let addAgain = '';
  zset.each((member, score) => {
    addAgain = `ZADD ${writeWord(key)} ${formatDouble(score)} ${writeWord(member)}`;
    return false;
  });
  return [
    `CONFIG SET ${setting} 0`,
    addAgain,
    `CONFIG SET ${setting} ${runtime.settings[setting]}`,
  ];
}
