/** The seeded catalogue of products, with one index of each kind and a column that has none. */
import { loadingLines, questionLines } from './loading.ts';
import { readSchema } from './schema.ts';

export const CATALOGUE = readSchema(
  'product',
  'name:lex sku:exact category:filter color:filter price:range location:geo stock',
)!;

const PRODUCTS = `local kinds = { -- category, thing, lowest and highest price in thousands of won
  {"electronics", "Laptop", 700, 4000}, {"electronics", "Phone", 300, 2000},
  {"electronics", "Camera", 200, 3500}, {"furniture", "Desk", 80, 1500},
  {"furniture", "Sofa", 300, 5000}, {"kitchen", "Cup", 3, 40}, {"kitchen", "Kettle", 20, 200},
  {"sports", "Bicycle", 150, 4000}, {"clothing", "Jacket", 40, 600}, {"books", "Atlas", 10, 90},
}
local brands = {"Arum", "Bada", "Dasom", "Garam", "Haneul", "Maru", "Nuri", "Sol"}
local colors = {"black", "black", "white", "white", "silver", "blue", "red", "green"}
local function any(list) return list[math.random(#list)] end
for id = 1, tonumber(rows) do
  local kind = any(kinds)
  save(id, {
    name = any(brands) .. " " .. kind[2] .. " " .. math.random(99),
    sku = "SKU-" .. (100000 + id),
    category = kind[1],
    color = any(colors),
    price = math.random(kind[3], kind[4]) * 1000,
    location = math.random(126800, 127200) / 1000 .. "," .. math.random(37430, 37690) / 1000,
    stock = math.random(0, 50),
  })
end`;

export const catalogueScenario = (where: string, rows = 1000): string =>
  [
    '@seed 1',
    `@set rows ${rows}`,
    loadingLines(CATALOGUE, PRODUCTS),
    questionLines(CATALOGUE, where),
  ].join('\n');
