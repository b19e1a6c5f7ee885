/** The thread in which `keyglass run` runs a scenario. Each of its messages is also a sign of life. */
import { parentPort, workerData } from 'node:worker_threads';
import { formatReply } from '../engine/protocol/cli-format.ts';
import { parseScenario } from '../scenario/parse.ts';
import { listenToPulse } from '../scenario/pulse.ts';
import { Runner } from '../scenario/runner.ts';
import { LineError } from '../scenario/statement.ts';
import './whole-engine.ts';

export interface News {
  /** The replies since the last message. */
  output: string;
  line: number;
  ending?: { problem?: string };
}

let output = '';
let line = 0;

function report(ending?: News['ending']): void {
  parentPort!.postMessage({ output, line, ending } satisfies News);
  output = '';
}

listenToPulse(() => report());
const runner = new Runner({
  reply(reply, { client }) {
    output += `${formatReply(reply, { protocol: client.protocol })}\n`;
  },
});
const statements = [...parseScenario(workerData as string)];
// A line that can't even be parsed fails the file before anything has run.
const unreadable = statements.find(({ action }) => action.kind === 'invalid');
try {
  for (const statement of unreadable ? [unreadable] : statements) {
    line = statement.line;
    report();
    await runner.run(statement);
  }
  report({});
} catch (error) {
  if (!(error instanceof LineError)) throw error;
  report({ problem: error.message });
}
