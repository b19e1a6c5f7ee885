/** What a script returns, as a reply. */
import { type Bytes, untilNul } from '../bytes.ts';
import { narrow } from '../numbers/integer.ts';
import { double, error, map, oneLine, type Reply, set, status } from '../protocol/reply.ts';
import type { Protocol } from '../protocol/reply.ts';
import { toSigned } from './libraries/wide-integers.ts';
import { COUNTED } from './to-lua.ts';
import type { LuaType } from './vm/c-api.ts';
import type { Stack } from './vm/stack.ts';

/** A table may hold itself. Redis follows it about 8,000 deep, which JavaScript's stack can't. */
const MAX_DEPTH = 500;

/** An error reply, counted already if the table on top says so. */
export function errorFrom(lua: Stack, text: Bytes): Reply {
  lua.getField(-1, COUNTED);
  const isCounted = lua.boolean(-1);
  lua.pop();
  return { type: 'error', text, isCounted };
}

/** Reads the value on top, and leaves it there. `protocol` is the script's own choice. */
export function readReply(lua: Stack, protocol: Protocol, depth = 0): Reply {
  switch (lua.type(-1)) {
    case 'string':
      return lua.bytes(-1)!;
    case 'number':
      return narrow(toSigned(lua.number(-1)))!;
    case 'boolean':
      if (protocol === 3) return lua.boolean(-1);
      return lua.boolean(-1) ? 1 : null;
    case 'table':
      if (depth === MAX_DEPTH || !lua.reserve()) return error('ERR reached lua stack limit');
      return readTable(lua, () => readReply(lua, protocol, depth + 1));
    default:
      return null;
  }
}

/** A table is a list, up to its first nil, unless one of these fields says otherwise. */
function readTable(lua: Stack, readInner: () => Reply): Reply {
  function field<Content>(name: string, type: LuaType, read: () => Content): Content | undefined {
    const content = lua.getField(-1, name) === type ? read() : undefined;
    lua.pop();
    return content;
  }
  const text = (name: string) => field(name, 'string', () => lua.bytes(-1)!);

  function readEntries(withValues: boolean): Reply[] {
    const items: Reply[] = [];
    lua.forEachEntry(() => {
      lua.copy(-2);
      items.push(readInner());
      lua.pop();
      if (withValues) items.push(readInner());
    });
    return items;
  }

  function readVerbatim(): Reply | undefined {
    const [format, content] = [text('format'), text('string')];
    if (format === undefined || content === undefined) return undefined;
    return { type: 'verbatim', text: content, format: untilNul(format).padEnd(3).slice(0, 3) };
  }

  function readList(): Reply[] {
    const items: Reply[] = [];
    for (; lua.getItem(-1, items.length + 1) !== 'nil'; lua.pop()) items.push(readInner());
    lua.pop();
    return items;
  }

  const failure = text('err');
  if (failure !== undefined)
    return errorFrom(lua, oneLine(untilNul(failure).replace(/[\r\n]+$/, '')));
  return (
    field('ok', 'string', () => status(oneLine(untilNul(lua.bytes(-1)!)))) ??
    field('double', 'number', () => double(lua.number(-1))) ??
    field<Reply>('big_number', 'string', () => ({
      type: 'big-number',
      text: oneLine(lua.bytes(-1)!),
    })) ??
    field('verbatim_string', 'table', readVerbatim) ??
    field('map', 'table', () => map(readEntries(true))) ??
    field('set', 'table', () => set(readEntries(false))) ??
    readList()
  );
}
