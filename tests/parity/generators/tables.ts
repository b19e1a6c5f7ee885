/** Sets, hashes and sorted sets of up to a few hundred members, grown and cut in bulk, to compare their tables. */
import type { Dice } from '../dice.ts';

const ADDING = {
  s: (member: string) => [member],
  h: (member: string) => [member, 'v'],
  z: (member: string) => [member.slice(1), member],
};
const VERBS = {
  s: { add: 'SADD', remove: 'SREM', read: 'SMISMEMBER' },
  h: { add: 'HSET', remove: 'HDEL', read: 'HMGET' },
  z: { add: 'ZADD', remove: 'ZREM', read: 'ZMSCORE' },
};

export default function* (dice: Dice) {
  const type = dice.pick(['s', 'h', 'z'] as const);
  const verbs = VERBS[type];
  const reach = dice.pick([20, 150, 600]);
  const members = (first: number, last: number) =>
    Array.from({ length: last - first + 1 }, (_, index) => `m${first + index}`);
  const some = () => {
    const names = members(dice.below(reach / 5), dice.between(reach / 5, reach));
    // One long member ends a compact encoding wherever it stands.
    if (dice.chance(0.3)) names[dice.pick([0, dice.below(names.length)])] = `m${'0'.repeat(70)}`;
    return names;
  };
  const fields = (names: string[]) => ['FIELDS', String(names.length), ...names];
  const others = {
    s: () => dice.line(['SUNIONSTORE|SINTERSTORE|SDIFFSTORE a|b a|b a|b']),
    h: () => [
      ...dice.line(['HGETDEL a|b', 'HEXPIREAT a|b 1|4102444800', 'HPERSIST a|b']),
      ...fields(some()),
    ],
    z: () =>
      dice.line([
        'ZUNIONSTORE|ZINTERSTORE|ZDIFFSTORE a|b 2 a|b a|b',
        'ZDIFFSTORE a|b 6 a b none none none none',
        `ZREMRANGEBYRANK|ZREMRANGEBYSCORE a|b ${dice.below(30)} ${reach}`,
        `ZPOPMIN|ZPOPMAX a|b ${dice.below(reach)}`,
        'ZRANGESTORE a|b a|b 0 -1',
        `ZRANGESTORE a|b a|b 0 ${reach} BYSCORE`,
      ]),
  };

  for (let round = 0; round < 6; round++) {
    const key = dice.word('a b');
    yield [verbs.add, key, ...some().flatMap(ADDING[type])];
    if (dice.chance(0.5)) yield [verbs.read, key, ...members(1, 6 * reach)];
    if (dice.chance(0.4)) yield [verbs.remove, key, ...some()];
    else if (dice.chance(0.8)) yield others[type]();
    else yield ['COPY', key, dice.word('a b'), 'REPLACE'];
  }
}
