import type { Bytes } from '../../bytes.ts';
import { fail, NamingError, SYNTAX } from '../../errors.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { AS_READER } from '../../server/database.ts';
import { decode, type Point } from '../../structures/geohash.ts';
import { endPlan, endPlanWith, Operand, startPlan } from '../../values/algebra.ts';
import { type Match, searchPlaces } from '../../values/places.ts';
import { SortedSetValue } from '../../values/sorted-set.ts';
import { float, integer, keywordOf, Options } from '../arguments.ts';
import { type Definition, family, FIRST_KEY } from '../command.ts';
import { partialSort } from '../keyspace/partial-sort.ts';
import { parsePoint, parseUnit, UNIT_SYNTAX } from './geo-arguments.ts';
import { distanceReply, pointReply } from './geo.ts';

/** GEOSEARCH takes its shape as options. The older GEORADIUS commands take a circle up front. */
interface Form {
  isOld: boolean;
  stores: boolean;
}

interface Extent {
  size: { radius: number } | { width: number; height: number };
  metresPerUnit: number;
}

interface Search {
  key: Bytes;
  centre?: Point;
  extent?: Extent;
  order?: 'asc' | 'desc';
  count?: number;
  any?: boolean;
  withdist?: boolean;
  withhash?: boolean;
  withcoord?: boolean;
  destination?: Bytes;
  storesDistances?: boolean;
}

function parseRadius([radiusText, unit]: Bytes[]): Extent {
  const radius = float(radiusText, 'ERR need numeric radius');
  if (radius < 0) fail('ERR radius cannot be negative');
  const metresPerUnit = parseUnit(unit);
  return { size: { radius: radius * metresPerUnit }, metresPerUnit };
}

function parseBox([widthText, heightText, unit]: Bytes[]): Extent {
  const width = float(widthText, 'ERR need numeric width');
  const height = float(heightText, 'ERR need numeric height');
  if (width < 0 || height < 0) fail('ERR height or width cannot be negative');
  const metresPerUnit = parseUnit(unit);
  return { size: { width: width * metresPerUnit, height: height * metresPerUnit }, metresPerUnit };
}

/** On a missing key any member will do, since nothing is searched. */
function centreAt(zset: SortedSetValue | undefined, member: Bytes): Point {
  return decode(
    zset ? (zset.score(member) ?? fail('ERR could not decode requested zset member')) : 0,
  );
}

/** Adds the options to what `search` has already. */
function parseSearch(
  search: Search,
  options: Options,
  { isOld, stores }: Form,
  zset: SortedSetValue | undefined,
): void {
  let from: string | undefined;
  let by: string | undefined;
  while (options.remaining > 0) {
    const word = options.keyword();
    if (word === 'withdist' || word === 'withhash' || word === 'withcoord' || word === 'any') {
      search[word] = true;
    } else if (word === 'asc' || word === 'desc') {
      search.order = word;
    } else if (word === 'count') {
      search.count = integer(options.next());
      if (search.count <= 0) fail('ERR COUNT must be > 0');
    } else if (stores && (word === 'storedist' || (word === 'store' && isOld))) {
      search.storesDistances = word === 'storedist';
      if (isOld) search.destination = options.next();
    } else if (isOld) {
      fail(SYNTAX);
    } else if ((word === 'frommember' || word === 'fromlonlat') && (from ??= word) === word) {
      search.centre =
        word === 'frommember' ? centreAt(zset, options.next()) : parsePoint(options.take(2));
    } else if ((word === 'byradius' || word === 'bybox') && (by ??= word) === word) {
      search.extent =
        word === 'byradius' ? parseRadius(options.take(2)) : parseBox(options.take(3));
    } else {
      fail(SYNTAX);
    }
  }
  if (
    search.destination !== undefined &&
    (search.withdist || search.withhash || search.withcoord)
  ) {
    const culprit = isOld ? 'STORE option in GEORADIUS' : 'GEOSEARCHSTORE';
    fail(`ERR ${culprit} is not compatible with WITHDIST, WITHHASH and WITHCOORD options`);
  }
}

function matchReply(match: Match, search: Search, metresPerUnit: number): Reply {
  const fields: Reply[] = [match.member];
  if (search.withdist) fields.push(distanceReply(match.metres, metresPerUnit));
  if (search.withhash) fields.push(Math.trunc(match.score));
  if (search.withcoord) fields.push(pointReply(match.point));
  return fields.length === 1 ? match.member : fields;
}

/** To return the nearest few, all must be found and sorted. ANY takes the first few that turn up. */
const orderOf = ({ count, any, order }: Search): Search['order'] =>
  order ?? (count && !any ? 'asc' : undefined);

function arrange(matches: Match[], search: Search): Match[] {
  const { count } = search;
  const order = orderOf(search);
  const direction = order === 'desc' ? -1 : 1;
  const compare = (a: Match, b: Match) => direction * (a.metres - b.metres);
  if (count && count < matches.length) partialSort(matches, compare, 0, count);
  else if (order) matches.sort(compare);
  return matches.slice(0, count);
}

function runSearch(
  { db, runtime }: Client,
  zset: SortedSetValue | undefined,
  search: Search,
  event: string,
): Reply {
  const { key, centre, extent, count, any, destination, storesDistances } = search;
  if (!centre)
    throw new NamingError('ERR exactly one of FROMMEMBER or FROMLONLAT can be specified for');
  if (!extent) throw new NamingError('ERR exactly one of BYRADIUS and BYBOX can be specified for');
  if (any && !count) fail('ERR the ANY argument requires COUNT argument');

  const shape = { longitude: centre.longitude, latitude: centre.latitude, ...extent.size };
  const inputs = [new Operand(runtime, key, 0, zset)];
  startPlan(runtime, 'geo', inputs, { limit: count, order: orderOf(search), any });
  const matches = zset
    ? arrange(searchPlaces(runtime, zset, shape, any ? count : Infinity), search)
    : [];
  for (const { member } of matches) runtime.tracer?.remark(inputs, { kind: 'plan.output', member });
  if (destination === undefined) {
    endPlan(runtime, { size: matches.length });
    return matches.map((match) => matchReply(match, search, extent.metresPerUnit));
  }

  const result = SortedSetValue.forResult(runtime, !storesDistances);
  for (const { member, score, metres } of matches)
    result.insert(member, storesDistances ? metres / extent.metresPerUnit : score);
  result.settle();
  endPlanWith(runtime, result, destination);
  return db.store(destination, result, event, result.size);
}

function geoSearch(client: Client, args: Bytes[], destination?: Bytes): Reply {
  const zset = client.db.get(args[0], 'zset', AS_READER);
  const search: Search = { key: args[0], destination };
  parseSearch(
    search,
    new Options(args, 1),
    { isOld: false, stores: destination !== undefined },
    zset,
  );
  return runSearch(client, zset, search, 'geosearchstore');
}

const UNITS = `<${UNIT_SYNTAX}>`;
const ORDER = '[ASC | DESC] [COUNT count [ANY]]';
const DETAILS = '[WITHCOORD] [WITHDIST] [WITHHASH]';
const SHAPE = `<FROMMEMBER member | FROMLONLAT longitude latitude> <BYRADIUS radius ${UNITS} | BYBOX width height ${UNITS}>`;
const SEARCH_COST = 'O(log N + M) for M of N places in the cells that cover the shape';

/** The source, and the destination that the last STORE or STOREDIST names. */
function radiusKeys(argv: Bytes[]): number[] {
  const keys = [1];
  for (let index = 5; index < argv.length - 1; index++) {
    if (/^store(dist)?$/.test(keywordOf(argv[index]))) keys[1] = ++index;
  }
  return keys;
}

function radiusCommand(around: 'point' | 'member', stores: boolean): Definition {
  const isByMember = around === 'member';
  return {
    syntax: `key ${isByMember ? 'member' : 'longitude latitude'} radius ${UNITS} ${DETAILS} ${ORDER}${stores ? ' [STORE key | STOREDIST key]' : ''}`,
    summary: `Finds the places within a distance of a ${around}${stores ? ', and can store them' : ''}. GEOSEARCH is the newer form.`,
    complexity: SEARCH_COST,
    arity: isByMember ? -5 : -6,
    flags: stores ? ['write', 'denyoom'] : ['readonly'],
    keys: stores ? radiusKeys : FIRST_KEY,
    run(client, args) {
      const zset = client.db.get(args[0], 'zset', AS_READER);
      const options = new Options(args, 1);
      const centre = isByMember ? centreAt(zset, options.next()) : parsePoint(options.take(2));
      const radius = options.take(2);
      // With no member to stand on, Redis never reads the radius.
      const search = {
        key: args[0],
        centre,
        extent: parseRadius(isByMember && !zset ? ['0', 'm'] : radius),
      };
      parseSearch(search, options, { isOld: true, stores }, zset);
      return runSearch(client, zset, search, 'georadiusstore');
    },
  };
}

export const geoSearchCommands = family('geo', {
  GEOSEARCH: {
    syntax: `key ${SHAPE} ${ORDER} ${DETAILS}`,
    summary: 'Finds the places inside a circle or a box.',
    complexity: SEARCH_COST,
    arity: -7,
    flags: ['readonly'],
    keys: FIRST_KEY,
    run: (client, args) => geoSearch(client, args),
  },
  GEOSEARCHSTORE: {
    syntax: `destination source ${SHAPE} ${ORDER} [STOREDIST]`,
    summary: 'Stores the places inside a circle or a box, scored by position or by distance.',
    complexity: SEARCH_COST,
    arity: -8,
    flags: ['write', 'denyoom'],
    keys: { first: 1, last: 2, step: 1 },
    run: (client, [destination, ...args]) => geoSearch(client, args, destination),
  },
  GEORADIUS: radiusCommand('point', true),
  GEORADIUS_RO: radiusCommand('point', false),
  GEORADIUSBYMEMBER: radiusCommand('member', true),
  GEORADIUSBYMEMBER_RO: radiusCommand('member', false),
});
