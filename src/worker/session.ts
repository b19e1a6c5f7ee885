/** All that the page can ask of the engine. Everything that crosses this boundary is plain data. */
import { toText } from '../engine/bytes.ts';
import { inspectKey, type KeyView } from '../engine/inspect/key-view.ts';
import { type KeySummary, listKeys } from '../engine/inspect/keys.ts';
import { errorText } from '../engine/protocol/reply.ts';
import { assist, type Assistance } from '../scenario/assist/assist.ts';
import type { Hint } from '../scenario/hints.ts';
import type { LineRecord } from '../scenario/line-record.ts';
import type { ViewChoice } from '../scenario/link.ts';
import { parseScenario } from '../scenario/parse.ts';
import { Timeline } from '../scenario/timeline.ts';
import { promotionLines } from './promotion.ts';
import { transcribe, type TranscriptLine } from './transcript.ts';

export interface FrameRequest {
  text: string;
  view: ViewChoice;
  /** The picture's width in CSS pixels. */
  width: number;
  /** How many of the last lines to transcribe, and the ids of those that the page already has. */
  lineLimit: number;
  knownLines: number[];
  keyFilter: string;
}

export interface Fault {
  line: number;
  message: string;
  /** An error reply is only a reply; any other fault keeps the scenario from running as a file. */
  isReply: boolean;
  hint?: Hint;
}

export interface Frame {
  /** A number stands for a line that the page already has. */
  lines: (TranscriptLine | number)[];
  lineCount: number;
  faults: Fault[];
  keys: KeySummary[];
  keyCount: number;
  now: number;
  client: { name: string; db: number; isBlocked: boolean };
  clientCount: number;
  stage?: KeyView;
  isPinned: boolean;
  /** The lines that would promote the key on stage, if it is a small sorted set. */
  promotion?: string[];
}

const KEYS_LISTED = 200;
const MOST_FAULTS = 200;

function faultOf({ statement, problem, deliveries }: LineRecord): Fault {
  const failed = deliveries.find(({ reply }) => errorText(reply) !== undefined);
  const message = problem ?? toText(errorText(failed?.reply) ?? '');
  return { line: statement.line, message, isReply: problem === undefined, hint: failed?.hint };
}

export class Session {
  private readonly timeline: Timeline;
  private lastRequest: FrameRequest | undefined;

  constructor(breathe?: () => Promise<void> | undefined) {
    this.timeline = new Timeline(breathe);
  }

  /** Runs the text and describes the result. Gives nothing if a later request came in meanwhile. */
  async frame(request: FrameRequest): Promise<Frame | undefined> {
    this.lastRequest = request;
    await this.timeline.follow(request.text);
    if (this.lastRequest !== request) return undefined;

    const { records, runner } = this.timeline;
    const { client, name } = runner.actor;
    const known = new Set(request.knownLines);
    const stage = this.stage(request);
    return {
      lines: records
        .slice(-request.lineLimit)
        .map((record) => (known.has(record.id) ? record.id : transcribe(record))),
      lineCount: records.length,
      faults: records
        .filter((record) => record.problem ?? record.errorCount > 0)
        .slice(0, MOST_FAULTS)
        .map(faultOf),
      keys: listKeys(client.db, KEYS_LISTED, (key) => key.includes(request.keyFilter)),
      keyCount: client.db.keys.size,
      now: client.runtime.now,
      client: { name, db: client.db.index, isBlocked: client.wait !== undefined },
      clientCount: runner.actors.length,
      stage,
      isPinned: stage !== undefined && stage.key === runner.pinned.key,
      promotion: stage && promotionLines(client, stage.key),
    };
  }

  assist(line: string, cursor: number): Assistance {
    return assist(this.timeline.runner.actor.client, line, cursor);
  }

  /** Why this text can't be read, if it can't. The prompt keeps such a line for mending. */
  check(text: string): string | undefined {
    for (const { action } of parseScenario(text))
      if (action.kind === 'invalid') return action.problem;
    return undefined;
  }

  /** The learner's choice comes first, then a pin, then the last command's key. */
  private stage({ view: choice, width }: FrameRequest): KeyView | undefined {
    const { focus, runner } = this.timeline;
    const { db, runtime } = runner.actor.client;
    const { pinned } = runner;
    const recent = focus?.db === db ? focus : undefined;
    const key = choice.key ?? pinned.key ?? recent?.key;
    if (key === undefined) return undefined;

    const wasTouched = recent?.trace
      .eventsOf('key.read', 'key.write')
      .some(({ step }) => step.key === key);
    return inspectKey(db, runtime.settings, {
      key,
      view: choice.view ?? (key === pinned.key ? pinned.view : undefined),
      width,
      anchor: choice.anchor,
      trace: wasTouched ? recent?.trace : undefined,
      conversions: recent?.conversions,
    });
  }
}
