/** Takes the engine through a transcript of real Redis, and finds the first step that differs. */
import type { Bytes } from '../../src/engine/bytes.ts';
import { Server } from '../../src/engine/server/server.ts';
import { inFixedOrder } from './exceptions.ts';
import { exact, type Judge } from './judges.ts';
import { Referee } from './referee.ts';
import { Stage } from './stage.ts';
import type { Deliveries, Step, Transcript } from './trial.ts';
import { readFrames } from './wire.ts';

export interface Difference {
  /** Which of the transcript's exchanges. */
  index: number;
  client: string;
  ours: Bytes;
  real: Bytes;
  /** Whether a deadline was so near that Redis's clock may have passed it at another step. */
  isRaced: boolean;
  /** Whether it is in the memory of a skip list, whose towers Redis draws afresh in each run. */
  restsOnTowers?: boolean;
}

type Sent = { raw: Bytes; judge: Judge };

const joined = (sent: Sent[]): Bytes => sent.map(({ raw }) => raw).join('');

function agree(sent: Sent[], real: Bytes, leavesAll: boolean): boolean {
  if (joined(sent) === real) return true;
  const ours = readFrames(joined(sent));
  const theirs = readFrames(real);
  if (sent.length !== theirs.length) return false;
  const isExcused = ({ raw, judge }: Sent, index: number) =>
    raw === theirs[index].raw || judge(ours[index], theirs[index]);
  return sent.every(isExcused) || inFixedOrder(ours, leavesAll) === inFixedOrder(theirs, leavesAll);
}

const nextDeadline = ({ blocking, databases }: Server): number =>
  databases.reduce(
    (earliest, db) => Math.min(earliest, db.deadlines.earliest, db.expiringHashes.earliest),
    blocking.nextDeadline,
  );

const weighsSkipList = ({ databases }: Server, step: Step): boolean =>
  'argv' in step &&
  /^memory$/i.test(step.argv[0]) &&
  databases.some((db) => db.keys.peek(step.argv[2] ?? '')?.value.encoding === 'skiplist');

export async function replay({
  start,
  lag,
  exchanges,
}: Transcript): Promise<Difference | undefined> {
  const server = new Server();
  let sent: Record<string, Sent[]> = {};
  let real: Deliveries = {};
  const stage = new Stage(server, (name, raw) => {
    // A message that is pushed to a client is no command's reply.
    const judge = raw.startsWith('>') ? exact : referee.judge;
    (sent[name] ??= []).push({ raw, judge });
  });
  server.runtime.now = start;
  const referee: Referee = new Referee(server, lag, (client) => {
    const name = stage.nameOf(client);
    const frames = readFrames(real[name] ?? '').slice(sent[name]?.length);
    return frames.find(({ mark }) => mark !== '>');
  });

  let isRaced = false;
  for (const [index, { step, deliveries }] of exchanges.entries()) {
    sent = {};
    real = deliveries;
    referee.judge = exact;
    referee.leavesAll = false;
    isRaced ||= nextDeadline(server) <= server.runtime.now + lag + ('wait' in step ? step.wait : 0);
    try {
      const loading = stage.prepare(step);
      if (loading) await loading;
      stage.take(step);
    } catch (thrown) {
      const ours = String((thrown as Error).stack);
      return { index, client: 'A', ours, real: real.A ?? '', isRaced: false };
    }
    for (const client in { ...sent, ...real }) {
      const [ours, theirs] = [sent[client] ?? [], real[client] ?? ''];
      if (!agree(ours, theirs, referee.leavesAll))
        return {
          index,
          client,
          ours: joined(ours),
          real: theirs,
          isRaced,
          restsOnTowers: weighsSkipList(server, step),
        };
    }
  }
  return undefined;
}
