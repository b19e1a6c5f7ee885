/** cjson, bit, struct, cmsgpack and the wide integers, on odd values and on damaged input. */
import type { Dice } from '../dice.ts';
import { luaNumber, luaString, luaValue } from '../lua-values.ts';

const JSON_PIECES =
  '{ } [ ] [ ] : , , " "a" "a": {"k": \\ \\u00e9 \\ud83d \\ude00 \\n \\u12 1 -2.5 1e3 0 0x1F - + . e true false null nan inf Infinity \t \n \0 \xff';
const STRUCT_OPTIONS = '> < ! !2 !4 x b B h H l L T i I i3 I2 I9 f d s c c0 c3';
const BIT_FUNCTIONS = 'tobit bnot band bor bxor lshift rshift arshift rol ror bswap tohex';

/** Lua's own `tostring` keeps only 14 digits. The sign of a NaN depends on the processor. */
const SHOW = `local function isKeyedByTable(value, depth)
  if type(value) ~= 'table' or depth > 4 then return false end
  for key, inner in pairs(value) do
    if type(key) == 'table' or isKeyedByTable(inner, depth + 1) then return true end
  end
end
local function show(...)
  local shown = {}
  for i = 1, select('#', ...) do
    local value = select(i, ...)
    shown[i] = value ~= value and 'nan' or isKeyedByTable(value, 0) and 'in order of address' or cmsgpack.pack(value)
  end
  return shown
end`;

const several = (dice: Dice, make: (dice: Dice) => string, most: number): string[] =>
  dice.times(1, most, () => (dice.chance(0.95) ? make(dice) : luaValue(dice, 0)));
const layout = (dice: Dice) => `'${dice.times(0, 4, () => dice.word(STRUCT_OPTIONS)).join('')}'`;
const conversion = (dice: Dice) =>
  `%${dice.word('    - + # 0 -0 +0')}${dice.word('  5 22')}${dice.word('   .0 .15')}${dice.word('d d i u x X o g f e')}`;

const EXPRESSIONS: ((dice: Dice) => string)[] = [
  (dice) => `cjson.encode(${luaValue(dice)})`,
  (dice) => `cjson.decode(cjson.encode(${luaValue(dice)}))`,
  () => 'cjson.decode(ARGV[1])',
  () => `cjson.decode('["' .. ARGV[1] .. '"]')`,
  (dice) => `bit.${dice.word(BIT_FUNCTIONS)}(${several(dice, luaNumber, 3).join()})`,
  (dice) => `struct.pack(${layout(dice)}, ${several(dice, luaNumber, 5).join()})`,
  (dice) =>
    `struct.unpack(${layout(dice)}, ${luaString(dice)}, ${dice.word('nil nil 1 2 0 -1 50')})`,
  (dice) => `struct.size(${layout(dice)})`,
  (dice) => `cmsgpack.unpack(cmsgpack.pack(${several(dice, luaValue, 3).join()}))`,
  (dice) => `cmsgpack.unpack(${luaString(dice)})`,
  (dice) => `cmsgpack.unpack_limit(${luaString(dice)}, ${dice.below(3)}, ${dice.below(3)})`,
  (dice) =>
    `string.format('${conversion(dice)}|${conversion(dice)}', ${several(dice, luaNumber, 4).join()})`,
  (dice) =>
    `tonumber('${dice.word('  - 0x')}${dice.below(2 ** 32)}${dice.word(' f 1234567 abcdefabc')}', ${dice.word('2 10 16 16 36 37')})`,
  (dice) => `redis.sha1hex(${luaString(dice)} .. ('x'):rep(${dice.below(130)}))`,
];

export default function* (dice: Dice) {
  for (;;) {
    const json = dice.times(0, 7, () => dice.word(JSON_PIECES)).join('');
    yield ['EVAL', `${SHOW} return show(${dice.pick(EXPRESSIONS)(dice)})`, '0', json];
  }
}
