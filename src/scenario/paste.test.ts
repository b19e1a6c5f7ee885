import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { play } from '../../tests/session.ts';
import { status } from '../engine/protocol/reply.ts';
import { parseScenario } from './parse.ts';
import { cleanPaste } from './paste.ts';
import { compareWithPasted } from './pasted-replies.ts';
import { writeWord } from './words.ts';

const commandsIn = (text) =>
  [...parseScenario(text)].flatMap(({ action }) =>
    action.kind === 'comment' ? [] : [action.words?.map(({ value }) => value) ?? action],
  );
const CLEAN = ['SET name "Ada L"', 'SADD tags a', 'TYPE tags', 'SMEMBERS tags'];
const REPLIES = ['OK', '(integer) 1', 'set', '1) "a"'];

test.each([
  '> ',
  '>',
  'redis> ',
  'redis 127.0.0.1:6379> ',
  '127.0.0.1:6379> ',
  '127.0.0.1:6379[1]> ',
  '127.0.0.1:6379(TX)> ',
  'cache.local:6380[2](TX)> ',
  '$ redis-cli ',
  'redis-cli -h db -p 7000 --raw ',
  'kim@MacBook ~ % redis-cli ',
  '(venv) kim@lab:~/redis$ redis-cli ',
  '[root@db data]# redis-cli ',
  '/data # redis-cli ',
  '$ docker exec -it cache redis-cli ',
])('a transcript with the prompt %j is its commands', (prompt) => {
  const { text, cleanings } = cleanPaste(
    CLEAN.flatMap((line, index) => [prompt + line, REPLIES[index]]).join('\n'),
  );
  expect(commandsIn(text)).toEqual(commandsIn(CLEAN.join('\n')));
  expect(cleanings).toEqual({ prompts: 4, replies: 4 });
});

test.each([
  ['a fence and indentation', (text) => `\`\`\`bash\n${text.replace(/^/gm, '    ')}\n\`\`\``],
  ['a byte-order mark and CRLF', (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`],
  ['no-break spaces', (text) => text.replace(/ (?!L)/g, '\u00a0')],
  ['a long fence with a title', (text) => `\`\`\`\` sh title="x"\n${text}\n\`\`\`\``],
  ['wide spaces', (text) => text.replace(/ (?!L)/g, '\u3000')],
  ['invisible spaces', (text) => `${text.replaceAll('tags', 'tags\u200b')}\n\u200b`],
  ['bullets', (text) => text.replace(/^/gm, '• ')],
  ['a continued line', (text) => text.replace('SADD tags a', 'SADD \\\n  tags \\\na')],
  ['a closing exit', (text) => `${text}\n127.0.0.1:6379> exit`],
  ['comments that name redis-cli', (text) => `# redis-cli FLUSHALL\n## redis-cli tips\n${text}`],
  ['curly quotes', (text) => text.replace('"Ada L"', '“Ada L”')],
  ['curly single quotes', (text) => text.replace('"Ada L"', '‘Ada L’')],
  ['a shell line and comments', (text) => `$ redis-cli\n# note\n\n${text.replace(/^/gm, '> ')}\n>`],
  ['a prompted block, then a bare one', (text) => `> ${text.replace('\n', '\nOK\n\n')}`],
])('%s change nothing', (_, disguise) => {
  expect(commandsIn(cleanPaste(disguise(CLEAN.join('\n'))).text)).toEqual(
    commandsIn(CLEAN.join('\n')),
  );
});

test('bytes inside a proper quote, and a << body, are never altered', () => {
  const text = `SET a "“x” \u00a0> y"\nSET b 'it’s ‘so’ \u00a0'\nSET c it’s\nEVAL <<LUA 0\n  > “x”\u00a0\n\`\`\`\nLUA\nECHO "<<LUA"\nPING`;
  expect(cleanPaste(text)).toEqual({ text, cleanings: {} });
});

test('whatever we write ourselves passes through as it is', () => {
  const word = fc.string({
    unit: fc.constantFrom(
      'a',
      ' ',
      '"',
      "'",
      '\\',
      '>',
      '$',
      '\xe2\x80\x9c',
      '\xc2\xa0',
      '\xe3\x80\x80',
      '\xe2\x80\x8b',
      '\xef\xbb\xbf',
      '\n',
    ),
  });
  fc.assert(
    fc.property(fc.array(word), (words) => {
      const line = ['ECHO', ...words.map(writeWord)].join(' ');
      expect(commandsIn(cleanPaste(line).text)).toEqual([['ECHO', ...words]]);
    }),
    { numRuns: 2000 },
  );
});

test('an option that would change the command is not dropped', () => {
  expect(cleanPaste('$ redis-cli -n 1 GET a').text).toBe('$ redis-cli -n 1 GET a');
});

test('the articles’ commands, printed as a terminal would, give the same replies', async () => {
  const lines = readFileSync('tests/cases/articles.redis', 'utf8')
    .split('\n')
    .filter((line) => /^[A-Z]/.test(line));
  const replies = await play(...lines);
  const transcript = lines
    .map((line, index) => `127.0.0.1:6379> ${line}\n${replies[index]}`)
    .join('\n');
  expect(await play(cleanPaste(transcript).text)).toEqual(replies);
});

test.each([
  [['a', 'b'], '1) "a"\n 2) “b”', 'same'],
  [['a', 'b'], 'a\nb', 'same'],
  [['a', 'b'], '1) "b"\n2) "a"', 'reordered'],
  [['a', 'b'], '1) "a"', 'different'],
  [status('OK'), '(nil)', 'different'],
])('%j against the pasted %j is %s', (reply, pasted, agreement) => {
  expect(compareWithPasted(reply, 2, pasted)).toBe(agreement);
});

test('bare carriage returns end lines, except inside quotes', () => {
  expect(cleanPaste('# don\'t\rSET a "1\r2"\rGET a').text).toBe('# don\'t\nSET a "1\r2"\nGET a');
});

test.each([
  ['> SET a 1\nMULTI\nINCR a\nEXEC', 'SET a 1\nMULTI\nINCR a\nEXEC'],
  ['$ redis-cli --raw get m\nget well soon', 'get m\n#> get well soon'],
  ['SET slash \\\nGET slash', 'SET slash \\\nGET slash'],
  ['SET k "a"b"', 'SET k "a"b"'],
  ['- get well soon', '- get well soon'],
])('%j is cleaned to %j', (pasted, text) => {
  expect(cleanPaste(pasted).text).toBe(text);
});
