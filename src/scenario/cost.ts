/** What commands cost, counted as they run. Only the time on the network is a model. */
import type { Bytes } from '../engine/bytes.ts';
import type { Protocol, Reply } from '../engine/protocol/reply.ts';
import { encodedLength } from '../engine/protocol/resp-encode.ts';

export interface Cost {
  commands: number;
  roundTrips: number;
  /** As RESP, without the headers of TCP. */
  bytesSent: number;
  bytesReceived: number;
  /** Steps in the server: hops, probes, comparisons, entries read and written, and ten Lua instructions. */
  work: number;
  /** The command that kept every other client waiting longest. */
  longest: { name: string; work: number };
  /** Whether a line was too long to count to its end, and so only `commands` is whole. */
  isPartial: boolean;
}

export const noCost = (): Cost => ({
  commands: 0,
  roundTrips: 0,
  bytesSent: 0,
  bytesReceived: 0,
  work: 0,
  longest: { name: '', work: 0 },
  isPartial: false,
});

export function countRequest(cost: Cost, argv: Bytes[], joinsTrip: boolean): void {
  if (!joinsTrip) cost.roundTrips += 1;
  cost.bytesSent += encodedLength(argv, 2);
}

export function countReply(cost: Cost, reply: Reply, protocol: Protocol): void {
  cost.bytesReceived += encodedLength(reply, protocol);
}

export function countWork(cost: Cost, argv: Bytes[], work: number): void {
  cost.work += work;
  if (work > cost.longest.work) cost.longest = { name: argv[0].toUpperCase(), work };
}

export function totalCost(costs: Cost[]): Cost {
  const total = noCost();
  for (const cost of costs) {
    for (const figure of ['commands', 'roundTrips', 'bytesSent', 'bytesReceived', 'work'] as const)
      total[figure] += cost[figure];
    if (cost.longest.work > total.longest.work) total.longest = cost.longest;
    total.isPartial ||= cost.isPartial;
  }
  return total;
}

/** A gigabit link. */
const BYTES_PER_MILLISECOND = 125_000;

/** A model: each round trip waits for the network, and each byte takes its turn on the wire. */
export const networkMilliseconds = (cost: Cost, roundTripMilliseconds: number): number =>
  cost.roundTrips * roundTripMilliseconds +
  (cost.bytesSent + cost.bytesReceived) / BYTES_PER_MILLISECOND;
