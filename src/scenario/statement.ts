import type { Bytes } from '../engine/bytes.ts';
import type { ViewName } from '../engine/inspect/views.ts';
import { describeProblem, type Problem } from './problems.ts';
import type { Word } from './words.ts';

/** A command to send once for each number of a range. Only `@repeat` gives the number a name. */
export interface Send {
  kind: 'send';
  words: Word[];
  first: number;
  last: number;
  isRepeat?: boolean;
  /** The name that `@let` binds to the reply. */
  binds?: string;
}

export type Action =
  | Send
  | { kind: 'comment' }
  | { kind: 'seed'; seed: number }
  | { kind: 'time'; time: number }
  | { kind: 'wait'; milliseconds: number }
  | { kind: 'set'; name: string; value: Bytes }
  | { kind: 'client'; name: string }
  | { kind: 'pipeline' | 'end' }
  | { kind: 'program'; client: string; code: Bytes }
  /** `@step` is one command, and `@finish` is all of them. */
  | { kind: 'step'; client: string; commands: number }
  | { kind: 'crash'; client: string }
  | { kind: 'data'; name: string; csv: Bytes }
  | { kind: 'cluster'; nodes: number }
  | { kind: 'show'; key?: Bytes; view?: ViewName }
  /** A directive with `${…}` among its operands, which can't be read until the name is bound. */
  | { kind: 'deferred'; words: Word[] }
  | { kind: 'invalid'; problem: Problem };

/** One line of a scenario, together with its `<<` body if it has one. */
export interface Statement {
  action: Action;
  /** Counted from 1. */
  line: number;
  lastLine: number;
  source: string;
  /** The offset in the scenario's text just past the statement's line break. */
  end: number;
}

/** A line that can't be run. A command's error reply is not one of these: it is a reply. */
export class LineError extends Error {
  constructor(
    readonly line: number,
    readonly problem: Problem,
  ) {
    super(`line ${line}: ${describeProblem(problem)}`);
  }
}
