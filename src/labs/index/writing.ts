/** Scenario text and Lua source, written so that a value can only ever be a value. */
import { type Bytes, fromText } from '../../engine/bytes.ts';
import { quote } from '../../engine/protocol/quote.ts';
import { writeWord } from '../../scenario/words.ts';

export const commandLine = (argv: Bytes[]): string => argv.map(writeWord).join(' ');

export const setLine = (name: string, value: string): string =>
  `@set ${name} ${writeWord(fromText(value))}`;

/** Lua 5.1 has redis-cli's escapes, except that it writes a byte in decimal. */
export const luaBytes = (bytes: Bytes): string =>
  quote(bytes, true).replace(/\\(?:x(..)|.)/g, (escape, digits?: string) =>
    digits ? `\\${String(parseInt(digits, 16)).padStart(3, '0')}` : escape,
  );

export const luaText = (text: string): string => luaBytes(fromText(text));

/** Lua functions by name, of which a piece of code takes only those that it calls. */
export class Library<Name extends string> {
  private readonly used = new Set<string>();

  constructor(private readonly functions: Record<Name, string>) {}

  call(name: Name, ...args: string[]): string {
    this.used.add(name);
    return `${name}(${args.join(', ')})`;
  }

  get definitions(): string[] {
    return Object.entries<string>(this.functions)
      .filter(([name]) => this.used.has(name))
      .map(([, code]) => code.trim());
  }
}

export const programLines = (client: string, code: string[]): string =>
  [`@program ${client} <<LUA`, ...code, 'LUA'].join('\n');
