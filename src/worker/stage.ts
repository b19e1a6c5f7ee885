/** Decides which key the picture shows, and gathers all that stands with it. */
import type { Bytes } from '../engine/bytes.ts';
import { findCommand } from '../engine/commands/table.ts';
import { inspectKey, type KeyView } from '../engine/inspect/key-view.ts';
import type { Focus } from '../scenario/line-record.ts';
import type { ViewChoice } from '../scenario/link.ts';
import type { Runner } from '../scenario/runner.ts';
import { writeWord } from '../scenario/words.ts';
import { promotionLines } from './promotion.ts';

export interface StageRequest {
  view: ViewChoice;
  /** The room for the picture, in the units that it is drawn in. */
  width: number;
  height: number;
}

export interface Stage extends KeyView {
  now: number;
  isPinned: boolean;
  /** Whether it shows what a line would do, and not what is. */
  isGhost?: boolean;
  /** The command whose work is marked. */
  command?: { name: string; line: string; complexity: string };
  /** The clients that are blocked on the key, in the order in which they will be served. */
  waiting: { client: string; line: string; deadline: number }[];
  /** The lines that would promote the key, if it is a small sorted set. */
  promotion?: string[];
}

const WORDS_SHOWN = 12;

function writeLine(argv: Bytes[]): string {
  const words = argv.slice(0, WORDS_SHOWN).map((word) => writeWord(word.slice(0, 60)));
  return words.join(' ') + (argv.length > WORDS_SHOWN ? ' …' : '');
}

function commandOf({ argv }: Focus): Stage['command'] {
  const command = findCommand(argv);
  return command && { name: command.name, line: writeLine(argv), complexity: command.complexity };
}

/** The learner's choice comes first, then a pin, then the last command's key. */
export function setStage(
  { actor, actors, pinned, server }: Runner,
  focus: Focus | undefined,
  { view: choice, width, height }: StageRequest,
  step?: number,
): Stage | undefined {
  const { db, runtime } = actor.client;
  const recent = focus?.db === db ? focus : undefined;
  const key = choice.key ?? pinned.key ?? recent?.key;
  if (key === undefined && !recent) return undefined;

  const touches = ({ trace }: Focus) =>
    trace.eventsOf('key.read', 'key.write').some((event) => event.step.key === key);
  const marked = recent && (key === undefined || touches(recent)) ? recent : undefined;
  const isPinned = key !== undefined && key === pinned.key;
  const waiting = key === undefined ? [] : server.blocking.waitingOn(db, key);

  return {
    ...inspectKey(db, runtime, {
      key,
      view: choice.view ?? (isPinned ? pinned.view : undefined),
      width,
      height,
      anchor: choice.anchor,
      sought: choice.member,
      step,
      argv: marked?.argv,
      trace: marked?.trace,
      conversions: recent?.conversions,
    }),
    now: runtime.now,
    isPinned,
    command: marked && commandOf(marked),
    waiting: waiting.map((client) => ({
      client: actors.find((other) => other.client === client)!.name,
      line: writeLine(client.wait!.argv),
      deadline: client.wait!.deadline,
    })),
    promotion: key === undefined ? undefined : promotionLines(actor.client, key),
  };
}
