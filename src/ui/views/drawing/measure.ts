/** SVG text neither wraps nor clips. These estimates do both, and keep layouts free of the DOM. */

/** Each face's size, and its average letter's width as a share of that. drawing.css has the rest. */
export const FACES = {
  plain: { size: 13, advance: 0.54 },
  strong: { size: 13, advance: 0.57 },
  note: { size: 11.5, advance: 0.55 },
  headline: { size: 15, advance: 0.55 },
  code: { size: 12.5, advance: 0.6 },
  value: { size: 13, advance: 0.6 },
  tiny: { size: 10.5, advance: 0.6 },
  large: { size: 19, advance: 0.6 },
};
export type Face = keyof typeof FACES;

const WIDE =
  /[\p{Script=Hangul}\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Extended_Pictographic}]/u;
/** Past this, a text may have lost its real end before it reached the page. */
const LONGEST_WHOLE = 60;

export function widthOf(text: string, face: Face): number {
  const { size, advance } = FACES[face];
  let width = 0;
  for (const character of text) width += size * (WIDE.test(character) ? 1 : advance);
  return width;
}

const NUMBER = /^-?[\d,]+(?:\.\d+)?(e[-+]?\d+)?$/;

/**
 * How many of the `kept` characters come from the end. Names mostly differ there, as `user:1001` and
 * `user:1002` do. A number is read from its start, and needs only its exponent.
 */
function endLength(text: string, length: number, kept: number): number {
  const number = NUMBER.exec(text);
  if (number) return Math.min(number[1]?.length ?? 0, kept);
  return length > LONGEST_WHOLE || text.includes(' ') ? 0 : Math.round(kept * 0.6);
}

export function fit(text: string, face: Face, room: number): string {
  if (widthOf(text, face) <= room) return text;
  const characters = Array.from(text);
  for (let kept = Math.min(characters.length - 1, Math.ceil(room / 5)); kept > 0; kept--) {
    const end = endLength(text, characters.length, kept);
    const cut = [
      ...characters.slice(0, kept - end),
      '…',
      ...characters.slice(characters.length - end),
    ];
    if (widthOf(cut.join(''), face) <= room) return cut.join('');
  }
  return '…';
}

export function wrap(text: string, face: Face, room: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(' ')) {
    const longer = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && widthOf(longer, face) <= room) lines[lines.length - 1] = longer;
    else lines.push(fit(word, face, room));
  }
  return lines;
}

export const lineHeight = (face: Face): number => Math.round(FACES[face].size * 1.38);

export const heightOf = (text: string, face: Face, room: number): number =>
  wrap(text, face, room).length * lineHeight(face);

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);
