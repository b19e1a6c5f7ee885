/** What the page asks of the index lab. */
import { type Bytes, fromText, toText } from '../../engine/bytes.ts';
import type { Runner } from '../../scenario/runner.ts';
import type { Statement } from '../../scenario/statement.ts';
import type { Timeline } from '../../scenario/timeline.ts';
import { type Cause, findCauses } from './blame.ts';
import { findFaults } from './checker.ts';
import { compareWays, type Outcome } from './compare.ts';
import { readCondition } from './condition.ts';
import { indexesOf } from './entries.ts';
import { findMisses, type Miss } from './no-rows.ts';
import { allRowsKey, readSchema, rowPrefix, type Schema } from './schema.ts';
import { fieldsAt, keysStarting, valueAt } from './stored.ts';
import { type Sweep, sweep } from './sweep.ts';

const ROWS_SHOWN = 8;
const FAULTS_SHOWN = 20;

export interface Setting {
  /** Absent if the scenario states none, or a malformed one. */
  schema?: Schema;
  where: string;
  rowCount: number;
  /** The size of a generated catalogue. */
  rows?: number;
  rtt: number;
}

export interface Comparison {
  outcomes: (Omit<Outcome, 'rows'> & { rowCount?: number })[];
  /** Whether every way that ran found the same rows. */
  isUnanimous: boolean;
  /** Why no row was found, if a single test is to blame. */
  misses: Miss[];
  /** The first rows that the scan found, each with a cell for every column. */
  sample: { key: Bytes; cells: (Bytes | undefined)[] }[];
}

export interface Disagreement {
  row: Bytes;
  indexKey: Bytes;
  /** Absent for the set of all rows. */
  field?: Bytes;
  isRowGone: boolean;
  inHash?: Bytes;
  inIndex: Bytes[];
  cause?: Cause;
}

export interface Audit {
  rowCount: number;
  faultyRowCount: number;
  faultCount: number;
  disagreements: Disagreement[];
}

const DEFAULT_RTT = 0.5;

const named = ({ names }: Runner, name: string): string => toText(names.get(name) ?? '');
const schemaOf = (runner: Runner) => readSchema(named(runner, 'entity'), named(runner, 'columns'));

function questionOf(runner: Runner) {
  const schema = schemaOf(runner);
  const { condition } = readCondition(named(runner, 'where'), schema?.columns ?? []);
  return schema && condition && { schema, condition };
}

const statementsOf = ({ records, count, partial }: Timeline): Statement[] =>
  [...records.slice(0, count), ...(partial ? [partial] : [])].map(({ statement }) => statement);

/** State is a function of the scenario, so an answer stands until a line that matters to it changes. */
function remembered<Answer>(ignored: string[], ask: (timeline: Timeline) => Promise<Answer>) {
  let last: { lines: string; answer: Answer } | undefined;
  return async (timeline: Timeline, _request?: undefined): Promise<Answer> => {
    const lines = statementsOf(timeline)
      .filter(({ action }) => action.kind !== 'set' || !ignored.includes(action.name))
      .map(({ line, source, action }) => [line, source, action.kind === 'send' && action.last])
      .join('\n');
    if (last?.lines !== lines) last = { lines, answer: await ask(timeline) };
    return last.answer;
  };
}

export async function reportSetting({ runner }: Timeline, _request?: undefined): Promise<Setting> {
  const schema = schemaOf(runner);
  const rtt = Number.parseFloat(named(runner, 'rtt'));
  return {
    schema,
    where: named(runner, 'where'),
    rowCount: (schema && valueAt(runner, allRowsKey(schema), 'set')?.size) ?? 0,
    rows: Number(named(runner, 'rows')) || undefined,
    rtt: Number.isFinite(rtt) && rtt >= 0 ? rtt : DEFAULT_RTT,
  };
}

export const reportComparison = remembered<Comparison | undefined>(['rtt'], async (timeline) => {
  const question = questionOf(timeline.runner);
  if (!question) return undefined;
  const { schema, condition } = question;
  return timeline.whatIf(async (recorder) => {
    const outcomes = await compareWays(recorder, schema, condition);
    const answers = outcomes.flatMap(({ rows }) => (rows ? [rows] : []));
    return {
      outcomes: outcomes.map(({ rows, ...outcome }) => ({ ...outcome, rowCount: rows?.length })),
      isUnanimous: new Set(answers.map((rows) => JSON.stringify(rows))).size <= 1,
      misses: answers.at(0)?.length === 0 ? findMisses(recorder.runner, schema, condition) : [],
      sample: (answers.at(0) ?? []).slice(0, ROWS_SHOWN).map((key) => {
        const fields = fieldsAt(recorder.runner, key);
        return { key, cells: schema.columns.map(({ name }) => fields?.get(fromText(name))) };
      }),
    };
  });
});

export const reportSweep = remembered<Sweep | undefined>(['rtt'], async (timeline) => {
  const question = questionOf(timeline.runner);
  return (
    question && timeline.whatIf((recorder) => sweep(recorder, question.schema, question.condition))
  );
});

export const reportAudit = remembered<Audit | undefined>(['rtt', 'where'], async (timeline) => {
  const { runner } = timeline;
  const schema = schemaOf(runner);
  if (!schema) return undefined;
  const faults = findFaults(runner, schema);
  const shown = faults.slice(0, FAULTS_SHOWN);
  const causes = shown.length > 0 ? await findCauses(statementsOf(timeline), schema, shown) : [];
  const indexes = indexesOf(runner, schema);
  return {
    rowCount: keysStarting(runner, rowPrefix(schema)).length,
    faultyRowCount: new Set(faults.map(({ row }) => row)).size,
    faultCount: faults.length,
    disagreements: shown.map(({ row, value, listed, index: place }, order) => {
      const index = indexes[place];
      const fields = fieldsAt(runner, row);
      return {
        row,
        indexKey: index.keyFor(value),
        field: index.field,
        isRowGone: !fields,
        inHash: index.field && fields?.get(index.field),
        inIndex: listed.map((entry) => index.show(entry)),
        cause: causes[order],
      };
    }),
  };
});
