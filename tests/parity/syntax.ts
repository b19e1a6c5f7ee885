/** Random commands that follow a `syntax` line of the command table, or nearly do. */
import type { Bytes } from '../../src/engine/bytes.ts';
import type { Command } from '../../src/engine/commands/command.ts';
import type { Dice } from './dice.ts';
import * as words from './vocabulary.ts';

/** A choice between sequences. `[a ...]` is optional and repeats. */
interface Group {
  choices: Part[][];
  isOptional: boolean;
}
type Part = string | Group;

function parseGroup(tokens: string[], isOptional: boolean): Group {
  const choices: Part[][] = [[]];
  for (let token = tokens.shift(); token && !']>'.includes(token); token = tokens.shift()) {
    if (token === '|') choices.push([]);
    else choices.at(-1)!.push('[<'.includes(token) ? parseGroup(tokens, token === '[') : token);
  }
  return { choices, isOptional };
}

const parsed = new Map<string, Group>();

/** The keywords and argument names of one way through a syntax. */
function expand(dice: Dice, part: Part): string[] {
  if (typeof part === 'string') return part === '...' ? [] : [part];
  const repeats = part.choices.some((choice) => choice.includes('...'));
  const most = repeats ? dice.pick([1, 2, 3, 8]) : 1;
  const count = part.isOptional ? dice.between(0, most) : 1;
  return dice
    .times(count, count, () => dice.pick(part.choices).flatMap((each) => expand(dice, each)))
    .flat();
}

export type Maker = (dice: Dice, command: Command) => Bytes;

const TYPES: Record<string, string> = { bitmap: 'string', 'sorted-set': 'zset', generic: '' };

const time =
  (draw: (dice: Dice) => number, suffix = ''): Maker =>
  (dice) =>
    dice.chance(0.9)
      ? draw(dice) + suffix
      : dice.word('0 -1 9223372036854775807 -9223372036854775808');

function bound(dice: Dice, { name }: Command): Bytes {
  if (name.includes('LEX') || dice.chance(0.1))
    return dice.chance(0.3) ? dice.word('- +') : dice.word('[ (') + words.element(dice);
  return (
    (dice.chance(0.3) ? '(' : '') + (dice.chance(0.3) ? dice.word('-inf +inf') : words.float(dice))
  );
}

/** What to put for an argument, by its name. The first match wins, and the rest are elements. */
const MAKERS: [RegExp, Maker][] = [
  [/key\d?$|^source$|^destination$/, (dice, { group }) => words.key(dice, TYPES[group] ?? group)],
  [/^unix-time-seconds$/, time(words.unixSeconds)],
  [/^unix-time-milliseconds$/, time(words.unixSeconds, '000')],
  [/^seconds$/, time(words.secondsToLive)],
  [/^milliseconds$|^ttl$/, time(words.secondsToLive, '000')],
  [/^timeout$/, (dice) => dice.word('0 0 1000 500.5')],
  [/^cursor$/, () => '0'],
  [/pattern$/, (dice) => dice.word('* a* ? [a-c] *1 s*')],
  [/^type$/, (dice) => dice.word('string hash list set zset')],
  [/^m(in|ax)$/, bound],
  [/^score$|^weight$|^float$/, words.float],
  [/^increment$/, (dice, { name }) => (/FLOAT|^Z/.test(name) ? words.float : words.integer)(dice)],
  [/^decrement$|^integer$|bound$|^start$|^stop$|^end$|^index$|^rank$/, words.integer],
  [/count$|^offset$|^limit$|len$|matches$|db$/, words.smallInteger],
  [/^bit$/, (dice) => dice.word('0 1')],
];

/** Loses a word, repeats an option or a key, or puts nonsense in. */
function damage(dice: Dice, args: Bytes[], keywords: Bytes[]): Bytes[] {
  const at = dice.below(args.length + 1);
  const intruder =
    keywords.length > 0 && dice.chance(0.5) ? dice.pick(keywords) : words.nonsense(dice);
  if (dice.chance(0.25)) return args.slice(0, at);
  return args.toSpliced(at, dice.below(2), intruder);
}

/** C reads a keyword only up to a NUL. */
function spell(dice: Dice, keyword: Bytes): Bytes {
  if (dice.chance(0.02)) return `${keyword}\0x`;
  return dice.chance(0.8) ? keyword : keyword.toLowerCase();
}

/** `makers` adds to, or overrides, the words for some argument names. */
export function randomCommand(
  dice: Dice,
  command: Command,
  makers: Record<string, Maker> = {},
): Bytes[] {
  const { syntax } = command;
  if (!parsed.has(syntax))
    parsed.set(syntax, parseGroup(syntax.match(/[[\]<>|]|[^\s[\]<>|]+/g) ?? [], false));
  const names = expand(dice, parsed.get(syntax)!);

  let args = names.map((name) => {
    if (name === name.toUpperCase()) return spell(dice, name);
    if (/^num(key|field|id)s$/.test(name)) {
      return String(names.filter((other) => other === name.slice('num'.length, -1)).length);
    }
    const make = makers[name] ?? MAKERS.find(([pattern]) => pattern.test(name))?.[1];
    return (make ?? words.element)(dice, command);
  });
  while (dice.chance(0.12)) args = damage(dice, args, syntax.match(/\b[A-Z][A-Z\d]*\b/g) ?? []);
  return [...command.name.split(' '), ...args];
}
