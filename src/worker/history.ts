import type { Timeline } from '../scenario/timeline.ts';

/** The scenario as a row of stops, one for each line that does something. */
export interface History {
  lines: Int32Array;
  /** How many stops are in force. */
  passed: number;
  /** Indexes of the stops where something notable happened. */
  promotions: number[];
  expiries: number[];
  /** When the last stop in force is a range: how many of its commands have run, and of how many. */
  range?: { iteration: number; length: number };
}

export function historyOf({ records, latest, partial }: Timeline): History {
  const stops = records.filter(({ statement }) => statement.action.kind !== 'comment');
  const history: History = {
    lines: new Int32Array(stops.length),
    passed: 0,
    promotions: [],
    expiries: [],
  };
  for (const [index, { statement, conversions, expiries }] of stops.entries()) {
    history.lines[index] = statement.line;
    if (statement.line === latest?.statement.line) history.passed = index + 1;
    if (conversions.size > 0) history.promotions.push(index);
    if (expiries > 0) history.expiries.push(index);
  }

  const lengthOf = (record = stops[history.passed - 1]) => {
    const action = record?.statement.action;
    return action?.kind === 'send' ? action.last - action.first + 1 : 1;
  };
  const length = lengthOf();
  if (length > 1) history.range = { iteration: lengthOf(partial), length };
  return history;
}
