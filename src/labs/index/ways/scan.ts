/** With no index: the application walks the keyspace, fetches each row's fields, and tests them itself. */
import { WORLD } from '../../../engine/structures/geohash.ts';
import { type Condition, type Interval, type Test, testsOf } from '../condition.ts';
import { rowPrefix, type Schema } from '../schema.ts';
import { Library, luaBytes, luaText } from '../writing.ts';

const KEYS_AT_A_TIME = 100;

const FUNCTIONS = {
  starts: `
local function starts(text, prefix) return text:sub(1, #prefix) == prefix end`,
  metres: `
-- As Redis measures: from the centre of the place's 52-bit geohash cell.
local function snap(degrees, limit)
  local cell = 2 * limit / 2 ^ 26
  return math.rad((math.floor((degrees + limit) / cell) + 0.5) * cell - limit)
end
local function metres(place, longitude, latitude)
  local x, y = place:match("(.+),(.+)")
  x, y, latitude = snap(x, ${WORLD.east}), snap(y, ${WORLD.north}), math.rad(latitude)
  local across, up = math.sin((x - math.rad(longitude)) / 2), math.sin((y - latitude) / 2)
  return 2 * 6372797.560856 * math.asin(math.sqrt(up ^ 2 + math.cos(y) * math.cos(latitude) * across ^ 2))
end`,
};
type Functions = Library<keyof typeof FUNCTIONS>;

function within<Value>(
  subject: string,
  { low, high }: Interval<Value>,
  write: (value: Value) => string,
): string {
  const limits = [
    low && `${subject} ${low.isOpen ? '>' : '>='} ${write(low.value)}`,
    high && `${subject} ${high.isOpen ? '<' : '<='} ${write(high.value)}`,
  ];
  return [subject, ...limits].filter(Boolean).join(' and ');
}

function writeTest(test: Test, field: string, library: Functions): string {
  switch (test.kind) {
    case 'equals':
      return `${field} == ${luaText(test.value)}`;
    case 'numbers':
      return within(`tonumber(${field})`, test, String);
    case 'texts':
      return within(field, test, luaText);
    case 'prefix':
      return `${field} and ${library.call('starts', field, luaText(test.value))}`;
    case 'contains':
      return `${field} and ${field}:find(${luaText(test.value)}, 1, true)`;
    case 'near': {
      const { longitude, latitude } = test.centre;
      const metres = library.call('metres', field, String(longitude), String(latitude));
      return `${field} and ${metres} <= ${test.metres}`;
    }
  }
}

export function scanProgram(schema: Schema, condition: Condition): string[] {
  const library = new Library(FUNCTIONS);
  const names = [...new Set(testsOf(condition).map(({ column }) => column.name))];

  function write(part: Condition, separator = ' '): string {
    if ('column' in part)
      return writeTest(part, `row[${names.indexOf(part.column.name) + 1}]`, library);
    if (part.kind === 'not') return `not (${write(part.part)})`;
    return part.parts.map((inner) => `(${write(inner)})`).join(`${separator}${part.kind} `);
  }

  const predicate = write(condition, '\n    ');
  const pattern = luaBytes(`${rowPrefix(schema)}*`);
  return [
    ...library.definitions,
    `local function matches(row)
  return ${predicate}
end
local found, seen, cursor = {}, {}, "0"
repeat
  local page = redis.call("SCAN", cursor, "MATCH", ${pattern}, "COUNT", ${KEYS_AT_A_TIME}, "TYPE", "hash")
  local keys, reads = page[2], {}
  for i, key in ipairs(keys) do reads[i] = {"HMGET", key, ${names.map(luaText).join(', ')}} end
  for i, row in ipairs(pipeline(reads)) do
    -- SCAN may give a key twice.
    if matches(row) and not seen[keys[i]] then found[#found + 1], seen[keys[i]] = keys[i], true end
  end
  cursor = page[1]
until cursor == "0"
return found`,
  ];
}
