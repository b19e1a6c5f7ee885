import { escapeBytes } from '../../src/engine/protocol/quote.ts';
import type { Difference } from './replay.ts';
import { type Step, toScenario, type Transcript, writeStep } from './trial.ts';

const CONTEXT = 300;
const SHRINKING_MS = 5000;

/** The two replies, around the first byte where they part. */
export function describe(
  { exchanges }: Transcript,
  { index, client, ours, real }: Difference,
): string {
  let shared = 0;
  while (shared < ours.length && ours[shared] === real[shared]) shared += 1;
  const from = Math.max(shared - CONTEXT / 2, 0);
  const show = (raw: string) =>
    (from > 0 ? '…' : '') + escapeBytes(raw.slice(from, from + 2 * CONTEXT));
  return [
    `# ${client} after ${writeStep(exchanges[index].step).slice(0, CONTEXT)}`,
    `#   Redis:    ${show(real)}`,
    `#   Keyglass: ${show(ours)}`,
  ].join('\n');
}

export type Outcome = { transcript: Transcript; difference: Difference | undefined };

const stepsUpTo = ({ transcript, difference }: Outcome): Step[] =>
  transcript.exchanges.slice(0, difference!.index + 1).map(({ step }) => step);

/** Drops steps, in ever smaller runs, for as long as the last one still differs. */
export async function shortScenario(
  outcome: Outcome,
  compare: (steps: Step[]) => Promise<Outcome>,
): Promise<string> {
  const giveUpAt = Date.now() + SHRINKING_MS;
  let steps = stepsUpTo(outcome);
  for (let run = Math.ceil(steps.length / 2); run >= 1; run = Math.floor(run / 2)) {
    for (let end = steps.length - 1; end > 0 && Date.now() < giveUpAt; end -= run) {
      const start = Math.max(end - run, 0);
      const fewer = steps.toSpliced(start, end - start);
      const attempt = await compare(fewer);
      if (attempt.difference?.index === fewer.length - 1) [steps, outcome] = [fewer, attempt];
    }
  }
  return `${toScenario(steps)}\n${describe(outcome.transcript, outcome.difference!)}`;
}
