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
  const where = (happened: (stop: (typeof stops)[number]) => boolean) =>
    stops.flatMap((stop, index) => (happened(stop) ? [index] : []));
  const passed = stops.findLastIndex((stop) => stop.statement.line === latest?.statement.line) + 1;

  const lengthOf = (record = stops[passed - 1]) => {
    const action = record?.statement.action;
    return action?.kind === 'send' ? action.last - action.first + 1 : 1;
  };
  const length = lengthOf();
  return {
    lines: Int32Array.from(stops, ({ statement }) => statement.line),
    passed,
    promotions: where((stop) => stop.conversions.size > 0),
    expiries: where((stop) => stop.expiries > 0),
    range: length > 1 ? { iteration: lengthOf(partial), length } : undefined,
  };
}
