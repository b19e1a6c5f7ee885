/**
 * Reads a command's syntax line, such as `key [NX | XX] score member [score member ...]`, into a
 * graph of which argument may follow which. Hints and completion are walks on that graph.
 */

export interface Argument {
  name: string;
  /** Typed as it stands, like NX, and not a name for a value, like `score`. */
  isKeyword: boolean;
  /** Where it stands in the syntax line. */
  start: number;
  end: number;
  follows: Argument[];
  /** Keywords that rule this one out once they are typed: itself, and the other choices beside it. */
  rivals: string[];
}

/** A part of the syntax, seen from outside: how it can start and end, and whether it can be empty. */
interface Part {
  firsts: Argument[];
  lasts: Argument[];
  optional: boolean;
}

const TOKEN = /[[\]<>|]|[^\s[\]<>|]+/g;
const EMPTY: Part = { firsts: [], lasts: [], optional: true };

function connect(lasts: Argument[], firsts: Argument[]): void {
  for (const last of lasts) last.follows.push(...firsts);
}

function then(a: Part, b: Part): Part {
  connect(a.lasts, b.firsts);
  return {
    firsts: a.optional ? [...a.firsts, ...b.firsts] : a.firsts,
    lasts: b.optional ? [...a.lasts, ...b.lasts] : b.lasts,
    optional: a.optional && b.optional,
  };
}

const isOption = (part: Part): boolean =>
  part.optional && part.firsts.every((first) => first.isKeyword);

class SyntaxReader {
  private readonly tokens: RegExpExecArray[];
  /** Whether the group being read ended with `...`. */
  private repeats = false;

  constructor(syntax: string) {
    this.tokens = [...syntax.matchAll(TOKEN)];
  }

  /** Reads up to the closing bracket, or to the end of the line. */
  choice(): Part {
    const choices = [this.sequence()];
    while (this.tokens.shift()?.[0] === '|') choices.push(this.sequence());

    const firsts = choices.flatMap((choice) => choice.firsts);
    const lasts = choices.flatMap((choice) => choice.lasts);
    if (this.repeats) {
      connect(lasts, firsts);
      for (const first of firsts) first.rivals = [];
    } else if (choices.length > 1) {
      for (const first of firsts)
        first.rivals = first.rivals.length > 0 ? firsts.map(({ name }) => name) : [];
    }
    this.repeats = false;
    return { firsts, lasts, optional: choices.some((choice) => choice.optional) };
  }

  private sequence(): Part {
    let whole = EMPTY;
    let options: Part[] = [];
    while (this.tokens.length > 0 && !'|]>'.includes(this.tokens[0][0])) {
      const part = this.part(this.tokens.shift()!);
      // Options that stand side by side may be typed in any order.
      options = isOption(part) ? [...options, part] : [];
      for (const earlier of options.slice(0, -1)) connect(part.lasts, earlier.firsts);
      whole = then(whole, part);
    }
    return whole;
  }

  private part({ 0: name, index: start }: RegExpExecArray): Part {
    if (name === '[') return { ...this.choice(), optional: true };
    if (name === '<') return this.choice();
    if (name === '...') {
      this.repeats = true;
      return EMPTY;
    }
    const isKeyword = /^[A-Z][A-Z\d_-]*$/.test(name);
    const argument: Argument = {
      name,
      isKeyword,
      start,
      end: start + name.length,
      follows: [],
      rivals: [name],
    };
    return { firsts: [argument], lasts: [argument], optional: false };
  }
}

/** The arguments that may come after the words typed so far. */
export function expectedAfter(syntax: string, typed: string[]): Argument[] {
  let expected = new SyntaxReader(syntax).choice().firsts;
  const used = new Set<string>();
  for (const word of typed) {
    const keywords = expected.filter(
      ({ name, isKeyword }) => isKeyword && name === word.toUpperCase(),
    );
    const matched = keywords.length > 0 ? keywords : expected.filter(({ isKeyword }) => !isKeyword);
    for (const { name } of keywords) used.add(name);
    expected = [...new Set(matched.flatMap(({ follows }) => follows))];
  }
  const isRuledOut = ({ isKeyword, rivals }: Argument) =>
    isKeyword && rivals.some((rival) => used.has(rival));
  return expected.filter((argument) => !isRuledOut(argument)).sort((a, b) => a.start - b.start);
}
