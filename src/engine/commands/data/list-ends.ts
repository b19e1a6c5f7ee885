/** The commands that work at the ends of a list, which make it a queue or a stack. */
import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX, wrongArity } from '../../errors.ts';
import { NULL_ARRAY } from '../../protocol/reply.ts';
import { Wait } from '../../server/blocking.ts';
import type { Client } from '../../server/client.ts';
import type { End } from '../../structures/quicklist.ts';
import { ListValue } from '../../values/list.ts';
import { keywordOf } from '../arguments.ts';
import { type Definition, family, FIRST_KEY, type Outcome } from '../command.ts';
import { blockingDeadline } from '../time.ts';
import { popCount } from './counts.ts';
import { blockingPop, multiPop, type Poppable } from './pops.ts';

const SIDES = { head: 'left', tail: 'right' };
const PUSH_EVENTS = { head: 'lpush', tail: 'rpush' };
const POP_EVENTS = { head: 'lpop', tail: 'rpop' };

const LIST: Poppable<End> = {
  type: 'list',
  ends: '<LEFT | RIGHT>',
  parseEnd(word) {
    if (keywordOf(word) === SIDES.head) return 'head';
    return keywordOf(word) === SIDES.tail ? 'tail' : fail(SYNTAX);
  },
  pop(db, key, end, count) {
    const list = db.get(key, 'list');
    if (!list || count === 0) return list && [];
    const elements = list.pop(end, count);
    list.settle();
    db.changed(key, list, POP_EVENTS[end], elements.length);
    return elements;
  },
};

function push(end: End, creates: boolean): Definition {
  return {
    syntax: 'key element [element ...]',
    summary: `Adds elements at the ${SIDES[end]} end of a list, ${creates ? 'one after another' : 'if the list exists'}.`,
    complexity: 'O(1) for each element',
    arity: -3,
    flags: ['write', 'denyoom', 'fast'],
    keys: FIRST_KEY,
    run({ db, runtime }, [key, ...elements]) {
      const list = db.get(key, 'list') ?? (creates && db.add(key, new ListValue(runtime)));
      if (!list) return 0;
      list.push(end, elements);
      db.changed(key, list, PUSH_EVENTS[end], elements.length);
      return list.size;
    },
  };
}

function pop(end: End): Definition {
  return {
    syntax: 'key [count]',
    summary: `Takes elements from the ${SIDES[end]} end of a list. The key goes with the last one.`,
    complexity: 'O(1) for each element',
    arity: -2,
    flags: ['write', 'fast'],
    keys: FIRST_KEY,
    run({ db }, args) {
      const [key, count] = args;
      if (args.length > 2) fail(wrongArity(POP_EVENTS[end]));
      if (args.length === 1) return LIST.pop(db, key, end, 1)?.[0] ?? null;
      return LIST.pop(db, key, end, popCount(count)) ?? NULL_ARRAY;
    },
  };
}

const waitingPop = (end: End): Definition =>
  blockingPop(LIST, end, {
    summary: `Takes the ${SIDES[end]}most element of the first list that has one, waiting if none does.`,
    complexity: 'O(N) for N keys',
  });

/** With a timeout, it waits for the source. */
function move(
  { db, runtime }: Client,
  [sourceKey, targetKey]: Bytes[],
  from: End,
  to: End,
  timeout?: Bytes,
): Outcome {
  const nothing =
    timeout === undefined
      ? null
      : new Wait([sourceKey], 'list', blockingDeadline(timeout, runtime.now), null);
  const source = db.get(sourceKey, 'list');
  if (!source) return nothing;
  // Having found that it need not wait, Redis starts over as LMOVE, which uses the key again.
  if (timeout !== undefined) db.find(sourceKey);
  const target = db.get(targetKey, 'list') ?? db.add(targetKey, new ListValue(runtime));

  const [element] = source.pop(from, 1);
  target.push(to, [element]);
  db.changed(targetKey, target, PUSH_EVENTS[to], 0);
  source.settle();
  db.changed(sourceKey, source, POP_EVENTS[from]);
  return element;
}

/** The old commands always move from right to left; the new ones are told the ends. */
function moveCommand({ takesEnds, blocks }: { takesEnds: boolean; blocks: boolean }): Definition {
  const ends = takesEnds ? [LIST.ends, LIST.ends] : [];
  const words = ['source', 'destination', ...ends, ...(blocks ? ['timeout'] : [])];
  const route = takesEnds
    ? 'either end of one list to either end'
    : 'the right end of one list to the left end';
  return {
    syntax: words.join(' '),
    summary: `Moves an element from ${route} of another${blocks ? ', waiting for one if need be' : ''}.`,
    complexity: 'O(1)',
    arity: 1 + words.length,
    flags: blocks ? ['write', 'denyoom', 'blocking'] : ['write', 'denyoom'],
    keys: { first: 1, last: 2, step: 1 },
    run(client, args) {
      const from = takesEnds ? LIST.parseEnd(args[2]) : 'tail';
      const to = takesEnds ? LIST.parseEnd(args[3]) : 'head';
      return move(client, args, from, to, blocks ? args.at(-1) : undefined);
    },
  };
}

export const listEndCommands = family('list', {
  LPUSH: push('head', true),
  RPUSH: push('tail', true),
  LPUSHX: push('head', false),
  RPUSHX: push('tail', false),
  LPOP: pop('head'),
  RPOP: pop('tail'),
  BLPOP: waitingPop('head'),
  BRPOP: waitingPop('tail'),
  LMPOP: multiPop(LIST, false, {
    summary: 'Takes elements from one end of the first list that has any.',
    complexity: 'O(N + M) for N keys and M elements',
  }),
  BLMPOP: multiPop(LIST, true, {
    summary: 'Takes elements from one end of the first list that has any, waiting if none does.',
    complexity: 'O(N + M) for N keys and M elements',
  }),
  LMOVE: moveCommand({ takesEnds: true, blocks: false }),
  BLMOVE: moveCommand({ takesEnds: true, blocks: true }),
  RPOPLPUSH: moveCommand({ takesEnds: false, blocks: false }),
  BRPOPLPUSH: moveCommand({ takesEnds: false, blocks: true }),
});
