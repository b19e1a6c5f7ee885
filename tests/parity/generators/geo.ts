/** Places that crowd round one spot, which may be by a pole or the date line, and searches at that scale. */
import type { Dice } from '../dice.ts';
import { mixture } from '../mixture.ts';
import { float, key } from '../vocabulary.ts';

const LATITUDE_LIMIT = 85.05112878;

export default function* (dice: Dice) {
  const degrees = dice.pick([0.0001, 0.01, 1, 20, 180]);
  const coordinate = (limit: number) => {
    const centre = dice.pick([0, limit, -limit, (2 * dice.fraction() - 1) * limit]);
    return () => {
      if (dice.chance(0.005)) return dice.word('inf -181 1e30 86');
      const drawn = centre + (2 * dice.fraction() - 1) * degrees;
      return String(Math.min(Math.max(drawn, -limit), limit));
    };
  };
  const [longitude, latitude] = [coordinate(180), coordinate(LATITUDE_LIMIT)];
  const member = () => `p${dice.below(30)}`;
  // A degree is about 111 km, and the unit may be anything from a foot to a mile.
  const length = () =>
    dice.chance(0.05)
      ? dice.word('0 -1 inf 1e30')
      : String(dice.fraction() * degrees * dice.pick([111, 300, 111_000]));
  const place = () => (dice.chance(0.97) ? key(dice, 'geo') : 'string1');
  const makers = {
    longitude,
    latitude,
    member,
    member1: member,
    member2: member,
    radius: length,
    width: length,
    height: length,
    count: () => String(dice.between(0, 12)),
    key: place,
    source: place,
    destination: () => 'found',
  };

  yield ['SET', 'string1', 'x'];
  for (const line of mixture(dice, [/^GEOADD/, /^GEO/, /^GEO/, /^GEOSEARCH/], makers)) {
    // Stored distances differ in their last digits, so no later command may build on them.
    if (!Array.isArray(line)) yield line;
    else
      yield line.map((word, index) =>
        line[0].startsWith('GEORADIUS') && /^store/i.test(line[index - 1]) ? 'found' : word,
      );
    // Any sorted set can be read as places.
    if (dice.chance(0.02)) yield ['ZADD', key(dice, 'geo'), float(dice), member()];
    if (dice.chance(0.1)) yield ['ZRANGE', 'found', '0', '-1', 'WITHSCORES'];
  }
}
