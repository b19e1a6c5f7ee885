/** Popping from the first of several keys that has something, which lists and sorted sets do alike. */
import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import { NULL_ARRAY, type Reply } from '../../protocol/reply.ts';
import { Wait } from '../../server/blocking.ts';
import type { Database } from '../../server/database.ts';
import { Options } from '../arguments.ts';
import { countedKeys, type Definition } from '../command.ts';
import { blockingDeadline } from '../time.ts';
import { atLeast, keyCount } from './counts.ts';

export interface Poppable<End> {
  type: 'list' | 'zset';
  /** The choice of end, as a syntax line has it. */
  ends: string;
  parseEnd(word: Bytes): End;
  /** Up to `count` items, or undefined for a missing key. */
  pop(db: Database, key: Bytes, end: End, count: number): Reply[] | undefined;
}

function popFirst<End>(
  db: Database,
  from: Poppable<End>,
  keys: Bytes[],
  end: End,
  count: number,
  blocks: boolean,
): [Bytes, Reply[]] | undefined {
  for (const key of keys) {
    // Redis uses a sorted set once to see that it need not wait, and again to pop.
    if (blocks && from.type === 'zset' && !db.get(key, 'zset')) continue;
    const items = from.pop(db, key, end, count);
    if (items) return [key, items];
  }
  return undefined;
}

type Description = Pick<Definition, 'summary' | 'complexity'>;

/** BLPOP, BZPOPMIN and their twins. */
export function blockingPop<End>(
  from: Poppable<End>,
  end: End,
  description: Description,
): Definition {
  return {
    ...description,
    syntax: 'key [key ...] timeout',
    arity: -3,
    flags: from.type === 'zset' ? ['write', 'blocking', 'fast'] : ['write', 'blocking'],
    keys: { first: 1, last: -2, step: 1 },
    run({ db, runtime }, args) {
      const keys = args.slice(0, -1);
      const deadline = blockingDeadline(args[keys.length], runtime.now);
      return (
        popFirst(db, from, keys, end, 1, true)?.flat(2) ??
        new Wait(keys, from.type, deadline, NULL_ARRAY)
      );
    },
  };
}

/** LMPOP and ZMPOP, or their blocking forms, which take a timeout first. */
export function multiPop<End>(
  from: Poppable<End>,
  blocks: boolean,
  description: Description,
): Definition {
  const skipped = blocks ? 1 : 0;
  return {
    ...description,
    syntax: `${blocks ? 'timeout ' : ''}numkeys key [key ...] ${from.ends} [COUNT count]`,
    arity: -4 - skipped,
    flags: blocks ? ['write', 'blocking'] : ['write'],
    keys: countedKeys(1 + skipped),
    run({ db, runtime }, args) {
      const options = new Options(args, skipped);
      const keys = options.take(keyCount(options.next()));
      const end = from.parseEnd(options.next());
      let count: number | undefined;
      while (options.remaining > 0) {
        if (options.keyword() !== 'count' || count) fail(SYNTAX);
        count = atLeast(1, options.next(), 'ERR count should be greater than 0');
      }
      const nothing = blocks
        ? new Wait(keys, from.type, blockingDeadline(args[0], runtime.now), NULL_ARRAY)
        : NULL_ARRAY;
      return popFirst(db, from, keys, end, count ?? 1, blocks) ?? nothing;
    },
  };
}
