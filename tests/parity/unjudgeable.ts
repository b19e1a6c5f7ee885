/** Commands that no generator may send, because real Redis has no one answer to them. */
import type { Bytes } from '../../src/engine/bytes.ts';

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

export const isUnjudgeable = (argv: Bytes[]): boolean =>
  isLexRangeOverAnyScores(argv) || drawsTwoReplies(argv);
