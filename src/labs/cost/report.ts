/** What the scenario's lines cost, and what each of its programs would. */
import { type Bytes, toText } from '../../engine/bytes.ts';
import { totalMemory } from '../../engine/memory/total.ts';
import { formatReply } from '../../engine/protocol/cli-format.ts';
import { encodeReply } from '../../engine/protocol/resp-encode.ts';
import { type Cost, totalCost } from '../../scenario/cost.ts';
import { rebind } from '../../scenario/editing.ts';
import type { LineRecord } from '../../scenario/line-record.ts';
import type { Problem } from '../../scenario/problems.ts';
import { Timeline } from '../../scenario/timeline.ts';
import { JUDGE, lineFor } from '../race/schedules.ts';
import { runTrial } from '../trial.ts';

/** One way to do the job: a program that has not begun, run from the present state and taken back. */
export interface Approach {
  name: string;
  cost: Cost;
  /** The change in MEMORY USAGE, over all keys. */
  memory: number;
  result?: string;
  problem?: Problem;
}

export interface CostReport {
  approaches: Approach[];
  lines: { line: number; source: string; cost: Cost }[];
  earlier: number;
  total: Cost;
  /** The start of the last line's first command and of its reply, as they travel. */
  wire?: { sent: Bytes; received?: Bytes };
  roundTrip: number;
  size?: number;
  sizes: number[];
}

export interface GrowthPoint {
  size: number;
  approaches: Approach[];
}

const LINES_LISTED = 12;
const WIRE_BYTES = 400;
/** In milliseconds: two machines in one data centre. */
const USUAL_ROUND_TRIP = 0.5;
const MOST_SIZES = 6;
const LARGEST_SIZE = 200_000;

async function compare(timeline: Timeline): Promise<Approach[]> {
  const names = timeline.runner.actors
    .filter(
      ({ name, program }) =>
        name !== JUDGE && program?.progress.state === 'ready' && program.replies.length === 0,
    )
    .map(({ name }) => name);
  const before = names.length > 0 ? totalMemory(timeline.runner.server) : 0;

  const approaches: Approach[] = [];
  for (const name of names) {
    const approach = await timeline.whatIf(async (recorder): Promise<Approach> => {
      const { cost, records } = await runTrial(recorder, lineFor('@finish', { name }));
      const [{ progress, problem }] = records;
      const returned = progress?.state === 'done' ? progress.result : null;
      const result =
        returned === null ? undefined : formatReply(returned, { readable: true }).slice(0, 60);
      return { name, cost, memory: totalMemory(recorder.runner.server) - before, result, problem };
    });
    approaches.push(approach);
  }
  return approaches;
}

function wireOf({ messages }: LineRecord, protocol: 2 | 3): CostReport['wire'] {
  const [request, answer] = messages;
  if (!request || !('argv' in request)) return undefined;
  const received = answer && 'reply' in answer ? encodeReply(answer.reply, protocol) : undefined;
  return {
    sent: encodeReply(request.argv, 2).slice(0, WIRE_BYTES),
    received: received?.slice(0, WIRE_BYTES),
  };
}

function numbersNamed({ runner }: Timeline, name: string): number[] {
  const words = toText(runner.names.get(name) ?? '').split(' ');
  return words.filter((word) => /^\d+(\.\d+)?$/.test(word)).map(Number);
}

const sizesOf = (timeline: Timeline): number[] =>
  numbersNamed(timeline, 'sizes')
    .filter((size) => size >= 1 && size <= LARGEST_SIZE)
    .slice(0, MOST_SIZES);

export async function reportCost(timeline: Timeline, _request: undefined): Promise<CostReport> {
  const { records, count, partial, runner } = timeline;
  const sending = [...records.slice(0, count), ...(partial ? [partial] : [])].filter(
    ({ cost }) => cost.commands > 0,
  );
  const last = sending.at(-1);
  return {
    lines: sending.slice(-LINES_LISTED).map(({ statement: { line, source }, cost }) => ({
      line,
      source: source.split('\n', 1)[0].slice(0, 80),
      cost,
    })),
    earlier: Math.max(sending.length - LINES_LISTED, 0),
    total: totalCost(sending.map(({ cost }) => cost)),
    wire: last && wireOf(last, runner.actor.client.protocol),
    roundTrip: numbersNamed(timeline, 'rtt').at(0) ?? USUAL_ROUND_TRIP,
    size: numbersNamed(timeline, 'size').at(0),
    sizes: sizesOf(timeline),
    approaches: await compare(timeline),
  };
}

let lastGrowth: { text: string; points: GrowthPoint[] } | undefined;

/** The whole scenario again on a server of its own, for each number in `@set sizes` as `@set size`. */
export async function reportGrowth(
  timeline: Timeline,
  _request: undefined,
): Promise<GrowthPoint[]> {
  const inForce = timeline.records.slice(0, timeline.count).map(({ statement }) => statement);
  // Neither the present size nor the network has any part in it.
  const lines = inForce.filter(({ action }) => action.kind !== 'set' || action.name !== 'rtt');
  const textFor = (size: number) =>
    rebind(
      { text: lines.map(({ source }) => source).join('\n'), position: {} },
      'size',
      String(size),
    ).text;
  if (lastGrowth?.text === textFor(0)) return lastGrowth.points;

  const points: GrowthPoint[] = [];
  for (const size of sizesOf(timeline)) {
    const other = new Timeline();
    await other.follow(textFor(size));
    points.push({ size, approaches: await compare(other) });
  }
  lastGrowth = { text: textFor(0), points };
  return points;
}
