/** The words of a condition, and what can be wrong with one. */

export type Expected = 'column' | 'operator' | 'value' | 'number' | 'unit' | 'joiner';

/** Data, so that the page can say it in its reader's language. */
export type ConditionProblem =
  | { kind: 'unclosedQuote' | 'controlCharacter' | 'offTheMap' | 'negativeRadius' }
  | { kind: 'expected'; wanted: Expected; found: string }
  | { kind: 'missing'; word: string; found: string }
  | { kind: 'unknownColumn'; name: string; columns: string[] }
  | { kind: 'notAPlace' | 'onlyWithin'; name: string }
  | { kind: 'tooLarge'; limit: number }
  | { kind: 'likePattern' };

export class ConditionError extends Error {
  /** `at` is the offset in the text. */
  constructor(
    readonly problem: ConditionProblem,
    readonly at: number,
  ) {
    super(`${problem.kind} at ${at}`);
  }
}

export interface Token {
  kind: 'word' | 'quoted' | 'symbol' | 'end';
  text: string;
  at: number;
}

/** As in SQL, a quote inside quotes is written twice. Curly quotes, as a word processor makes them, serve too. */
const TOKEN =
  /"((?:[^"]|"")*)"(?!")|'((?:[^']|'')*)'(?!')|[‘’](.*?)[‘’'](?![\p{L}\p{N}])|[“”„](.*?)[“”"]|(<=|>=|<>|!=|==|[=<>(),!])|((?![‘’“”„])[^\s"'=<>(),!]+)|\S/gu;

export function tokenise(source: string): Token[] {
  const control = source.search(/[\0-\x08\x0e-\x1f]/);
  if (control !== -1) throw new ConditionError({ kind: 'controlCharacter' }, control);

  const tokens = Array.from(source.matchAll(TOKEN), (match): Token => {
    const [, double, single, curlySingle, curlyDouble, symbol, word] = match as (
      | string
      | undefined
    )[];
    const at = match.index;
    if (symbol) return { kind: 'symbol', text: symbol, at };
    if (word) return { kind: 'word', text: word, at };
    const text =
      double?.replaceAll('""', '"') ?? single?.replaceAll("''", "'") ?? curlySingle ?? curlyDouble;
    if (text === undefined) throw new ConditionError({ kind: 'unclosedQuote' }, at);
    return { kind: 'quoted', text, at };
  });
  return [...tokens, { kind: 'end', text: '', at: source.length }];
}

export const quoteValue = (value: string): string => `'${value.replaceAll("'", "''")}'`;
