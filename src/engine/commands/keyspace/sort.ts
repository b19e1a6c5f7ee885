import { type Bytes, compareBytes, untilNul } from '../../bytes.ts';
import { fail, SYNTAX, WRONG_TYPE } from '../../errors.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { AS_READER, type Database } from '../../server/database.ts';
import { withoutExpired } from '../../server/field-expiry.ts';
import { slotOf, slotOfPattern } from '../../structures/hash-slot.ts';
import { buildList } from '../../values/building.ts';
import type { Value } from '../../values/value.ts';
import { float, integer, keywordOf, Options } from '../arguments.ts';
import { family } from '../command.ts';
import { partialSort } from './partial-sort.ts';

interface Sort {
  by?: Bytes;
  /** Set by a BY pattern with no star, which gives every element the same weight. */
  unsorted?: boolean;
  gets: Bytes[];
  from: number;
  to: number;
  descending?: boolean;
  alpha?: boolean;
  destination?: Bytes;
}

/** Scores are compared first, and then texts. */
interface Weighed {
  element: Bytes;
  score: number;
  text: Bytes;
}

const NOT_NUMBERS = "ERR One or more scores can't be converted into double";
const SYNTAX_LINE =
  'key [BY by-pattern] [LIMIT offset count] [GET get-pattern [GET get-pattern ...]] [ASC | DESC] [ALPHA]';
const OPTION_ARGUMENTS = new Map([
  ['by', 1],
  ['get', 1],
  ['limit', 2],
]);

function parseLimit(options: Options): Pick<Sort, 'from' | 'to'> {
  const [offset, count] = options.take(2).map((text) => integer(text));
  const from = Math.max(offset, 0);
  return { from, to: count < 0 ? Infinity : from + count };
}

/** `slot` is that of the sorted key in a cluster, where a pattern may name keys in no other. */
function checkPattern(option: 'BY' | 'GET', pattern: Bytes, slot: number | undefined): void {
  if (slot !== undefined && slotOfPattern(pattern) !== slot)
    fail(
      `ERR ${option} option of SORT denied in Cluster mode when keys formed by the pattern may be in different slots.`,
    );
}

function parseSort(options: Options, mayStore: boolean, slot: number | undefined): Sort {
  const sort: Sort = { gets: [], from: 0, to: Infinity };
  while (options.remaining > 0) {
    const word = options.keyword();
    if (word === 'asc' || word === 'desc') sort.descending = word === 'desc';
    else if (word === 'alpha') sort.alpha = true;
    else if (word === 'limit') Object.assign(sort, parseLimit(options));
    else if (word === 'get') sort.gets.push(options.next());
    else if (word === 'store' && mayStore) sort.destination = options.next();
    else if (word === 'by') sort.by = options.next();
    else fail(SYNTAX);

    if (word === 'get' && untilNul(sort.gets.at(-1)!) !== '#')
      checkPattern('GET', sort.gets.at(-1)!, slot);
    if (word !== 'by') continue;
    if (untilNul(sort.by!).includes('*')) checkPattern('BY', sort.by!, slot);
    else sort.unsorted = true;
  }
  return sort;
}

/** `#` is the element, `weight:*` a string named after it, and `user:*->age` a field of a hash. */
function follow(db: Database, pattern: Bytes, element: Bytes): Bytes | undefined {
  const searched = untilNul(pattern);
  if (searched === '#') return element;
  const star = searched.indexOf('*');
  if (star < 0) return undefined;
  const arrow = searched.indexOf('->', star);
  const namesField = arrow >= 0 && arrow + 2 < searched.length;

  const key =
    pattern.slice(0, star) + element + pattern.slice(star + 1, namesField ? arrow : undefined);
  const value = db.find(key, AS_READER);
  if (!namesField) return value?.type === 'string' ? value.get() : undefined;
  const field = pattern.slice(arrow + 2);
  return value?.type === 'hash' ? withoutExpired(db, key, value, [field])?.get(field) : undefined;
}

function elementsOf(value: Value | undefined): Bytes[] {
  if (!value) return [];
  if (value.type === 'list') return value.slice(0, value.size - 1);
  if (value.type === 'set') return value.members();
  if (value.type !== 'zset') fail(WRONG_TYPE);
  value.promote({ reason: 'sort' }, value.size);
  const members: Bytes[] = [];
  value.each((member) => void members.push(member));
  return members;
}

function weigh(db: Database, elements: Bytes[], { by, alpha, destination }: Sort): Weighed[] {
  // Redis looks every weight up before it complains of one.
  const weights = elements.map((element) => (by === undefined ? element : follow(db, by, element)));
  return elements.map((element, index) => {
    const weight = weights[index];
    if (!alpha) return { element, score: float(weight ?? '0', NOT_NUMBERS), text: element };
    // A missing weight comes before any text, even the empty one.
    if (weight === undefined) return { element, score: -1, text: '' };
    return { element, score: 0, text: destination === undefined ? untilNul(weight) : weight };
  });
}

const ascending = (a: Weighed, b: Weighed): number =>
  a.score - b.score || compareBytes(a.text, b.text);

/** Only the elements from `from` up to `to` are sure to be in their places. */
function order(db: Database, elements: Bytes[], sort: Sort): Bytes[] {
  const { by, descending, from, to } = sort;
  const weighed = weigh(db, elements, sort);
  const compare: typeof ascending = descending ? (a, b) => ascending(b, a) : ascending;
  if (by !== undefined && (from > 0 || to < elements.length))
    partialSort(weighed, compare, from, to);
  else weighed.sort(compare);
  return weighed.map(({ element }) => element);
}

function store(db: Database, destination: Bytes, elements: Bytes[]): number {
  const list = buildList(db.runtime, elements.length, (quicklist, index) =>
    quicklist.push('tail', elements[index]),
  );
  return db.store(destination, list, 'sortstore', elements.length);
}

function run({ db, runtime, server, isScript }: Client, args: Bytes[], mayStore: boolean): Reply {
  const sort = parseSort(new Options(args, 1), mayStore, server.cluster && slotOf(args[0]));
  const { gets, from, to, destination } = sort;
  const value = db.find(args[0], AS_READER);
  let elements = elementsOf(value);

  if (!sort.unsorted) {
    elements = order(db, elements, sort);
  } else if (value?.type !== 'set') {
    if (sort.descending) elements.reverse();
  } else if (destination !== undefined || isScript) {
    // A set's own order differs between servers, and what is stored or a script sees must not.
    elements = order(db, elements, { ...sort, by: undefined, alpha: true });
  }

  // Redis still holds the source as it stores the result, so over that key it makes a new header.
  if (value && destination === args[0])
    runtime.journal.set(db.header(destination), 'holdsValue', true);

  const page = elements.slice(from, to);
  const results =
    gets.length === 0
      ? page
      : page.flatMap((element) => gets.map((pattern) => follow(db, pattern, element) ?? null));
  return destination === undefined
    ? results
    : store(
        db,
        destination,
        results.map((result) => result ?? ''),
      );
}

/** The key, and the destination of the last STORE. */
function sortKeys(argv: Bytes[]): number[] {
  let indexes = [1];
  for (let index = 2; index < argv.length - 1; index++) {
    const word = keywordOf(argv[index]);
    if (word === 'store') indexes = [1, index + 1];
    index += OPTION_ARGUMENTS.get(word) ?? 0;
  }
  return indexes;
}

export const sortCommands = family('generic', {
  SORT: {
    syntax: `${SYNTAX_LINE} [STORE destination]`,
    summary: 'Sorts a list, set or sorted set, by its elements or by other keys named after them.',
    complexity: 'O(N log N) for N elements',
    arity: -2,
    flags: ['write', 'denyoom'],
    keys: sortKeys,
    run: (client, args) => run(client, args, true),
  },
  SORT_RO: {
    syntax: SYNTAX_LINE,
    summary: 'SORT without STORE, and so safe where writing is not allowed.',
    complexity: 'O(N log N) for N elements',
    arity: -2,
    flags: ['readonly'],
    // Its patterns name more keys, so Redis counts it among the commands whose keys move.
    keys: () => [1],
    run: (client, args) => run(client, args, false),
  },
});
