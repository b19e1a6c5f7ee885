/** Lends a script's command its arguments from the pool, and gives back those that nothing has kept. */
import type { Bytes } from '../../bytes.ts';
import { type Command, keyIndexes } from '../../commands/command.ts';
import { SYNTAX, WRONG_TYPE } from '../../errors.ts';
import { firstRoom, roomFor } from '../../memory/allocator.ts';
import { parseInt64 } from '../../numbers/integer.ts';
import { errorText, type Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { LONGEST_EMBEDDED_ARGUMENT } from '../../server/key-header.ts';
import { StringValue } from '../../values/string.ts';
import { type Argument, type Line, passesBy, returnArguments, takeArguments } from './pool.ts';
import { asSortedSetAddition, REWRITES, type Run } from './rewrites.ts';

/** These make an argument the value of a key. */
const STORES = new Set('SET SETNX GETSET SETEX PSETEX MSET MSETNX MSETEX APPEND'.split(' '));
/** These encode it before they know whether they will store it. */
const ENCODES_EARLY = new Set(['SET', 'SETNX', 'SETEX', 'PSETEX']);
/** These make the value an argument, of the line that replicas hear. */
const SHARES_RESULT = new Set(['INCREX', 'INCRBYFLOAT']);
/** These can leave a raw object that no argument came in. */
const MAKES_RAW = new Set(['MSET', 'MSETNX', 'MSETEX', 'SPOP', 'HINCRBYFLOAT', 'XADD', 'XTRIM']);

interface Store {
  key: Bytes;
  /** Where its value stands in the line. */
  position: number;
}

function storesOf({ db }: Client, command: Command, argv: Bytes[]): Store[] {
  const { name } = command;
  // APPEND copies its text onto a string that exists.
  if (!STORES.has(name) || (name === 'APPEND' && db.inHand(argv[1]))) return [];
  const distance = name === 'SETEX' || name === 'PSETEX' ? 2 : 1;
  return keyIndexes(command, argv).map((at) => ({ key: argv[at], position: at + distance }));
}

function duplicatesAt({ db }: Client, key: Bytes): number {
  const value = db.inHand(key)?.value;
  return value?.type === 'stream' ? value.producers.duplicates : 0;
}

/** Encoding swaps an integer for another object, embeds a short text, and trims a long one. */
function encoded({ text, room }: Argument): Argument | undefined {
  if (parseInt64(text) !== undefined) return undefined;
  if (text.length <= LONGEST_EMBEDDED_ARGUMENT) return { text, room: 0 };
  return { text, room: Math.min(room, roomFor(text.length)) };
}

function asStored(key: Bytes, text: Bytes): Argument | undefined {
  const { encoding } = StringValue.encode(key, text);
  if (encoding === 'int') return undefined;
  return { text, room: encoding === 'raw' ? firstRoom(text.length) : 0 };
}

/** A key keeps its value's object, unless the same command then overwrote the key or moved it. */
function afterWriting(name: string, line: Line, stores: Store[], run: Run): Line {
  const { db, server } = run.client;
  stores.forEach(({ key, position }, index) => {
    const isOverwritten = stores.findLastIndex((other) => other.key === key) > index;
    const isMoved = name === 'MSETEX' && !server.turn!.shared?.has(db.header(key));
    line[position] = isOverwritten || isMoved ? asStored(key, run.argv[position]) : undefined;
  });
  return REWRITES.get(name)?.(line, run) ?? line;
}

function afterDeclining(name: string, line: Line, stores: Store[], run: Run): Line {
  const refusal = errorText(run.reply);
  if (name === 'GEOADD' && (refusal ?? WRONG_TYPE) === WRONG_TYPE)
    return asSortedSetAddition(line, run);
  if (!ENCODES_EARLY.has(name) || refusal === SYNTAX) return line;
  const [{ position }] = stores;
  return line.with(position, encoded(line[position]!));
}

/** A script lets go of its arguments after each command, even inside a transaction. */
function stopSharing({ db, server }: Client, command: Command, argv: Bytes[]): void {
  const { shared } = server.turn!;
  if (!shared || !(STORES.has(command.name) || SHARES_RESULT.has(command.name))) return;
  for (const at of keyIndexes(command, argv))
    if (db.inHand(argv[at])) shared.delete(db.header(argv[at]));
}

export function withArguments(
  client: Client,
  command: Command,
  argv: Bytes[],
  act: () => Reply,
): Reply {
  const { server } = client;
  const { changes, blocking, turn } = server;
  const isInTransaction = turn!.client.lastCommand === 'EXEC';
  if (passesBy(server, argv) && !MAKES_RAW.has(command.name) && !isInTransaction) return act();

  const readyBefore = blocking.ready.length;
  const line: Line = takeArguments(server, argv);
  const stores = storesOf(client, command, argv);

  turn!.areRaw = stores.map(({ position }) => Boolean(line[position]?.room));
  const duplicates = duplicatesAt(client, argv[1] ?? '');
  const reply = act();
  const run = {
    client,
    argv,
    reply,
    isDuplicate: duplicatesAt(client, argv[1] ?? '') > duplicates,
  };
  turn!.areRaw = undefined;

  // A key's name is kept until those who wait on it have been served.
  for (const { key } of blocking.ready.slice(readyBefore)) {
    const position = keyIndexes(command, argv).find((at) => argv[at] === key);
    if (position) line[position] = undefined;
  }
  const hasWritten = server.changes > changes;
  const after = hasWritten ? afterWriting : afterDeclining;
  returnArguments(server, after(command.name, line, stores, run));
  if (hasWritten) stopSharing(client, command, argv);
  return reply;
}
