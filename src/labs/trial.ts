import { type Cost, totalCost } from '../scenario/cost.ts';
import type { LineRecord } from '../scenario/line-record.ts';
import { parseScenario } from '../scenario/parse.ts';
import type { Recorder } from '../scenario/recorder.ts';

export interface Trial {
  records: LineRecord[];
  cost: Cost;
}

/** Runs scenario text inside `Timeline.whatIf`, counting every command of it. */
export async function runTrial(recorder: Recorder, text: string): Promise<Trial> {
  const records: LineRecord[] = [];
  for (const statement of parseScenario(text))
    records.push(await recorder.record(statement, { isThorough: true }));
  return { records, cost: totalCost(records.map((record) => record.cost)) };
}
