import type { Bytes } from '../../bytes.ts';

/** Whatever can hold a bracket that opens nothing: a long string or comment, a line's comment, a quoted string. */
const LITERAL =
  /(--)?\[(=*)\[([^]*?)(\]\2\]|$)|--[^\r\n]*|(["'])(?:\\(?:\r\n|\n\r|[^])|[^\\\r\n])*?\5/g;

/**
 * This build of Lua refuses `[[` inside `[[…]]`, and Redis's takes it as text. Such a string or comment
 * gets brackets of a higher level, `[=[…]=]`, inside which both do.
 */
export function allowNesting(source: Bytes): Bytes {
  if (source.indexOf('[[') === source.lastIndexOf('[[')) return source;
  return source.replace(
    LITERAL,
    (literal, dashes: string = '', level?: string, text: string = '', end?: string) => {
      if (level !== '' || !text.includes('[[')) return literal;
      while (`${text}]`.includes(`]${level}]`) || level === '') level += '=';
      return `${dashes}[${level}[${text}${end && `]${level}]`}`;
    },
  );
}
