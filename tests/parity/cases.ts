/** The case files: scenarios in which each `## name` starts from a fresh server. */
import { readdirSync, readFileSync } from 'node:fs';
import type { Bytes } from '../../src/engine/bytes.ts';
import { Runtime } from '../../src/engine/runtime/runtime.ts';
import { parseScenario } from '../../src/scenario/parse.ts';
import { describeProblem } from '../../src/scenario/problems.ts';
import { compile } from '../../src/scenario/template.ts';
import { type Step, type Trial, underThresholds } from './trial.ts';

const FOLDER = new URL('../cases/', import.meta.url);

export const caseFiles = (): string[] =>
  readdirSync(FOLDER)
    .filter((file) => file.endsWith('.redis'))
    .map((file) => file.replace(/\.redis$/, ''));

function stepsOf(name: string, text: string): Step[] {
  const { random } = new Runtime();
  const names = new Map<string, Bytes>();
  const steps: Step[] = [];
  let client = 'A';
  for (const { action, source } of parseScenario(text)) {
    if (action.kind === 'client') client = action.name;
    else if (action.kind === 'wait') steps.push({ wait: action.milliseconds });
    else if (action.kind === 'cluster') steps.push({ cluster: action.nodes });
    else if (action.kind === 'set') names.set(action.name, action.value);
    else if (action.kind === 'seed') random.rand.reseed(action.seed);
    else if (action.kind === 'send' && !action.binds) {
      const lookUp = (bound: string) => names.get(bound);
      const scope = { lookUp, random: action.isRepeat ? random.rand : undefined };
      const templates = action.words.map((word) => compile(word, scope));
      const [line] = source.split('\n', 1);
      for (let index = action.first; index <= action.last; index++)
        steps.push({ client, argv: templates.map((template) => template(index)), source: line });
    } else if (!['comment', 'pipeline', 'end'].includes(action.kind)) {
      const problem =
        action.kind === 'invalid' ? describeProblem(action.problem) : 'A case can’t use this line';
      throw new Error(`${name}: ${problem}: ${source}`);
    }
  }
  return steps;
}

/** Each section of a scenario, once with compact encodings and once with large ones. */
export function parseTrials(label: string, text: string): Trial[] {
  const sections = `${label}\n${text}`.split(/^## /m).map((section, index) => {
    const [title] = section.split('\n', 1);
    const name = index === 0 ? label : `${label}: ${title.trim()}`;
    return { name, steps: stepsOf(name, section.slice(title.length)) };
  });
  return sections
    .filter(({ steps }) => steps.length > 0)
    .flatMap((trial) => [underThresholds('default', trial), underThresholds('large', trial)]);
}

export const caseTrials = (file: string): Trial[] =>
  parseTrials(file, readFileSync(new URL(`${file}.redis`, FOLDER), 'utf8'));
