import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import { double, NULL_ARRAY, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { decode, distance, encode, type Point, toBase32 } from '../../structures/geohash.ts';
import { Options } from '../arguments.ts';
import { family, FIRST_KEY } from '../command.ts';
import { parsePoint, parseUnit, UNIT_SYNTAX } from './geo-arguments.ts';
import { addMembers, type Scored } from './sorted-sets.ts';

export const pointReply = ({ longitude, latitude }: Point): Reply => [
  double(longitude),
  double(latitude),
];

export const distanceReply = (metres: number, metresPerUnit: number): Reply =>
  (metres / metresPerUnit).toFixed(4);

function scoresOf({ db, runtime }: Client, [key, ...members]: Bytes[]): (number | undefined)[] {
  const zset = db.get(key, 'zset');
  return members.map((member) => {
    if (zset) runtime.tracer?.report(zset, { kind: 'geo.member', member });
    return zset?.score(member);
  });
}

export const geoCommands = family('geo', {
  GEOADD: {
    syntax: 'key [NX | XX] [CH] longitude latitude member [longitude latitude member ...]',
    summary: 'Adds places to a sorted set, each with its geohash as its score.',
    complexity: 'O(log N) for each place',
    arity: -5,
    flags: ['write', 'denyoom'],
    keys: FIRST_KEY,
    run(client, args) {
      const options = new Options(args, 1);
      const flags = options.flags(['nx', 'xx', 'ch']);
      if (options.remaining === 0 || options.remaining % 3 !== 0 || (flags.nx && flags.xx))
        fail(SYNTAX);

      const entries: Scored[] = [];
      while (options.remaining > 0) {
        entries.push([encode(parsePoint(options.take(2))), options.next()]);
      }
      const reply = addMembers(client, args[0], entries, flags, true);
      const {
        db,
        runtime: { tracer },
      } = client;
      const zset = tracer && db.keys.peek(args[0])?.value;
      for (const [score, member] of zset ? entries : [])
        tracer!.report(zset!, { kind: 'geo.encode', member, score });
      return reply;
    },
  },
  GEOPOS: {
    syntax: 'key [member [member ...]]',
    summary: 'Turns members’ scores back into longitude and latitude.',
    complexity: 'O(1) for each member',
    arity: -2,
    flags: ['readonly'],
    keys: FIRST_KEY,
    run: (client, args) =>
      scoresOf(client, args).map((score) =>
        score === undefined ? NULL_ARRAY : pointReply(decode(score)),
      ),
  },
  GEOHASH: {
    syntax: 'key [member [member ...]]',
    summary: 'Gives members’ positions as standard geohash text.',
    complexity: 'O(1) for each member',
    arity: -2,
    flags: ['readonly'],
    keys: FIRST_KEY,
    run: (client, args) =>
      scoresOf(client, args).map((score) => (score === undefined ? null : toBase32(score))),
  },
  GEODIST: {
    syntax: `key member1 member2 [${UNIT_SYNTAX}]`,
    summary: 'Measures the distance between two places, over a round Earth.',
    complexity: 'O(1)',
    arity: -4,
    flags: ['readonly'],
    keys: FIRST_KEY,
    run(client, args) {
      if (args.length > 4) fail(SYNTAX);
      const metresPerUnit = parseUnit(args[3] ?? 'm');
      const [from, to] = scoresOf(client, args.slice(0, 3));
      if (from === undefined || to === undefined) return null;
      return distanceReply(distance(decode(from), decode(to)), metresPerUnit);
    },
  },
});
