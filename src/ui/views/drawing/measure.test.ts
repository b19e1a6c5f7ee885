import { expect, test } from 'vitest';
import { fit, widthOf } from './measure.ts';

test.each([
  ['0.9798483064', '0.979848…'],
  ['-12.345678901', '-12.3456…'],
  ['1.23456789e+21', '1.23…e+21'],
  ['ranking:20260102', 'ran…60102'],
])('%s is shortened to %s', (whole, short) => {
  expect(fit(whole, 'code', widthOf(short, 'code'))).toBe(short);
});
