import { fromText } from '../engine/bytes.ts';
import { parseScenario } from '../scenario/parse.ts';
import { writeWord } from '../scenario/words.ts';
import type { Task } from './format.ts';

const endLine = (text: string): string => (text === '' || text.endsWith('\n') ? text : `${text}\n`);

/** What comes before an answer. It is client A's, whoever the set-up left speaking. */
export function preamble({ setup = '', checks }: Task, seed: number): string {
  const client = /^\s*@client/m.test(setup) ? '@client A\n' : '';
  const me = checks.some((check) => 'race' in check) ? '@set me A\n' : '';
  return `@seed ${seed}\n${endLine(setup)}${client}${me}`;
}

/** An answer's lines as they are run. A program that it gives and never finishes is meant to be finished. */
export function completed(answer: string): string {
  const unfinished = new Set<string>();
  for (const { action } of parseScenario(answer)) {
    if (action.kind === 'program') unfinished.add(action.client);
    if (action.kind === 'step' && action.commands === Infinity) unfinished.delete(action.client);
  }
  const endings = [...unfinished].map((client) => `@finish ${writeWord(fromText(client))}\n`);
  return `${answer.trimEnd()}\n${endings.join('')}`;
}

/** What a check's own lines start with. They come from a connection of their own. */
export const PROBE_START = '@client probe\n';
/** Where a failed probe is shown, this hands the prompt back to the learner. */
export const PROBE_END = '@client A\n# The check ends here.\n';

/** The lines that follow a set-up in a scenario, on whichever seed, less any probe. Empty if it starts otherwise. */
export function linesAfter(setUp: string, scenario: string): string {
  const [start, text] = [setUp, scenario].map((each) => each.replace(/^@seed \d+\n/, ''));
  if (!text.startsWith(start)) return '';
  const [answer, fromProbe = ''] = text.slice(start.length).split(PROBE_START);
  return (answer + (fromProbe.split(PROBE_END)[1] ?? '')).trim();
}
