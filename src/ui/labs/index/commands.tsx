import { useState } from 'react';
import { compile, type Way, WAYS } from '../../../labs/index/compile.ts';
import type { Condition } from '../../../labs/index/condition.ts';
import { showLabLine } from '../../../labs/index/loading.ts';
import type { Schema } from '../../../labs/index/schema.ts';
import { insert } from '../../../scenario/editing.ts';
import { getState, setState } from '../../state/store.ts';
import { useWords } from '../../text/bilingual.ts';
import { PROBLEM_WORDS } from './problem-words.ts';
import { WORDS } from './words.ts';

const PLAINEST_FIRST: Way[] = ['store', 'client', 'scan'];
const CLIENT = 'app';
const FINISH = `@finish ${CLIENT}`;
const FIRST_STEPS = `@step ${CLIENT}\n`.repeat(2);

/** Stands just before the lines, with the picture free to follow them. The lab returns at their end. */
function stepThrough(lines: string, schema: Schema): void {
  const unpinned = insert(getState(), '@show');
  const line = unpinned.position.line ?? unpinned.text.split('\n').length - 1;
  const stepped = lines.endsWith(FINISH)
    ? lines.slice(0, -FINISH.length) + FIRST_STEPS + FINISH
    : lines;
  const { text } = insert(unpinned, `${stepped}\n${showLabLine(schema)}`);
  setState({ text, position: { line }, view: {} });
}

export function Commands({ schema, condition }: { schema: Schema; condition: Condition }) {
  const words = useWords(WORDS);
  const problems = useWords(PROBLEM_WORDS);
  const [chosen, setWay] = useState<Way>();
  const way =
    chosen ?? PLAINEST_FIRST.find((one) => !('reason' in compile(one, schema, condition, CLIENT)))!;
  const compiled = compile(way, schema, condition, CLIENT);
  const lines = 'reason' in compiled ? '' : `${compiled.query}\n${compiled.cleanUp}`.trim();
  return (
    <>
      <div className="lab-controls">
        <h3>{words.commands}</h3>
        <div className="segments" role="group" aria-label={words.commands}>
          {WAYS.map((one) => (
            <button key={one} aria-pressed={one === way} onClick={() => setWay(one)}>
              {words.shortWays[one]}
            </button>
          ))}
        </div>
        {lines && (
          <button
            className="outlined"
            title={words.stepHint}
            onClick={() => stepThrough(lines, schema)}
          >
            {words.step}
          </button>
        )}
      </div>
      <p className="aside">
        {'reason' in compiled ? problems.obstacle(compiled) : words.methods[way]}
      </p>
      {lines && (
        <pre className="way-lines" tabIndex={0} role="group" aria-label={words.ways[way]}>
          {lines}
        </pre>
      )}
    </>
  );
}
