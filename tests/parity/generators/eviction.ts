/**
 * Any command, under a limit that comes and goes. It is either far off or far too low, since those
 * are the limits under which it is certain which keys stay, whatever each server's memory is.
 */
import type { Dice } from '../dice.ts';
import everyCommand from './every-command.ts';

const POLICY =
  'noeviction|allkeys-lru|allkeys-lfu|allkeys-lrm|allkeys-random|volatile-lru|volatile-lfu|volatile-lrm|volatile-random|volatile-ttl';

function* changeLimit(dice: Dice) {
  const change = dice.line([`CONFIG SET maxmemory 0|1gb|1gb|1 maxmemory-policy ${POLICY}`]);
  yield change;
  // Redis leaves off when a sample happens to come back empty. A random policy never does.
  const [, , , limit, setting, policy] = change;
  if (limit === '1') yield ['CONFIG', 'SET', setting, policy.replace(/-.*/, '-random')];
}

export default function* (dice: Dice) {
  // The order in which keys go is chance, so no one may listen.
  yield ['CONFIG', 'SET', 'notify-keyspace-events', ''];
  for (const command of everyCommand(dice)) {
    // Under LFU a frequency rises by chance, and a change of policy makes nonsense of both of these.
    if (/^OBJECT (FREQ|IDLETIME)/i.test(command.join(' '))) continue;
    yield command;
    if (dice.chance(0.08)) yield* changeLimit(dice);
    if (dice.chance(0.04)) yield ['INFO', 'stats'];
  }
}
