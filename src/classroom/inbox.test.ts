import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { receive } from './inbox.ts';
import { handIns } from './sheet.ts';

const handIn = (name) => ({ keyglassHandIn: 1, assignment: 'a', name, answers: { e: 'PING' } });
const file = (name) => strToU8(handIns.toFile(handIn(name)));
const link = (name) => `https://example.org/${handIns.toFragment(handIn(name))}`;
const found = (name, bytes) =>
  receive(name, bytes).map((each) => each.handIn?.name ?? each.problem);

test('finds every hand-in in a zip as an LMS exports it', () => {
  const zip = zipSync({
    'Week 3/': new Uint8Array(),
    'Week 3/김하늘_11_assignsubmission_file_/final (2).dat': file('김하늘'),
    'Week 3/b/onlinetext.html': strToU8(`<a href="${link('b')}">${link('b').slice(0, 50)}…</a>`),
    'Week 3/c.txt': strToU8(`\ufeffHere it is: ${link('c')}.\r\n`),
    'Week 3/d.zip': zipSync({ 'work/d.json': file('d') }),
    'Week 3/e.docx': zipSync({
      'a.xml': strToU8('<a/>'),
      'word/document.xml': strToU8(`<t>${link('e')}</t>`),
    }),
    'Week 3/f.json': file('f').slice(0, 40),
    'Week 3/g.png': Uint8Array.of(0x89, 0x50, 0xff),
    'Week 3/h.txt': strToU8('sorry, I was ill'),
    'Week 3/.DS_Store': strToU8('x'),
    '__MACOSX/Week 3/._c.txt': strToU8('x'),
  });
  expect(found('lms.zip', zip)).toEqual([
    '김하늘',
    'b',
    'c',
    'd',
    'e',
    'damaged',
    'notText',
    'notHandIn',
  ]);
  expect(receive('lms.zip', zip)[3].source).toBe('lms.zip/Week 3/d.zip/work/d.json');
});

test('pasted links are each their own hand-in', () => {
  const text = [link('a'), link('a'), link('b').slice(0, -3), link('c').replace('#h1', '#h2')];
  expect(found('', strToU8(text.join('\n')))).toEqual(['a', 'a', 'damaged', 'newer']);
});

test('no more than 10 MB is inflated, and the small files still get in', () => {
  const blank = (megabytes) => new Uint8Array(megabytes * 1e6).fill(32);
  const inner = zipSync({ more: blank(6) });
  const zip = zipSync({ huge: blank(30), six: blank(6), 'inner.zip': inner, small: file('a') });
  expect(found('lms.zip', zip)).toEqual(['tooLarge', 'notHandIn', 'tooLarge', 'a']);
  expect(found('big.txt', blank(11))).toEqual(['tooLarge']);
});

test('a zip with any byte changed, or cut anywhere, gives rows and never throws', () => {
  const zip = zipSync({ 'a.json': file('a'), 'b.txt': strToU8(link('b')) });
  fc.assert(
    fc.property(fc.nat(zip.length - 1), fc.nat(255), (at, byte) => {
      expect(receive('x.zip', zip.with(at, byte)).length).toBeGreaterThan(0);
      expect(receive('x.zip', zip.slice(0, at)).length).toBeGreaterThan(0);
    }),
  );
});

test.each(['\n', '\r\n', '\n> ', '=\r\n', '<br>'])(
  'a link that mail wrapped with %j is read',
  (wrap) => {
    const wrapped = (name) =>
      link(name)
        .match(/.{1,40}/g)
        .join(wrap);
    const mail = `${wrapped('a')}\nThanks\n${wrapped('b')}\n${wrapped('c').slice(0, -2)}\nBye`;
    expect(found('', strToU8(mail))).toEqual(['a', 'b', 'damaged']);
  },
);

test('a time that can’t be read costs a hand-in nothing', () => {
  const timeOf = (madeAt) => handIns.fromFile(handIns.toFile({ ...handIn('a'), madeAt })).madeAt;
  expect(timeOf('2026-03-02T09:30:00.000Z')).toBe('2026-03-02T09:30:00.000Z');
  expect(timeOf('yesterday')).toBeUndefined();
});
