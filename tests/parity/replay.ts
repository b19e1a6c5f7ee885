/** Takes the engine through a transcript of real Redis, and finds the first step that differs. */
import type { Bytes } from '../../src/engine/bytes.ts';
import type { Command } from '../../src/engine/commands/command.ts';
import { findCommand } from '../../src/engine/commands/table.ts';
import type { Reply } from '../../src/engine/protocol/reply.ts';
import { encodeReply } from '../../src/engine/protocol/resp-encode.ts';
import type { Wait } from '../../src/engine/server/blocking.ts';
import type { Client } from '../../src/engine/server/client.ts';
import { Server } from '../../src/engine/server/server.ts';
import { type Call, inFixedOrder, RULES } from './exceptions.ts';
import { exact, itemwise, type Judge } from './judges.ts';
import { Stage } from './stage.ts';
import type { Deliveries, Transcript } from './trial.ts';
import { type Frame, readFrame, readFrames } from './wire.ts';

export interface Difference {
  /** Which of the transcript's exchanges. */
  index: number;
  client: string;
  ours: Bytes;
  real: Bytes;
}

/** A server that picks the judge for each command at the moment when it runs, even inside EXEC. */
class JudgedServer extends Server {
  /** The judge for the reply that is about to be sent. */
  judge: Judge = exact;
  expected: (client: Client) => Frame | undefined = () => undefined;
  lag = 0;
  private readonly notes: Call['notes'] = { shuffled: new WeakSet(), unrounded: new WeakSet() };
  private readonly running: { name: string; real: Frame | undefined; inner: Judge[] }[] = [];

  override call(client: Client, command: Command, argv: Bytes[]): Reply | Wait {
    const { name } = command;
    const outer = this.running.at(-1);
    const rule = RULES.get(name);
    let real: Frame | undefined;
    if (!outer && (rule || name === 'EXEC')) real = this.expected(client);
    else if (outer?.name === 'EXEC') real = outer.real?.items[outer.inner.length];

    const actions: (() => void)[] = [];
    const judge = rule?.({
      args: argv.slice(command.nameLength),
      real,
      lag: this.lag,
      settings: this.runtime.settings,
      notes: this.notes,
      peek: (key) => client.db.keys.peek(key)?.value,
      ask: (...question) => {
        const reply = super.call(client, findCommand(question)!, question) as Reply;
        return readFrame(encodeReply(reply, client.protocol))!;
      },
      afterwards: (action) => actions.push(action),
    });

    const inner: Judge[] = [];
    this.running.push({ name, real, inner });
    const outcome = super.call(client, command, argv);
    this.running.pop();
    for (const action of actions) action();

    const chosen = name === 'EXEC' ? itemwise((index) => inner[index] ?? exact) : (judge ?? exact);
    if (outer) outer.inner.push(chosen);
    else this.judge = chosen;
    return outcome;
  }
}

type Sent = { raw: Bytes; judge: Judge };

const joined = (sent: Sent[]): Bytes => sent.map(({ raw }) => raw).join('');

function agree(sent: Sent[], real: Bytes): boolean {
  if (joined(sent) === real) return true;
  const ours = readFrames(joined(sent));
  const theirs = readFrames(real);
  if (sent.length !== theirs.length) return false;
  const isExcused = ({ raw, judge }: Sent, index: number) =>
    raw === theirs[index].raw || judge(ours[index], theirs[index]);
  return sent.every(isExcused) || inFixedOrder(ours) === inFixedOrder(theirs);
}

export async function replay({
  start,
  lag,
  exchanges,
}: Transcript): Promise<Difference | undefined> {
  const server = new JudgedServer();
  let sent: Record<string, Sent[]> = {};
  let real: Deliveries = {};
  const stage = new Stage(server, (name, raw) => {
    // A message that is pushed to a client is no command's reply.
    const judge = raw.startsWith('>') ? exact : server.judge;
    (sent[name] ??= []).push({ raw, judge });
  });
  server.runtime.now = start;
  server.lag = lag;
  server.expected = (client) => {
    const name = stage.nameOf(client);
    const frames = readFrames(real[name] ?? '').slice(sent[name]?.length);
    return frames.find(({ mark }) => mark !== '>');
  };

  for (const [index, { step, deliveries }] of exchanges.entries()) {
    sent = {};
    real = deliveries;
    server.judge = exact;
    try {
      const loading = stage.prepare(step);
      if (loading) await loading;
      stage.take(step);
    } catch (thrown) {
      return { index, client: 'A', ours: String((thrown as Error).stack), real: real.A ?? '' };
    }
    for (const client in { ...sent, ...real }) {
      const [ours, theirs] = [sent[client] ?? [], real[client] ?? ''];
      if (!agree(ours, theirs)) return { index, client, ours: joined(ours), real: theirs };
    }
  }
  return undefined;
}
