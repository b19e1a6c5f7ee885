/** A script may begin with a line such as `#!lua flags=no-writes`, which declares what it does. */
import type { Bytes } from '../bytes.ts';
import { fail } from '../errors.ts';
import type { Script } from './script-cache.ts';

const FLAGS = ['no-writes', 'allow-oom', 'allow-stale', 'no-cluster', 'allow-cross-slot-keys'];
const WORD = /"([^"]*)"(?!\S)|'([^']*)'(?!\S)|(\S+)/g;

function flagsOf(option: Bytes): string[] {
  if (!option.startsWith('flags=')) fail(`ERR Unknown lua shebang option: ${option}`);
  const flags = option === 'flags=' ? [] : option.slice('flags='.length).split(',');
  for (const flag of flags)
    if (!FLAGS.includes(flag)) fail(`ERR Unexpected flag in script shebang: ${flag}`);
  return flags;
}

export function parseScript(sha: string, text: Bytes): Script {
  if (!text.startsWith('#!')) return { sha, code: text, flags: undefined };
  const lineEnd = text.indexOf('\n');
  if (lineEnd === -1) fail('ERR Invalid script shebang');
  const [engine, ...options] = [...text.slice(0, lineEnd).matchAll(WORD)].map((match) => {
    if (/["']/.test(match[3] ?? '')) fail('ERR Invalid engine in script shebang');
    return match[1] ?? match[2] ?? match[3];
  });
  if (engine !== '#!lua') fail(`ERR Unexpected engine in script shebang: ${engine}`);
  // The line break stays, so that line numbers are those of the whole text.
  return { sha, code: text.slice(lineEnd), flags: options.flatMap(flagsOf) };
}
