/** Commands that no generator may send, because real Redis has no one answer to them. */
import { type Bytes, untilNul } from '../../src/engine/bytes.ts';

/** Where scores differ, a search by member ends wherever the random towers lead it. */
function isLexRangeOverAnyScores([name, ...args]: Bytes[]): boolean {
  const isByMember = /^Z.*LEX/i.test(name) || args.some((arg) => /^bylex$/i.test(arg));
  return isByMember && !args[/STORE$/i.test(name) ? 1 : 0]?.startsWith('lex');
}

/** Redis sends the old value and then an error too, which leaves any client out of step. */
function drawsTwoReplies([name, ...args]: Bytes[]): boolean {
  const isBadDigest = (arg: Bytes, index: number) =>
    /^ifd(eq|ne)$/i.test(arg) && args[index + 1]?.length !== 16;
  return /^set$/i.test(name) && args.some((arg) => /^get$/i.test(arg)) && args.some(isBadDigest);
}

/** An idle time of some milliseconds is reached, or not, by Redis's clock. */
const claimsAfterMoments = ([name, ...args]: Bytes[]): boolean =>
  /^X(AUTO)?CLAIM$/i.test(name) && Number(args[3]) > 0 && Number(args[3]) < 60_000;

/** A stray PX before a small number gives a deadline that Redis's clock passes at some step of the trial. */
const expiresInMoments = (words: Bytes[]): boolean =>
  words.some(
    (word, at) => /^px$/i.test(words[at - 1] ?? '') && Number(word) > 1 && Number(word) < 10_000,
  );

export function isUnjudgeable(argv: Bytes[]): boolean {
  const words = argv.map(untilNul);
  const withWholeDigests = argv.map((word, index) =>
    /^ifd/i.test(argv[index - 1] ?? '') ? word : words[index],
  );
  return (
    isLexRangeOverAnyScores(words) ||
    drawsTwoReplies(withWholeDigests) ||
    claimsAfterMoments(argv) ||
    expiresInMoments(words)
  );
}
