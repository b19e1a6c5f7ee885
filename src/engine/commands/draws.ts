/** `key count [WITH…]`, as SRANDMEMBER, ZRANDMEMBER and HRANDFIELD take it. */
import type { Bytes } from '../bytes.ts';
import { fail, SYNTAX } from '../errors.ts';
import { INT64_MAX } from '../numbers/integer.ts';
import type { Runtime } from '../runtime/runtime.ts';
import { distinctSample, type Population } from '../values/sampling.ts';
import { keywordOf } from './arguments.ts';
import { signedCount } from './data/counts.ts';

/** Redis would go on drawing until its memory ran out. */
const MOST_DRAWS = 10_000_000;

/** `args` are the words after the key. `keyword` asks for each member's score or value as well. */
export function parseDraw(
  [text, ...rest]: Bytes[],
  keyword: string,
): { count: number; inPairs: boolean } {
  const count = signedCount(text);
  const inPairs = rest.length > 0;
  if (rest.length > 1 || (inPairs && keywordOf(rest[0]) !== keyword)) fail(SYNTAX);
  if (inPairs && BigInt(text.replace('-', '')) > INT64_MAX / 2n) fail('ERR value is out of range');
  return { count, inPairs };
}

/** A positive count draws different members. A negative one draws afresh each time, repeats and all. */
export function draw({ random }: Runtime, population: Population, count: number): Bytes[] {
  if (count >= population.size) return population.members();
  if (count >= 0) return distinctSample(random.commands, population, count);
  if (-count > MOST_DRAWS) fail('ERR Keyglass draws at most 10,000,000 members at once');
  return Array.from({ length: -count }, () => population.randomMember());
}
