/** A command's reply, as the Lua value that `redis.call` gives. */
import { type Bytes, untilNul } from '../bytes.ts';
import { doubleText, type Protocol, type Reply, twoByTwo } from '../protocol/reply.ts';
import type { Stack } from './vm/stack.ts';

/** Marks the error of a command that INFO has counted, in case the script passes it on. */
export const COUNTED = 'ignore_error_stats_update';

const trimLineBreaks = (text: Bytes): Bytes => text.replace(/^[\r\n]+|[\r\n]+$/g, '');

/** The first word of an error is its code. A text of one word is given the usual one. */
export function pushError(lua: Stack, text: Bytes): undefined {
  const [, code = 'ERR', message] = /^-?(?:([^ ]*) )?([^]*)/.exec(untilNul(text))!;
  lua.pushTable({ err: `${code} ${trimLineBreaks(message)}` });
}

function pushTagged(lua: Stack, tag: string, pushContent: () => void): void {
  lua.pushTable();
  pushContent();
  lua.setField(tag);
}

export function pushReply(lua: Stack, reply: Reply, protocol: Protocol): void {
  const typed = protocol === 3;
  if (typeof reply === 'string') return lua.push(reply);
  // A nil would cut a list short, so RESP2's null is false.
  if (reply === null) return lua.push(typed ? null : false);
  if (typeof reply === 'boolean' && typed) return lua.push(reply);
  if (typeof reply !== 'object') return lua.push(Number(reply));

  lua.reserve();
  const pushItem = (item: Reply) => pushReply(lua, item, protocol);
  if (Array.isArray(reply)) return lua.pushList(reply, pushItem);
  if ('items' in reply && !typed) return pushItem(reply.items);

  const pushEntries = (entries: Reply[][]) => {
    lua.pushTable();
    for (const entry of entries) {
      entry.forEach(pushItem);
      lua.setEntry();
    }
  };
  switch (reply.type) {
    case 'status':
      return lua.pushTable({ ok: reply.text });
    case 'error':
      pushError(lua, reply.text);
      lua.push(true);
      return lua.setField(COUNTED);
    case 'earlier':
      return pushItem(reply.reply);
    case 'null-array':
      return pushItem(null);
    case 'double':
      return typed ? lua.pushTable({ double: reply.value }) : lua.push(doubleText(reply));
    case 'big-number':
      return typed ? lua.pushTable({ big_number: reply.text }) : lua.push(reply.text);
    case 'verbatim': {
      const content = { string: reply.text, format: reply.format ?? 'txt' };
      if (!typed) return lua.push(reply.text);
      return pushTagged(lua, 'verbatim_string', () => lua.pushTable(content));
    }
    case 'pairs':
      return pushItem(twoByTwo(reply.items));
    case 'push':
      return pushItem(reply.items);
    case 'attribute':
    case 'map':
      return pushTagged(lua, 'map', () => pushEntries(twoByTwo(reply.items)));
    case 'set':
      return pushTagged(lua, 'set', () => pushEntries(reply.items.map((item) => [item, true])));
  }
}
