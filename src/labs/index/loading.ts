/** The lines of a lab's scenario: its schema, the program that stores and indexes its rows, and its question. */
import {
  allRowsKey,
  type Column,
  indexKey,
  LEX_SEPARATOR,
  rowPrefix,
  type Schema,
  writeColumns,
} from './schema.ts';
import { commandLine, luaBytes, luaText, programLines, setLine } from './writing.ts';

const LOADER = 'loader';

const fieldOf = ({ name }: Column): string => `row[${luaText(name)}]`;

function indexingCall(schema: Schema, column: Column): string {
  const key = luaBytes(indexKey(schema, column));
  const value = fieldOf(column);
  const args = {
    range: `"ZADD", ${key}, ${value}, key`,
    filter: `"SADD", ${key} .. ${value}, key`,
    exact: `"HSET", ${key}, ${value}, key`,
    lex: `"ZADD", ${key}, 0, ${value} .. ${luaBytes(LEX_SEPARATOR)} .. key`,
    geo: `"GEOADD", ${key}, ${value}:match("[^,]+"), ${value}:match(",(.+)"), key`,
  };
  return `  if ${value} ~= "" then redis.call(${args[column.index!]}) end`;
}

/** `feed` is Lua that calls `save(id, row)` for each row. An empty cell is stored as no field. */
export function loadingLines(schema: Schema, feed: string): string {
  const { entity, columns } = schema;
  const code = [
    `local names = {${columns.map(({ name }) => luaText(name)).join(', ')}}
local function save(id, row)
  local key, fields = ${luaBytes(rowPrefix(schema))} .. id, {}
  for _, name in ipairs(names) do
    if row[name] ~= "" then fields[#fields + 1], fields[#fields + 2] = name, row[name] end
  end
  redis.call("HSET", key, unpack(fields))
  redis.call("SADD", ${luaBytes(allRowsKey(schema))}, key)`,
    ...columns.filter(({ index }) => index).map((column) => indexingCall(schema, column)),
    'end',
    feed,
  ];
  return [
    setLine('entity', entity),
    setLine('columns', writeColumns(columns)),
    programLines(LOADER, code),
    `@finish ${LOADER}`,
  ].join('\n');
}

export const showLabLine = (schema: Schema): string =>
  `@show ${commandLine([allRowsKey(schema)])} index`;

export const questionLines = (schema: Schema, where: string): string =>
  [setLine('where', where), setLine('rtt', '0.5'), showLabLine(schema), ''].join('\n');
