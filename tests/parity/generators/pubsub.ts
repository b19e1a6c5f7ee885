/** Subscribers under either protocol, publishers, and keyspace notifications. */
import type { Dice } from '../dice.ts';

const LINES = [
  'SUBSCRIBE|SSUBSCRIBE|UNSUBSCRIBE|SUNSUBSCRIBE news|sport|__keyspace@0__:k|__keyevent@0__:del',
  'SUBSCRIBE|UNSUBSCRIBE news|sport news|tech',
  'PSUBSCRIBE|PUNSUBSCRIBE n*|[st]*|__keys*|__keye*',
  'UNSUBSCRIBE|PUNSUBSCRIBE|SUNSUBSCRIBE|RESET|PING',
  'HELLO 2|3|3',
];

const PUBLISHER_LINES = [
  'PUBLISH|PUBLISH|SPUBLISH news|sport|tech hello|bye',
  'PUBSUB CHANNELS|SHARDCHANNELS|NUMSUB|SHARDNUMSUB news|sport|*',
  'PUBSUB NUMPAT|CHANNELS',
  'CONFIG SET notify-keyspace-events KEA|Kg|E$l|KEmnoc|A',
  'SET|RPUSH|SADD k x',
  'GET|DEL|LPOP k',
  'EXPIRE k 0|10000',
  'EVAL return(redis.call(unpack(ARGV))) 0 PUBLISH|SET news|k scripted',
];

export default function* (dice: Dice) {
  for (;;) {
    const client = dice.word('A A B C');
    yield { client, argv: dice.line(client === 'A' || dice.chance(0.3) ? PUBLISHER_LINES : LINES) };
  }
}
