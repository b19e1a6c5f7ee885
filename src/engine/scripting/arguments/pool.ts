/**
 * Redis does not free the arguments of a script's command. It keeps one object for each position, and
 * fills it again for the next command of any script. So a short argument can arrive in an object that was
 * made for a long one, with its text in an allocation of its own: a `raw` object.
 *
 * That shows in one place. A small integer in a raw object is not swapped for Redis's ready-made one, so
 * the key that it overwrites keeps its header, and MEMORY USAGE may be 8 bytes more.
 */
import type { Bytes } from '../../bytes.ts';
import { firstRoom, isTiny } from '../../memory/allocator.ts';
import { LONGEST_EMBEDDED_ARGUMENT } from '../../server/key-header.ts';
import type { Server } from '../../server/server.ts';

const POSITIONS = 32;
const LONGEST_KEPT = 64;

export interface Argument {
  text: Bytes;
  /** The length that a raw object has room for. 0 for one whose text is embedded in it. */
  room: number;
}

/** A command's objects by position. Undefined stands for one that the pool can't have. */
export type Line = (Argument | undefined)[];

export const newArgument = (text: Bytes): Argument => ({
  text,
  room: text.length > LONGEST_EMBEDDED_ARGUMENT ? firstRoom(text.length) : 0,
});

/** Only raw objects are noted: filling an embedded one again is the same as making it anew. */
function setRoom(server: Server, position: number, room: number): void {
  const rooms = new Map(server.lua.rooms).set(position, room);
  if (room === 0) rooms.delete(position);
  server.runtime.journal.set(server.lua, 'rooms', rooms);
}

/** Whether a line can neither take a raw object nor bring one, as is nearly always so. */
export const passesBy = ({ lua }: Server, argv: Bytes[]): boolean =>
  lua.rooms.size === 0 &&
  argv.every(({ length }) => length <= LONGEST_EMBEDDED_ARGUMENT || length > LONGEST_KEPT);

export function takeArguments(server: Server, argv: Bytes[]): Argument[] {
  return argv.map((text, position) => {
    const room = server.lua.rooms.get(position);
    if (!room || room < text.length) return newArgument(text);
    setRoom(server, position, 0);
    // A tiny string knows only its length, and so forgets its room.
    return { text, room: isTiny(room) ? text.length : room };
  });
}

export function returnArguments(server: Server, line: Line): void {
  line.forEach((argument, position) => {
    if (!argument || position >= POSITIONS || argument.text.length > LONGEST_KEPT) return;
    if (argument.room !== (server.lua.rooms.get(position) ?? 0))
      setRoom(server, position, argument.room);
  });
}
