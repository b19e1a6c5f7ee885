import { toText } from '../../engine/bytes.ts';
import { formatReply } from '../../engine/protocol/cli-format.ts';
import { errorText } from '../../engine/protocol/reply.ts';
import type { LineRecord } from '../../scenario/line-record.ts';
import type { Progress } from '../../scenario/programs.ts';
import type { Runner } from '../../scenario/runner.ts';
import type { Timeline } from '../../scenario/timeline.ts';
import { summariseLine } from '../../scenario/words.ts';
import {
  BOUNDS,
  findBreakingSchedule,
  type Finding,
  JUDGE,
  judge,
  type Mishaps,
  type Verdict,
} from './schedules.ts';
import { type Unacknowledged, unacknowledgedIn } from './unacknowledged.ts';

/** A row of the sequence diagram. A command and a reply that came at once share one. */
export type Event = { line: number } & (
  | {
      kind: 'exchange';
      client: string;
      sent?: string;
      reply?: string;
      isError?: boolean;
      joinsTrip?: boolean;
    }
  | { kind: 'crash'; client: string }
  | { kind: 'wait'; milliseconds: number; expiries: number }
  | { kind: 'folded'; client: string; commands: number }
);

export interface Lane {
  name: string;
  /** Absent for a client without a program. */
  state?: Progress['state'];
  next?: string;
}

export interface RaceReport {
  lanes: Lane[];
  events: Event[];
  earlier: number;
  /** The line after which the schedule begins. */
  startLine: number;
  /** Whether no program can move, so that the verdict is final. */
  isOver: boolean;
  verdict?: Verdict;
  /** The first few. */
  unacknowledged: Unacknowledged[];
  mishaps: Mishaps;
  bounds: typeof BOUNDS;
}

const EVENTS_SHOWN = 60;
const REPLY_LENGTH = 80;

/** `@set crashes 1` and `@set pause 31s` say what a search may do to the clients. */
function mishapsOf({ names }: Runner): Mishaps {
  const pause = toText(names.get('pause') ?? '');
  return {
    crash: names.get('crashes') === '1',
    pause: /^[1-9]\d*(ms|s|m|h|d)$/.test(pause) ? pause : undefined,
  };
}

function eventsOf({
  statement: { action, line },
  messages,
  cost,
  client,
  expiries,
}: LineRecord): Event[] {
  const events: Event[] = [];
  if (action.kind === 'crash') events.push({ kind: 'crash', line, client });
  if (action.kind === 'wait')
    events.push({ kind: 'wait', line, milliseconds: action.milliseconds, expiries });

  for (const message of messages) {
    const last = events.at(-1);
    if ('argv' in message) {
      events.push({
        kind: 'exchange',
        line,
        client: message.client,
        sent: summariseLine(message.argv),
        joinsTrip: message.joinsTrip,
      });
      continue;
    }
    const reply = formatReply(message.reply, { readable: true })
      .replace(/\s+/g, ' ')
      .slice(0, REPLY_LENGTH);
    const answer = { reply, isError: errorText(message.reply) !== undefined };
    if (last?.kind === 'exchange' && last.client === message.client && last.reply === undefined)
      Object.assign(last, answer);
    else events.push({ kind: 'exchange', line, client: message.client, ...answer });
  }
  const unlisted = cost.commands - messages.filter((message) => 'argv' in message).length;
  return unlisted > 0 ? [...events, { kind: 'folded', line, client, commands: unlisted }] : events;
}

export async function reportRace(timeline: Timeline, _request: undefined): Promise<RaceReport> {
  const { runner, records, count } = timeline;
  const inForce = records.slice(0, count);
  // What comes before the last program is the set-up, and the pin that follows it is no move either.
  const lastProgram = inForce.findLastIndex(({ statement }) => statement.action.kind === 'program');
  const start =
    lastProgram +
    1 +
    inForce.slice(lastProgram + 1).findIndex((record) => eventsOf(record).length > 0);
  const hasMoves = start > lastProgram;
  const events = hasMoves
    ? inForce.slice(Math.max(start, count - EVENTS_SHOWN)).flatMap(eventsOf)
    : [];

  const actors = runner.actors.filter(
    ({ name, program }) =>
      (program && name !== JUDGE) ||
      events.some((event) => 'client' in event && event.client === name),
  );
  return {
    lanes: actors.map(({ name, program }) => ({
      name,
      state: program?.progress.state,
      next:
        program && 'next' in program.progress ? summariseLine(program.progress.next) : undefined,
    })),
    events: events.slice(-EVENTS_SHOWN),
    earlier: Math.max(events.length - EVENTS_SHOWN, 0),
    startLine: inForce[(hasMoves ? start : count) - 1]?.statement.line ?? 0,
    isOver: actors.every(({ program }) => program?.progress.state !== 'ready'),
    unacknowledged: unacknowledgedIn(inForce, runner),
    verdict: await timeline.whatIf(judge),
    mishaps: mishapsOf(runner),
    bounds: BOUNDS,
  };
}

/** From the present position on. */
export const searchRace = (timeline: Timeline, _request: undefined): Promise<Finding> =>
  timeline.whatIf((recorder) => findBreakingSchedule(recorder, mishapsOf(recorder.runner)));
