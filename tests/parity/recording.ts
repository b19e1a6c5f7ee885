/**
 * Transcripts as text, so that parity can be checked with no Redis installed:
 *
 *   ## lists: push (default) | 1767225600000 | 3      the trial, its start and its lag
 *   > RPUSH queue a b                                 a step, with ×N if it repeats alike
 *   A ":2\r\n"                                        what a client received
 */
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { quote } from '../../src/engine/protocol/quote.ts';
import { splitLine } from '../../src/scenario/words.ts';
import { INSPECTOR, type Step, type Transcript, type Trial, writeStep } from './trial.ts';

const pathOf = (file: string) => new URL(`../recorded/${file}.txt`, import.meta.url);
const labelOf = (step: Step): string => ('source' in step && step.source) || writeStep(step);
const wordsOf = (line: string) => splitLine(line).words.map(({ value }) => value);

/** A bitmap is mostly zero bytes, so a long run of them is written as its length. */
const ZERO = String.raw`\x00`;
const foldZeros = (quoted: string): string =>
  quoted.replace(/(?:\\x00){32,}/g, (run) => `«${run.length / ZERO.length}»`);
const unfoldZeros = (line: string): string =>
  line.replace(/«(\d+)»/g, (_, count) => ZERO.repeat(Number(count)));

export function writeRecording(file: string, transcripts: Map<string, Transcript>): void {
  let text = '';
  for (const [name, { start, lag, exchanges }] of transcripts) {
    text += `## ${name} | ${start} | ${lag}\n`;
    const entries = exchanges.map(({ step, deliveries }) => {
      const lines = Object.entries(deliveries).map(
        ([client, raw]) => `${client} ${foldZeros(quote(raw))}\n`,
      );
      return `${labelOf(step)}\n${lines.join('')}`;
    });
    let count = 0;
    entries.forEach((entry, index) => {
      count += 1;
      if (entry === entries[index + 1]) return;
      text += count > 1 ? `> ×${count} ${entry}` : `> ${entry}`;
      count = 0;
    });
  }
  writeFileSync(pathOf(file), text);
}

/** Returns a reader of the recorded transcripts. It fails if a trial has changed since. */
export function readRecording(file: string): (trial: Trial) => Transcript {
  const text = existsSync(pathOf(file)) ? readFileSync(pathOf(file), 'utf8') : '';
  const sections = text.split(/^## /m);

  return ({ name, steps }) => {
    const stale = new Error(`${name} needs recording: npm run parity -- --record --only ${file}`);
    const section = sections.find((each) => each.startsWith(`${name} | `));
    if (!section) throw stale;
    const [header, ...entries] = section.split(/^> /m);
    const [start, lag] = header.split(' | ').slice(-2).map(Number);

    const exchanges: Transcript['exchanges'] = [];
    for (const entry of entries) {
      const [first, ...lines] = entry.trimEnd().split(/\r?\n/);
      const [, count = '1', label] = /^(?:×(\d+) )?([^]*)/.exec(first)!;
      const deliveries = Object.fromEntries(lines.map((line) => wordsOf(unfoldZeros(line))));
      for (let repeat = 0; repeat < Number(count); repeat++) {
        const step = steps[exchanges.length] ?? { client: INSPECTOR, argv: wordsOf(label) };
        if (labelOf(step) !== label) throw stale;
        exchanges.push({ step, deliveries });
      }
    }
    if (exchanges.length < steps.length) throw stale;
    return { start, lag, exchanges };
  };
}
