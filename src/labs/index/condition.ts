/**
 * The condition language, parsed by recursive descent.
 *
 *   either  = both { OR both }
 *   both    = single { AND single }
 *   single  = NOT single | "(" either ")" | column test
 *   test    = comparison value | [NOT] ( BETWEEN value AND value | IN "(" value {"," value} ")"
 *           | STARTS WITH value | CONTAINS value | LIKE pattern
 *           | WITHIN number unit OF "(" longitude "," latitude ")" )
 */
import { type Point, WORLD } from '../../engine/structures/geohash.ts';
import type { Column } from './schema.ts';
import {
  ConditionError,
  type ConditionProblem,
  type Expected,
  type Token,
  tokenise,
} from './tokens.ts';

export interface Bound<Value> {
  value: Value;
  isOpen: boolean;
}

export interface Interval<Value> {
  low?: Bound<Value>;
  high?: Bound<Value>;
}

/** A row that lacks the column fails every test, and so passes its NOT. */
export type Test = { column: Column } & (
  | { kind: 'equals' | 'prefix' | 'contains'; value: string }
  | ({ kind: 'numbers' } & Interval<number>)
  | ({ kind: 'texts' } & Interval<string>)
  | { kind: 'near'; centre: Point; metres: number }
);

export type Condition =
  | Test
  | { kind: 'not'; part: Condition }
  | { kind: 'and' | 'or'; parts: Condition[] };

export const KEYWORDS = ['AND', 'OR', 'NOT'];
/** Tests, NOTs and brackets together. It keeps the generated Lua within Lua's limit on nesting. */
const MOST_PARTS = 60;
const METRES: Record<string, number> = { m: 1, km: 1000 };
const DECIMAL = /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i;

const isNumber = (text: string): boolean => DECIMAL.test(text) && Number.isFinite(Number(text));
const not = (part: Condition): Condition => ({ kind: 'not', part });
const joined = (kind: 'and' | 'or', parts: Condition[]): Condition =>
  parts.length === 1 ? parts[0] : { kind, parts };

class Parser {
  private position = 0;
  private partCount = 0;

  constructor(
    private readonly tokens: Token[],
    private readonly columns: Column[],
  ) {}

  whole(): Condition {
    const condition = this.either();
    if (this.next.kind !== 'end') this.expected('joiner');
    return condition;
  }

  private get next(): Token {
    return this.tokens[this.position];
  }

  private fail(problem: ConditionProblem, { at } = this.next): never {
    throw new ConditionError(problem, at);
  }

  private expected(wanted: Expected, token = this.next): never {
    this.fail({ kind: 'expected', wanted, found: token.text }, token);
  }

  private accept(...words: string[]): boolean {
    const { kind, text } = this.next;
    const isThere = kind !== 'quoted' && words.includes(text.toUpperCase());
    if (isThere) this.position += 1;
    return isThere;
  }

  private require(word: string): void {
    if (!this.accept(word)) this.fail({ kind: 'missing', word, found: this.next.text });
  }

  private countPart(): void {
    if (++this.partCount > MOST_PARTS) this.fail({ kind: 'tooLarge', limit: MOST_PARTS });
  }

  private series(separator: string, read: () => Condition): Condition[] {
    const parts = [read()];
    while (this.accept(separator)) parts.push(read());
    return parts;
  }

  private either(): Condition {
    const both = () =>
      joined(
        'and',
        this.series('AND', () => this.single()),
      );
    return joined('or', this.series('OR', both));
  }

  private single(): Condition {
    this.countPart();
    if (this.accept('NOT')) return not(this.single());
    if (!this.accept('(')) return this.test(this.column());
    const inner = this.either();
    this.require(')');
    return inner;
  }

  private column(): Column {
    const token = this.value('column');
    const column = this.columns.find(({ name }) => name.toLowerCase() === token.text.toLowerCase());
    if (column) return column;
    const columns = this.columns.map(({ name }) => name);
    this.fail({ kind: 'unknownColumn', name: token.text, columns }, token);
  }

  private value(wanted: Expected = 'value'): Token {
    const { kind, text } = this.next;
    const isValue = kind === 'word' ? !KEYWORDS.includes(text.toUpperCase()) : kind === 'quoted';
    if (!isValue) this.expected(wanted);
    return this.tokens[this.position++];
  }

  private number(token = this.value('number')): number {
    return isNumber(token.text) ? Number(token.text) : this.expected('number', token);
  }

  private test(column: Column): Condition {
    const start = this.next;
    if (this.accept('NOT')) {
      this.countPart();
      return not(this.test(column));
    }
    if (this.accept('WITHIN')) return this.near(column, start);
    if (column.index === 'geo') this.fail({ kind: 'onlyWithin', name: column.name });

    if (this.accept('=', '==')) return this.equals(column);
    if (this.accept('!=', '<>')) return not(this.equals(column));
    if (this.accept('<', '<='))
      return this.interval(column, undefined, this.value(), start.text === '<');
    if (this.accept('>', '>='))
      return this.interval(column, this.value(), undefined, start.text === '>');
    if (this.accept('BETWEEN')) {
      const low = this.value();
      this.require('AND');
      return this.interval(column, low, this.value(), false);
    }
    if (this.accept('IN')) return this.oneOf(column);
    if (this.accept('LIKE')) return this.like(column);
    if (this.accept('CONTAINS', 'MATCHES'))
      return { kind: 'contains', column, value: this.value().text };
    if (this.accept('STARTS')) this.require('WITH');
    else if (!this.accept('PREFIX')) this.expected('operator');
    return { kind: 'prefix', column, value: this.value().text };
  }

  private equals(column: Column): Test {
    const token = this.value();
    return column.index === 'range'
      ? this.interval(column, token, token, false)
      : { kind: 'equals', column, value: token.text };
  }

  /** The index decides between numbers and text. With neither kind, the way the ends are written does. */
  private interval(
    column: Column,
    low: Token | undefined,
    high: Token | undefined,
    isOpen: boolean,
  ): Test {
    const ends = <Value>(read: (token: Token) => Value): Interval<Value> => ({
      low: low && { value: read(low), isOpen },
      high: high && { value: read(high), isOpen },
    });
    const looksNumeric = [low, high].every(
      (end) => !end || (end.kind === 'word' && isNumber(end.text)),
    );
    return column.index === 'range' || (column.index !== 'lex' && looksNumeric)
      ? { kind: 'numbers', column, ...ends((token) => this.number(token)) }
      : { kind: 'texts', column, ...ends((token) => token.text) };
  }

  private oneOf(column: Column): Condition {
    this.require('(');
    const parts = this.series(',', () => {
      this.countPart();
      return this.equals(column);
    });
    this.require(')');
    return joined('or', parts);
  }

  private like(column: Column): Test {
    const token = this.value();
    const [, before, value] = /^(%?)([^%]*)%$/.exec(token.text) ?? [];
    if (value === undefined) this.fail({ kind: 'likePattern' }, token);
    return { kind: before ? 'contains' : 'prefix', column, value };
  }

  private near(column: Column, start: Token): Test {
    if (column.index !== 'geo') this.fail({ kind: 'notAPlace', name: column.name }, start);
    const metres = this.radius();
    this.require('OF');
    this.require('(');
    const place = this.next;
    const longitude = this.number();
    this.require(',');
    const latitude = this.number();
    this.require(')');
    if (Math.abs(longitude) > WORLD.east || Math.abs(latitude) > WORLD.north)
      this.fail({ kind: 'offTheMap' }, place);
    return { kind: 'near', column, centre: { longitude, latitude }, metres };
  }

  /** `5 km` or `5km`. */
  private radius(): number {
    const token = this.value('number');
    const [, digits, attached] = /^(.*?)(k?m)?$/is.exec(token.text)!;
    const length = this.number({ ...token, text: digits || token.text });
    if (length < 0) this.fail({ kind: 'negativeRadius' }, token);
    const unit = attached ? { ...token, text: attached } : this.value('unit');
    if (!Object.hasOwn(METRES, unit.text.toLowerCase())) this.expected('unit', unit);
    return Math.min(length * METRES[unit.text.toLowerCase()], Number.MAX_SAFE_INTEGER);
  }
}

export function readCondition(
  source: string,
  columns: Column[],
): { condition?: Condition; error?: ConditionError } {
  try {
    return { condition: new Parser(tokenise(source), columns).whole() };
  } catch (error) {
    if (error instanceof ConditionError) return { error };
    throw error;
  }
}

export function testsOf(condition: Condition): Test[] {
  if ('column' in condition) return [condition];
  return condition.kind === 'not' ? testsOf(condition.part) : condition.parts.flatMap(testsOf);
}

export function replaceTest(condition: Condition, old: Test, test: Test): Condition {
  if ('column' in condition) return condition === old ? test : condition;
  if (condition.kind === 'not') return not(replaceTest(condition.part, old, test));
  return { ...condition, parts: condition.parts.map((part) => replaceTest(part, old, test)) };
}
