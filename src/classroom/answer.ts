import { fromText } from '../engine/bytes.ts';
import { parseScenario } from '../scenario/parse.ts';
import { writeWord } from '../scenario/words.ts';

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
