/**
 * A script can decide as it goes, with no round trip. It asks each index for its size, lists the
 * smallest, and probes the others. Keys travel in KEYS and values in ARGV, never in the source.
 */
import type { Bytes } from '../../../engine/bytes.ts';
import { commandOf, type Plan } from '../plan.ts';
import { Library } from '../writing.ts';
import { ROWS_OF_LEX, rowsIn } from './client.ts';

const FUNCTIONS = {
  rows_of: ROWS_OF_LEX,
  filter: `
local function filter(key)
  return {
    size = redis.call("SCARD", key),
    rows = function() return redis.call("SMEMBERS", key) end,
    has = function(row) return redis.call("SISMEMBER", key, row) == 1 end,
  }
end`,
  range: `
local function range(key, min, max)
  local low, high = tonumber(min:match("[^(]+")), tonumber(max:match("[^(]+"))
  return {
    size = redis.call("ZCOUNT", key, min, max),
    rows = function() return redis.call("ZRANGEBYSCORE", key, min, max) end,
    has = function(row)
      local score = tonumber(redis.call("ZSCORE", key, row))
      return score and (score > low or score == tonumber(min))
        and (score < high or score == tonumber(max))
    end,
  }
end`,
  listed: `
local function listed(rows)
  local among = {}
  for _, row in ipairs(rows) do among[row] = true end
  return {
    size = #rows,
    rows = function() return rows end,
    has = function(row) return among[row] end,
  }
end`,
  all_of: `
local function all_of(keep, drop)
  table.sort(keep, function(a, b) return a.size < b.size end)
  local function passes(row, first)
    for i = first, #keep do if not keep[i].has(row) then return false end end
    for i = 1, #drop do if drop[i].has(row) then return false end end
    return true
  end
  local function rows()
    local kept = {}
    for _, row in ipairs(keep[1].rows()) do
      if passes(row, 2) then kept[#kept + 1] = row end
    end
    return kept
  end
  return {size = keep[1].size, rows = rows, has = function(row) return passes(row, 1) end}
end`,
  any_of: `
local function any_of(parts)
  local size = 0
  for _, part in ipairs(parts) do size = size + part.size end
  local function rows()
    local seen, all = {}, {}
    for _, part in ipairs(parts) do
      for _, row in ipairs(part.rows()) do
        if not seen[row] then all[#all + 1], seen[row] = row, true end
      end
    end
    return all
  end
  local function has(row)
    for _, part in ipairs(parts) do if part.has(row) then return true end end
  end
  return {size = size, rows = rows, has = has}
end`,
};

export interface Script {
  code: string;
  /** What follows the script in EVAL. */
  operands: Bytes[];
}

export function scriptFor(plan: Plan): Script {
  const library = new Library(FUNCTIONS);
  const keys: Bytes[] = [];
  const values: Bytes[] = [];
  const list = (parts: Plan[]) => `{${parts.map(write).join(', ')}}`;

  function write(part: Plan): string {
    if (part.kind === 'and') return library.call('all_of', list(part.keep), list(part.drop));
    if (part.kind === 'or') return library.call('any_of', list(part.parts));
    const args = [
      `KEYS[${keys.push(part.key)}]`,
      ...part.operands.map((operand) => `ARGV[${values.push(operand)}]`),
    ];
    if (part.kind === 'filter' || part.kind === 'range') return library.call(part.kind, ...args);
    const reply = `redis.call("${commandOf(part)[0]}", ${args.join(', ')})`;
    return library.call('listed', rowsIn(reply, part, library));
  }

  const result = write(plan);
  return {
    code: [...library.definitions, `return ${result}.rows()`].join('\n'),
    operands: [String(keys.length), ...keys, ...values],
  };
}
