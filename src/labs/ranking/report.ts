/** A day's ranking, read with the commands that an application would send for it. */
import { type Bytes, compareBytes } from '../../engine/bytes.ts';
import { formatReply } from '../../engine/protocol/cli-format.ts';
import { itemsOf, type Reply, twoByTwo } from '../../engine/protocol/reply.ts';
import type { Server } from '../../engine/server/server.ts';
import type { LineRecord } from '../../scenario/line-record.ts';
import type { Runner } from '../../scenario/runner.ts';
import type { Timeline } from '../../scenario/timeline.ts';
import { summariseLine } from '../../scenario/words.ts';
import { DAILY_KEY, keyOf, PAGE_SIZE, type Source, SOURCES } from './keys.ts';

export interface Ranked {
  member: Bytes;
  name?: Bytes;
  /** Counted from 1. */
  rank: number;
  score: number;
}

export interface Leader extends Ranked {
  parts: Record<Source, number>;
  /** How many places it rose in the last line that sent commands. Absent if it was not among the leaders. */
  rise?: number;
}

export interface Standing {
  day: Bytes;
  leaders: Leader[];
  page: {
    number: number;
    pages: number;
    rows: Ranked[];
    exchanges: { line: string; reply: string }[];
  };
}

export interface RankingReport {
  settings: { weights: Partial<Record<Source, number>>; log1p?: boolean };
  days: { day: Bytes; ttl?: number }[];
  standing?: Standing;
  /** The last line that added to scores, and the first few of its writes. */
  batch?: { line: number; commands: number; roundTrips: number; writes: string[] };
  /** How long until the stream goes on, in milliseconds. Absent once it has ended. */
  nextBatchIn?: number;
}

const LEADERS = 10;
const WRITES_SHOWN = 2;

const rankingAt = ({ databases }: Server, key: Bytes) => {
  const value = databases[0].keys.peek(key)?.value;
  return value?.type === 'zset' && !databases[0].deadlines.hasPassed(key) ? value : undefined;
};

function daysOf({ server }: Runner): RankingReport['days'] {
  const [db] = server.databases;
  const days: RankingReport['days'] = [];
  db.keys.each(({ key }) => {
    const day = DAILY_KEY.exec(key)?.[1];
    if (!day || !rankingAt(server, key)) return;
    const deadline = db.deadlines.get(key);
    days.push({
      day,
      ttl: deadline === undefined ? undefined : Number(deadline) - server.runtime.now,
    });
  });
  return days.sort((a, b) => compareBytes(a.day, b.day));
}

/** Steps back along the journal to before a line, and only looks. */
function leadersBefore(
  { records, runner: { server } }: Timeline,
  index: number,
  key: Bytes,
): Bytes[] {
  const { journal } = server.runtime;
  const present = journal.position;
  const members: Bytes[] = [];
  if (index < 1 || !journal.reaches(records[index - 1].position)) return members;
  journal.moveTo(records[index - 1].position);
  rankingAt(server, key)?.each((member) => members.push(member) < LEADERS, true);
  journal.moveTo(present);
  return members;
}

const scoreOf = (reply: Reply | undefined): number =>
  reply && typeof reply === 'object' && 'value' in reply ? reply.value : 0;

function readStanding({ server, names, tables }: Runner, day: Bytes, before: Bytes[]): Standing {
  let latest: Reply = null;
  const client = server.connect((reply) => (latest = reply));
  function ask(argv: Bytes[]): Reply {
    server.execute(client, argv);
    return latest;
  }
  const key = keyOf('all', day);
  const range = (start: number, size: number) => [
    'ZREVRANGE',
    key,
    `${start}`,
    `${start + size - 1}`,
    'WITHSCORES',
  ];
  const rowsOf = (reply: Reply, start: number): Ranked[] =>
    twoByTwo(itemsOf(reply)!).map(([member, score], offset) => ({
      member: member as Bytes,
      name: tables.get('products')?.find(({ id }) => id === member)?.name,
      rank: start + offset + 1,
      score: scoreOf(score),
    }));

  const leaders = rowsOf(ask(range(0, LEADERS)), 0).map((row): Leader => {
    const [view, like, order] = SOURCES.map((source) =>
      scoreOf(ask(['ZSCORE', keyOf(source, day), row.member])),
    );
    const formerRank = before.indexOf(row.member) + 1;
    return {
      ...row,
      parts: { view, like, order },
      rise: formerRank > 0 ? formerRank - row.rank : undefined,
    };
  });

  const exchanges: Standing['page']['exchanges'] = [];
  function askAloud(argv: Bytes[]): Reply {
    const reply = ask(argv);
    exchanges.push({
      line: summariseLine(argv),
      reply: formatReply(reply, { readable: true })
        .replace(/\s+/g, ' ')
        .replaceAll(') "', ')\u00a0"')
        .trim(),
    });
    return reply;
  }
  const pages = Math.ceil(Number(askAloud(['ZCARD', key])) / PAGE_SIZE);
  const number = Math.min(Math.max(Math.trunc(Number(names.get('page'))) || 1, 1), pages);
  const start = (number - 1) * PAGE_SIZE;
  const rows = rowsOf(askAloud(range(start, PAGE_SIZE)), start);
  askAloud(['ZREVRANK', key, rows[0].member]);
  return { day, leaders, page: { number, pages, rows, exchanges } };
}

const writesOf = ({ messages }: LineRecord): string[] =>
  messages.flatMap((message) =>
    'argv' in message && /^zincrby$/i.test(message.argv[0]) ? summariseLine(message.argv) : [],
  );

function settingsOf({ names }: Runner): RankingReport['settings'] {
  const weights = SOURCES.map((source) => [source, Number(names.get(`${source}_weight`))] as const);
  return {
    weights: Object.fromEntries(weights.filter(([, weight]) => Number.isFinite(weight))),
    log1p: names.has('log1p') ? names.get('log1p') === '1' : undefined,
  };
}

export async function reportRanking(
  timeline: Timeline,
  _request: undefined,
): Promise<RankingReport> {
  const { runner, records, count } = timeline;
  const days = daysOf(runner);
  const day = (days.find((each) => each.day === runner.names.get('day')) ?? days.at(-1))?.day;
  const index = records.slice(0, count).findLastIndex((record) => writesOf(record).length > 0);
  const record = records[index] as LineRecord | undefined;
  const before = day === undefined ? [] : leadersBefore(timeline, index, keyOf('all', day));
  const wakesAt = runner.server.blocking.nextDeadline;

  return {
    settings: settingsOf(runner),
    days,
    batch: record && {
      line: record.statement.line,
      commands: record.cost.commands,
      roundTrips: record.cost.roundTrips,
      writes: writesOf(record).slice(0, WRITES_SHOWN),
    },
    nextBatchIn: wakesAt < Infinity ? wakesAt - runner.server.runtime.now : undefined,
    standing:
      day === undefined
        ? undefined
        : await timeline.whatIf(async () => readStanding(runner, day, before)),
  };
}
