/**
 * Finds the command behind each fault, by replaying the scenario on a server of its own and watching.
 * A fault may come and go, as it does between the writes of any update. Its last coming is the cause.
 */
import type { Bytes } from '../../engine/bytes.ts';
import { Runner } from '../../scenario/runner.ts';
import { LineError, type Statement } from '../../scenario/statement.ts';
import { summariseLine } from '../../scenario/words.ts';
import type { Fault } from './checker.ts';
import { indexesOf } from './entries.ts';
import { rowPrefix, type Schema } from './schema.ts';
import { fieldsAt } from './stored.ts';

export interface Cause {
  line: number;
  /** The command, or the directive if time alone did it. */
  text: string;
}

export async function findCauses(
  statements: Statement[],
  schema: Schema,
  faults: Fault[],
): Promise<(Cause | undefined)[]> {
  const causes = new Map<Fault, Cause>();
  const prefix = rowPrefix(schema);
  let statement: Statement;
  let sent: Bytes[] | undefined;

  const runner = new Runner({
    reply() {},
    command({ argv }) {
      if (sent) review(suspects(sent));
      sent = argv;
    },
  });
  const indexes = indexesOf(runner, schema);

  /** A plain command that names rows is taken to concern only those. Each line's end reviews all. */
  function suspects(argv: Bytes[]): Fault[] {
    const naming = argv.filter((word) => word.includes(prefix));
    if (naming.length === 0 || /^EVAL/i.test(argv[0])) return faults;
    return faults.filter(({ row }) => naming.some((word) => word.endsWith(row)));
  }

  function review(reviewed: Fault[]): void {
    if (reviewed.length === 0) return;
    // Looking is taken back, so that the replay stays the same as the real run.
    const { journal } = runner.server.runtime;
    journal.start();
    const { position } = journal;
    for (const fault of reviewed) {
      const { row, value } = fault;
      const index = indexes[fault.index];
      const isImplied = index.implied(fieldsAt(runner, row)) === value;
      if (index.has(row, value) === isImplied) {
        causes.delete(fault);
      } else if (!causes.has(fault)) {
        const text = sent ? summariseLine(sent) : statement.source;
        causes.set(fault, { line: statement.line, text });
      }
    }
    journal.moveTo(position);
    journal.stop();
  }

  for (statement of statements) {
    sent = undefined;
    try {
      await runner.run(statement);
    } catch (error) {
      if (!(error instanceof LineError)) throw error;
    }
    review(faults);
  }
  return faults.map((fault) => causes.get(fault));
}
