/** The way of a command line from its arrival to its outcome: look it up, check it, then queue or run it. */
import { type Bytes, fromText } from '../bytes.ts';
import { type Command, fitsArity, type Outcome, wireName } from '../commands/command.ts';
import { findCommand, whyUnknown } from '../commands/table.ts';
import { error, isError, Replies, type Reply, status } from '../protocol/reply.ts';
import {
  CommandError,
  misusedSubcommand,
  NamingError,
  SubcommandError,
  wrongArity,
} from '../errors.ts';
import { Wait } from './blocking.ts';
import type { Client } from './client.ts';
import { CROSS_SLOT } from './cluster.ts';
import { isFull, needsMemory, OUT_OF_MEMORY } from './memory-limit.ts';

const QUEUED = status('QUEUED');
const NEVER_QUEUED = /^(MULTI|EXEC|DISCARD|WATCH|QUIT|RESET)$/;
/** RESP2 can't tell a message from a reply, so a subscriber may send little else. */
const OPEN_TO_SUBSCRIBERS = /^([PS]?(UN)?SUBSCRIBE|PING|QUIT|RESET)$/;

export function dispatch(client: Client, argv: Bytes[]): Outcome {
  const command = findCommand(argv);
  const name = command?.name ?? '';
  if (client.lastCommand !== name) client.set('lastCommand', name);
  if (client.lastActiveAt !== client.runtime.now) client.set('lastActiveAt', client.runtime.now);
  if (!command) return reject(client, undefined, whyUnknown(argv, !!client.server.cluster));
  const objection = objectionTo(client, command, argv);
  if (objection) return reject(client, command, objection);

  const { transaction, runtime } = client;
  if (!transaction || NEVER_QUEUED.test(name)) return call(client, command, argv);
  // Redis keeps nothing more for a transaction that is already doomed.
  if (transaction.hasFailed || client.isWatchBroken) return QUEUED;
  runtime.journal.push(transaction.queue, { command, argv });
  if (needsMemory(client, command, argv)) runtime.journal.set(transaction, 'needsMemory', true);
  return QUEUED;
}

function objectionTo(client: Client, command: Command, argv: Bytes[]): string | undefined {
  const { name, flags } = command;
  if (!fitsArity(command, argv)) return wrongArity(name);
  if (client.transaction && flags.includes('no_multi'))
    return 'ERR Command not allowed inside a transaction';
  if (client.server.cluster?.route(client, command, argv) === false) return CROSS_SLOT;
  const { evictor } = client.server;
  evictor?.beforeCommand(client.db, command, argv);
  if (evictor && isFull(client) && needsMemory(client, command, argv)) {
    client.runtime.tracer?.report(evictor, { kind: 'evict.refuse' });
    return OUT_OF_MEMORY;
  }
  if (client.isSubscriber && client.protocol === 2 && !OPEN_TO_SUBSCRIBERS.test(name))
    return `ERR Can't execute '${wireName(name)}': only (P|S)SUBSCRIBE / (P|S)UNSUBSCRIBE / PING / QUIT / RESET are allowed in this context`;
  if (client.isMonitor && touchesKeyspace(client, command, argv))
    return "ERR Replica can't interact with the keyspace";
  return undefined;
}

function touchesKeyspace(client: Client, command: Command, argv: Bytes[]): boolean {
  const { name, flags, scriptFlags } = command;
  if (flags.includes('write') || flags.includes('readonly')) return true;
  return scriptFlags ? !scriptFlags(client, argv)?.includes('no-writes') : /^S?PUBLISH$/.test(name);
}

/** A command refused before it runs spoils the transaction that it was meant for. */
export function reject(client: Client, command: Command | undefined, text: string): Reply {
  const { transaction, runtime, server } = client;
  if (command?.name === 'EXEC' && client.isConnected) {
    client.endTransaction();
    if (text !== CROSS_SLOT)
      text = `EXECABORT Transaction discarded because of: ${text.replace(/^ERR /, '')}`;
  } else if (transaction) {
    runtime.journal.set(transaction, 'hasFailed', true);
  }
  if (command) server.statistics.countMishap(command, 'rejected');
  server.statistics.countError(text);
  return error(text);
}

/** Runs a command's handler and counts it. A command that blocks is counted when its wait ends. */
export function call(client: Client, command: Command, argv: Bytes[]): Outcome {
  const outcome = run(client, command, argv);
  if (!(outcome instanceof Wait)) {
    record(client, command, outcome);
    client.server.onRun?.(client, command, argv, outcome);
  }
  if (!client.server.turn?.isRerun) show(client, command, argv);
  return outcome;
}

/** Like `call`, for a transaction or a script, which can't stop halfway to wait. */
export function callWithoutBlocking(
  client: Client,
  command: Command,
  argv: Bytes[],
): Reply | Replies {
  const outcome = run(client, command, argv);
  const reply = outcome instanceof Wait ? outcome.immediateReply : outcome;
  record(client, command, reply);
  client.server.onRun?.(client, command, argv, reply);
  show(client, command, argv);
  return reply;
}

function run(client: Client, command: Command, argv: Bytes[]): Outcome {
  const { server } = client;
  const capacity = command.mayGrow ? server.capacity : undefined;
  if (capacity?.admits(argv) === false) return error(capacity.refusal);
  const outer = server.running;
  server.running = command;
  // A script is shown before the commands that it sends, and so not after them.
  if (server.monitors.clients.length > 0 && command.flags.includes('skip_monitor'))
    server.monitors.report(client, argv);
  try {
    return command.run(client, argumentsOf(command, argv));
  } catch (thrown) {
    return error(explain(thrown, client, argv));
  } finally {
    server.running = outer;
    server.tracking?.afterCommand(client, command, argv);
    capacity?.noteCopies(client.db, command, argv);
  }
}

/** Most commands take few arguments, and a literal is made several times faster than a slice. */
function argumentsOf({ nameLength }: Command, argv: Bytes[]): Bytes[] {
  if (nameLength > 1 || argv.length < 2 || argv.length > 4) return argv.slice(nameLength);
  if (argv.length === 2) return [argv[1]];
  return argv.length === 3 ? [argv[1], argv[2]] : [argv[1], argv[2], argv[3]];
}

function explain(
  thrown: unknown,
  { server: { host } }: Client,
  [name, subcommand]: Bytes[],
): Bytes {
  if (thrown instanceof CommandError) return thrown.message;
  if (thrown instanceof NamingError) return `${thrown.message} ${name}`;
  if (thrown instanceof SubcommandError) return misusedSubcommand(name, subcommand);
  // Anything else is a fault. A scenario can be replayed without it, but a server must carry on.
  if (!host) throw thrown;
  host.warn(`${name} failed: ${(thrown as Error).stack}`);
  return fromText(`ERR Keyglass failed inside this command: ${String(thrown)}`);
}

export function record(client: Client, command: Command, reply: Reply | Replies): void {
  const { statistics } = client.server;
  statistics.countCall(command);
  if (isError(reply)) {
    statistics.countMishap(command, 'failed');
    if (!reply.isCounted) statistics.countError(reply.text);
  }
}

/** Tells the monitors. A command that blocks is shown then, and not again when it wakes. */
function show(client: Client, command: Command, argv: Bytes[]): void {
  const { monitors } = client.server;
  if (monitors.clients.length === 0) return;
  const isHidden = command.flags.includes('admin') || command.flags.includes('skip_monitor');
  if (!isHidden) monitors.report(client, argv);
}
