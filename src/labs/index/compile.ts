/** A condition as scenario lines, in each way that applies to it. */
import type { Bytes } from '../../engine/bytes.ts';
import { type Condition, type Test, testsOf } from './condition.ts';
import { lookupFor, planFor } from './plan.ts';
import type { Schema } from './schema.ts';
import { clientProgram } from './ways/client.ts';
import { scanProgram } from './ways/scan.ts';
import { type Script, scriptFor } from './ways/script.ts';
import { storeCommands } from './ways/store.ts';
import { commandLine, programLines } from './writing.ts';

export const WAYS = ['scan', 'client', 'store', 'lua'] as const;
export type Way = (typeof WAYS)[number];

/** Why a way does not apply. */
export interface Obstacle {
  reason: 'fullText' | 'noIndex' | 'exact' | 'lex';
  column: string;
  test: Test['kind'];
}

export interface Compiled {
  /** The last reply of these lines, or the result of their program, is the rows. */
  query: string;
  cleanUp: string;
  temporaries: Bytes[];
  script?: Script;
}

export const evalLines = ({ code, operands }: Script): string =>
  `EVAL <<LUA ${commandLine(operands)}\n${code}\nLUA`;

const obstacleIn = ({ column, kind }: Test, reason: Obstacle['reason']): Obstacle => ({
  reason,
  column: column.name,
  test: kind,
});

function obstacleTo(way: Way, schema: Schema, tests: Test[]): Obstacle | undefined {
  const fullText = tests.find(({ kind }) => kind === 'contains');
  if (fullText) return obstacleIn(fullText, 'fullText');
  const unserved = tests.find((test) => !lookupFor(schema, test));
  if (unserved) return obstacleIn(unserved, 'noIndex');
  for (const test of way === 'store' ? tests : []) {
    const { index } = test.column;
    if (index === 'exact' || index === 'lex') return obstacleIn(test, index);
  }
  return undefined;
}

/** Programs are given to `client`. Plain commands come from whichever client is the present one. */
export function compile(
  way: Way,
  schema: Schema,
  condition: Condition,
  client: string,
): Compiled | Obstacle {
  const leavingNothing = (query: string) => ({ query, cleanUp: '', temporaries: [] });
  const asProgram = (code: string[]) =>
    leavingNothing(`${programLines(client, code)}\n@finish ${client}`);
  if (way === 'scan') return asProgram(scanProgram(schema, condition));

  const obstacle = obstacleTo(way, schema, testsOf(condition));
  if (obstacle) return obstacle;
  const plan = planFor(schema, condition);
  if (way === 'client') return asProgram(clientProgram(plan));
  if (way === 'lua') {
    const script = scriptFor(plan);
    return { ...leavingNothing(evalLines(script)), script };
  }
  const { build, read, temporaries } = storeCommands(plan);
  if (build.length === 0) return leavingNothing(commandLine(read));
  return {
    query: ['@pipeline', ...[...build, read].map(commandLine)].join('\n'),
    cleanUp: `${commandLine(['DEL', ...temporaries])}\n@end`,
    temporaries,
  };
}
