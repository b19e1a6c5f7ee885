/** Picks the judge for each command at the moment when it runs, even inside EXEC or on waking. */
import type { Bytes } from '../../src/engine/bytes.ts';
import type { Command, Outcome } from '../../src/engine/commands/command.ts';
import { COMMANDS, findCommand } from '../../src/engine/commands/table.ts';
import { CommandError } from '../../src/engine/errors.ts';
import { error, type Reply } from '../../src/engine/protocol/reply.ts';
import { encodeReply } from '../../src/engine/protocol/resp-encode.ts';
import type { Client } from '../../src/engine/server/client.ts';
import type { Server } from '../../src/engine/server/server.ts';
import { type Call, RULES } from './exceptions.ts';
import { exact, itemwise, type Judge } from './judges.ts';
import { type Frame, readFrame } from './wire.ts';

const referees = new WeakMap<Server, Referee>();
const handlers = new Map(COMMANDS.map((command) => [command, command.run]));

// Wrapping the handlers here spares the engine a hook that only tests would use.
for (const [command, run] of handlers) {
  command.run = (client, args) => {
    const referee = referees.get(client.server);
    return referee ? referee.watch(client, command, args) : run(client, args);
  };
}

function ask(client: Client, argv: Bytes[]): Frame {
  // Asking about a stale key would expire it.
  if (client.db.deadlines.hasPassed(argv[1])) return readFrame('*0\r\n')!;
  const command = findCommand(argv)!;
  const { server } = client;
  const { running } = server;
  // With no command running, a lookup is neither a hit nor a miss.
  server.running = undefined;
  // Nor does it count as a use of the key.
  const sender = server.turn!.client;
  const { noTouch } = sender;
  sender.noTouch = true;
  let reply: Reply;
  try {
    reply = handlers.get(command)!(client, argv.slice(command.nameLength)) as Reply;
  } catch (thrown) {
    if (!(thrown instanceof CommandError)) throw thrown;
    reply = error(thrown.message);
  } finally {
    server.running = running;
    sender.noTouch = noTouch;
  }
  return readFrame(encodeReply(reply, client.protocol))!;
}

export class Referee {
  /** The judge for the reply that is about to be sent. */
  judge: Judge = exact;
  /** Whether this step has unsubscribed a client from everything. */
  leavesAll = false;
  private readonly notes: Call['notes'] = {
    shuffled: new WeakSet(),
    unrounded: new WeakSet(),
    words: new Set(),
  };
  private readonly running: { name: string; real: Frame | undefined; inner: Judge[] }[] = [];

  constructor(
    server: Server,
    private readonly lag: number,
    /** Real Redis's next reply to a client. */
    private readonly expected: (client: Client) => Frame | undefined,
  ) {
    referees.set(server, this);
  }

  watch(client: Client, command: Command, args: Bytes[]): Outcome {
    const { name } = command;
    this.leavesAll ||= name.endsWith('UNSUBSCRIBE') && args.length === 0;
    const outer = this.running.at(-1);
    const rule = RULES.get(name);
    let real: Frame | undefined;
    if (!outer && (rule || name === 'EXEC')) real = this.expected(client);
    else if (outer?.name === 'EXEC') real = outer.real?.items[outer.inner.length];

    for (const word of args) this.notes.words.add(word);
    const actions: (() => void)[] = [];
    let judge = rule?.({
      args,
      real,
      lag: this.lag,
      runtime: client.runtime,
      settings: client.runtime.settings,
      notes: this.notes,
      peek: (key) => client.db.keys.peek(key)?.value,
      peekAll: (key) => client.server.databases.flatMap((db) => db.keys.peek(key)?.value ?? []),
      ask: (...argv) => ask(client, argv),
      afterwards: (action) => actions.push(action),
    });

    const inner: Judge[] = [];
    if (name === 'EXEC') judge = itemwise((index) => inner[index] ?? exact);
    this.running.push({ name, real, inner });
    try {
      return handlers.get(command)!(client, args);
    } finally {
      this.running.pop();
      for (const action of actions) action();
      if (outer) outer.inner.push(judge ?? exact);
      else this.judge = judge ?? exact;
    }
  }
}
