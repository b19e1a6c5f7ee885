/** Times the `keyglass` command from start to exit, and takes its peak memory. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { judged, megabytes, ms, row, times } from './report.ts';

const TELL_MEMORY = `data:text/javascript,process.on('exit',()=>console.error('\\n'+process.resourceUsage().maxRSS))`;
/** Ten times the input, with room for a logarithm and for caches that no longer hold it. */
const MOST_GROWTH = 15;

const folder = mkdtempSync(join(tmpdir(), 'keyglass-bench-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

export function fileOf(name: string, content: string | Uint8Array): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

export async function keyglass(...args: string[]) {
  const start = performance.now();
  const child = spawn(process.execPath, ['--import', TELL_MEMORY, 'lib/main.js', ...args]);
  const [output, errors, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  if (code !== 0) throw new Error(errors);
  return {
    output,
    time: performance.now() - start,
    bytes: 1024 * Number(errors.trim().split('\n').at(-1)),
  };
}

type Run = Awaited<ReturnType<typeof keyglass>>;

export const GROWTH_COLUMNS = ['Input', 'Time', 'Ten times the input', 'Growth', 'Peak memory'];

export function growthRow(what: string, small: Run, large: Run): void {
  const growth = large.time / small.time;
  row(
    what,
    ms(small.time),
    ms(large.time),
    judged(`${what}, time`, times(growth), growth <= MOST_GROWTH),
    judged(
      `${what}, memory`,
      `${megabytes(small.bytes)}, ${megabytes(large.bytes)}`,
      large.bytes <= 10 * small.bytes,
    ),
  );
}
