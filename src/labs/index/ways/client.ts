/** The application fetches every index's answer in one pipeline, and combines them in its own memory. */
import { commandOf, type Lookup, type Plan } from '../plan.ts';
import { Library, luaBytes } from '../writing.ts';

export const ROWS_OF_LEX = `
local function rows_of(members)
  for i, member in ipairs(members) do members[i] = member:match("%z(.*)") end
  return members
end`;

const FUNCTIONS = {
  rows_of: ROWS_OF_LEX,
  sift: `
-- The rows that are among the others, or those that are not.
local function sift(rows, is_wanted, others)
  local among, kept = {}, {}
  for _, row in ipairs(others) do among[row] = true end
  for _, row in ipairs(rows) do
    if (among[row] or false) == is_wanted then kept[#kept + 1] = row end
  end
  return kept
end`,
  union: `
local function union(...)
  local seen, all = {}, {}
  for _, rows in ipairs{...} do
    for _, row in ipairs(rows) do
      if not seen[row] then all[#all + 1], seen[row] = row, true end
    end
  end
  return all
end`,
};

/** Lua for the list of rows in a lookup's reply. HMGET gives `false` for a value that it lacks. */
export function rowsIn(reply: string, { kind }: Lookup, library: Library<'rows_of'>): string {
  if (kind === 'lex') return library.call('rows_of', reply);
  return kind === 'exact' ? `{${reply}[1] or nil}` : reply;
}

export function clientProgram(plan: Plan): string[] {
  const library = new Library(FUNCTIONS);
  const reads: string[] = [];

  function write(part: Plan): string {
    if (part.kind === 'or') return library.call('union', ...part.parts.map(write));
    if (part.kind !== 'and') {
      reads.push(`  {${commandOf(part).map(luaBytes).join(', ')}},`);
      return rowsIn(`replies[${reads.length}]`, part, library);
    }
    const [first, ...others] = part.keep;
    return [...others, ...part.drop].reduce(
      (rows, other) => library.call('sift', rows, String(others.includes(other)), write(other)),
      write(first),
    );
  }

  const result = write(plan);
  return ['local replies = pipeline{', ...reads, '}', ...library.definitions, `return ${result}`];
}
