import { expect, test } from 'vitest';
import { readUpload, scenarioFor } from './import.ts';

const upload = (text) => readUpload(typeof text === 'string' ? Buffer.from(text) : text);
const dataOf = (chosen) => /<<CSV\n([^]*?)\nCSV\n/.exec(scenarioFor(chosen))[1];
const table = (text) => dataOf(upload(text));

function problemOf(act) {
  try {
    return act();
  } catch ({ problem }) {
    return problem;
  }
}

test.each([
  'name,price\n찻잔,1234.5\nPot,7',
  '\ufeffName , PRICE\r\n 찻잔 ,"₩1,234.50"\r\n\r\n,\r\nPot,7원\r\n',
  'name,price\n-,($)\n찻잔,１２３４．５\nPot,7',
  'sep=;\nname;price;\n찻잔;1.234,5;\nPot;7;',
  'Stock list\n\nname\tprice\n찻잔\t1 234,5 €\nname\tprice\nPot\t7E+00',
  'name,price\r찻잔,1234.5\rPot,7'.normalize('NFD'),
])('%j is the same table', (text) => {
  expect(table(text)).toBe('name,price\n찻잔,1234.5\nPot,7');
});

test('headings become distinct words, codes keep their zeros, and a total is left out', () => {
  const text = 'Unit Price (₩),not,zip,zip\n(5),a,01234,x\nN/A,"b\nCSV\nc",1,y\nTotal,,,';
  expect(table(text)).toBe('unit_price,not_2,zip,zip_2\n-5,a,01234,x\n,b CSV c,1,y');
  expect(upload(text).skipped).toEqual([4]);
});

test('each column is offered the index that suits it, and coordinates become one place', () => {
  const chosen = upload('id;kind;name;price;위도;경도\n1;a;x;5;37,512;127,001\n2;a;y;6;;');
  expect(scenarioFor(chosen)).toContain('id:exact kind:filter name:lex price:range location:geo');
  expect(dataOf(chosen)).toContain('1,a,x,5,"127.001,37.512"\n2,a,y,6,');
});

test.each(['2026. 1. 31.', '31/01/2026', '1/31/2026', '31 Jan 2026', '2026년 1월 31일'])(
  '%s is stored in the form that sorts',
  (date) => expect(table(`day\n${date}`)).toBe('day\n2026-01-31'),
);

test('1.234 is settled by the rest of the file, or else by the user', () => {
  expect(table('a;b\n1.234;0,5')).toBe('a,b\n1234,0.5');
  const chosen = upload('a;b\nx;7\ny;1.234');
  expect(problemOf(() => dataOf(chosen))).toEqual({
    kind: 'ambiguous',
    cell: { row: 3, column: 'b', text: '1.234' },
  });
  expect(dataOf({ ...chosen, mark: '.' })).toContain('y,1.234');
  expect(dataOf({ ...chosen, mark: ',' })).toContain('y,1234');
});

test.each([
  [Buffer.from('name\ncafé', 'latin1'), { kind: 'notUtf8' }],
  [Buffer.from('name\ncup', 'utf16le'), { kind: 'notUtf8' }],
  ['a\n01/02/2026', { kind: 'ambiguousDate', cell: { row: 2 } }],
  ['a\n1\n2\n3\n4\nabout 5', { kind: 'notANumber', cell: { row: 6 } }],
  ['', { kind: 'noRows' }],
  ['a,b\n', { kind: 'noRows' }],
  ['a,b\n1,2\n"3,4', { kind: 'badQuote', row: 3 }],
  ['a,b\n1,2\n\n3,4,5', { kind: 'extraCells', row: 4 }],
  ['lat,lon\n127,37', { kind: 'offTheMap', cell: { row: 2, column: 'lat' } }],
])('problem %#', (text, problem) => {
  expect(problemOf(() => table(text))).toMatchObject(problem);
});

test.each([
  ['range', { kind: 'notANumber', cell: { row: 3, text: 'ask' } }],
  ['exact', { kind: 'repeated', cell: { row: 4, text: '5' } }],
])('a %s index names the cell that it cannot take', (index, problem) => {
  const { offers } = upload('a\n5\nask\n5');
  expect(problemOf(() => scenarioFor({ offers: [{ ...offers[0], index }] }))).toMatchObject(
    problem,
  );
});
