import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { decode, type Point } from '../../structures/geohash.ts';
import { type Match, searchPlaces } from '../../values/places.ts';
import type { SortedSetValue } from '../../values/sorted-set.ts';
import { float, integer, Options } from '../arguments.ts';
import { family, FIRST_KEY } from '../command.ts';
import { parsePoint, parseUnit } from './geo-arguments.ts';
import { pointReply } from './geo.ts';

interface Extent {
  size: { radius: number } | { width: number; height: number };
  metresPerUnit: number;
}

interface Search {
  centre?: Point;
  extent?: Extent;
  order?: 'asc' | 'desc';
  count?: number;
  any?: boolean;
  withdist?: boolean;
  withhash?: boolean;
  withcoord?: boolean;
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

function parseSearch(options: Options, zset: SortedSetValue | undefined): Search {
  const search: Search = {};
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
  return search;
}

function matchReply(match: Match, search: Search, metresPerUnit: number): Reply {
  const fields: Reply[] = [match.member];
  if (search.withdist) fields.push((match.metres / metresPerUnit).toFixed(4));
  if (search.withhash) fields.push(Math.trunc(match.score));
  if (search.withcoord) fields.push(pointReply(match.point));
  return fields.length === 1 ? match.member : fields;
}

function geoSearch({ db, runtime }: Client, args: Bytes[]): Reply {
  const zset = db.get(args[0], 'zset');
  const search = parseSearch(new Options(args, 1), zset);
  const { centre, extent, count, any } = search;
  if (!centre) fail('ERR exactly one of FROMMEMBER or FROMLONLAT can be specified for GEOSEARCH');
  if (!extent) fail('ERR exactly one of BYRADIUS and BYBOX can be specified for GEOSEARCH');
  if (any && !count) fail('ERR the ANY argument requires COUNT argument');
  if (!zset) return [];

  const matches = searchPlaces(
    runtime,
    zset,
    { ...centre, ...extent.size },
    any ? count : Infinity,
  );
  // To return the nearest few, all must be found and sorted.
  const order = search.order ?? (count && !any ? 'asc' : undefined);
  if (order) matches.sort((a, b) => (order === 'asc' ? a.metres - b.metres : b.metres - a.metres));
  return matches.slice(0, count).map((match) => matchReply(match, search, extent.metresPerUnit));
}

export const geoSearchCommands = family('geo', {
  GEOSEARCH: {
    syntax:
      'key <FROMMEMBER member | FROMLONLAT longitude latitude> <BYRADIUS radius <M | KM | FT | MI> | BYBOX width height <M | KM | FT | MI>> [ASC | DESC] [COUNT count [ANY]] [WITHCOORD] [WITHDIST] [WITHHASH]',
    summary: 'Finds the places inside a circle or a box.',
    complexity: 'O(log N + M) for M of N places in the cells that cover the shape',
    arity: -7,
    flags: ['readonly'],
    keys: FIRST_KEY,
    run: geoSearch,
  },
});
