/** Finds the hand-ins in whatever an instructor was sent. A file is known by its content, since an LMS renames it. */
import { type UnzipFileInfo, unzipSync } from 'fflate';
import { LinkError } from '../scenario/link-error.ts';
import { MAX_LENGTH, textOf } from './file.ts';
import { type HandIn, handIns } from './sheet.ts';

export type Unreadable = 'damaged' | 'newer' | 'tooLarge' | 'notHandIn' | 'notText';

/** `source` says where it came from, so that the instructor can find its sender. */
export type Received = { source: string } & (
  | { handIn: HandIn; problem?: undefined }
  | { handIn?: undefined; problem: Unreadable }
);

/** An LMS's zip, a student's zip inside it, and a Word file inside that. */
const DEEPEST = 3;
const LINK = /#h\d+=[\w-]*/g;
/** How mail carries a link on to the next line, perhaps quoted, and the piece that stands there. */
const WRAP = /(?:=?[ \t]*\r?\n|<br ?\/?>)[\s>]*([\w-]+)/y;
const MOST_WRAPS = 200;
const LINK_SHOWN = 14;

/** What an archiver or a file manager leaves behind. */
export const isClutter = (path: string): boolean =>
  /(^|[\\/])(__MACOSX([\\/]|$)|\.[^\\/]*$|(Thumbs\.db|desktop\.ini)$)|[\\/]$/.test(path);

function opened(source: string, read: () => HandIn): Received {
  try {
    return { source, handIn: read() };
  } catch (error) {
    if (!(error instanceof LinkError)) throw error;
    const { problem } = error;
    return {
      source,
      problem: problem === 'too-large' ? 'tooLarge' : problem === 'newer' ? 'newer' : 'damaged',
    };
  }
}

/** The link at an offset, joined with the next lines if that makes it whole, as its checksum tells. */
function unwrapped(text: string, link: string, offset: number): string {
  let joined = link;
  WRAP.lastIndex = offset + link.length;
  for (let wraps = 0; wraps <= MOST_WRAPS; wraps++) {
    const piece = WRAP.exec(text)?.[1];
    if (piece === undefined && wraps === 0) break;
    if (opened('', () => handIns.fromLink(joined)!).handIn) return joined;
    if (piece === undefined) break;
    joined += piece;
  }
  return link;
}

/** A hand-in file's text, or any text with links in it. Pasted text has no name. */
function receiveText(text: string, name: string): Received[] {
  if (/^\s*\{/.test(text) && text.includes('"keyglassHandIn"'))
    return [opened(name || '{…}', () => handIns.fromFile(text))];

  const found = [...text.matchAll(LINK)].map((match) => unwrapped(text, match[0], match.index));
  // A web page has each link twice: as its address, and as its text, which may be cut short.
  const addresses = [...text.matchAll(/href=["'][^"'#]*(#h\d+=[\w-]*)/g)].map(([, link]) => link);
  const links = found.filter((link) => !addresses.some((address) => address.startsWith(link)));
  links.unshift(...addresses);
  if (links.length === 0)
    return [{ source: name || text.trim().slice(0, 40), problem: 'notHandIn' }];
  return links.map((link) =>
    opened(name && links.length === 1 ? name : `${name}${link.slice(0, LINK_SHOWN)}…`, () =>
      handIns.fromLink(link)!,
    ),
  );
}

interface Allowance {
  bytesLeft: number;
}

/** The smallest files are inflated first, so that one student's video costs nobody else a place. */
function receiveZip(
  name: string,
  zip: Uint8Array,
  allowance: Allowance,
  depth: number,
): Received[] {
  const entries: UnzipFileInfo[] = [];
  unzipSync(zip, { filter: (entry) => !isClutter(entry.name) && entries.push(entry) < 0 });
  const fitting = new Set(
    entries
      .toSorted((a, b) => a.originalSize - b.originalSize)
      .filter(
        ({ originalSize }) =>
          originalSize <= allowance.bytesLeft && (allowance.bytesLeft -= originalSize) >= 0,
      ),
  );
  return entries.flatMap((entry, index): Received[] => {
    const source = `${name}/${entry.name}`;
    if (!fitting.has(entry)) return [{ source, problem: 'tooLarge' }];
    let at = 0;
    try {
      // One at a time, so that a damaged one spoils no other.
      const files = unzipSync(zip, { filter: (other) => !isClutter(other.name) && at++ === index });
      return receive(source, files[entry.name], allowance, depth + 1);
    } catch {
      return [{ source, problem: 'damaged' }];
    }
  });
}

/** Never empty: a file with no hand-in in it gives the reason. */
export function receive(
  name: string,
  bytes: Uint8Array,
  allowance: Allowance = { bytesLeft: MAX_LENGTH },
  depth = 0,
): Received[] {
  const refused = (problem: Unreadable): Received[] => [{ source: name, problem }];
  if (bytes[0] === 0x50 && bytes[1] === 0x4b && bytes[2] < 9) {
    if (depth >= DEEPEST) return refused('notHandIn');
    let inside: Received[];
    try {
      inside = receiveZip(name, bytes, allowance, depth);
    } catch {
      return refused('damaged');
    }
    // A Word file is a zip too, and its other parts are nobody's hand-in.
    if (!/\.zip$/i.test(name))
      inside = inside.filter(({ problem }) => problem !== 'notHandIn' && problem !== 'notText');
    return inside.length > 0 ? inside : refused('notHandIn');
  }
  if (bytes.length > MAX_LENGTH) return refused('tooLarge');
  let text: string;
  try {
    text = textOf(bytes);
  } catch {
    return refused('notText');
  }
  return receiveText(text, name);
}
