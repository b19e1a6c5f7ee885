/** Decides which key the picture shows, and gathers all that stands with it. */
import { findCommand } from '../engine/commands/table.ts';
import { WAITING_HEIGHT } from '../engine/inspect/dimensions.ts';
import { inspectKey, type KeyView } from '../engine/inspect/key-view.ts';
import { type Lab, labNamed, LABS } from '../engine/inspect/views.ts';
import type { Focus } from '../scenario/line-record.ts';
import type { ViewChoice } from '../scenario/link.ts';
import type { Runner } from '../scenario/runner.ts';
import { summariseLine } from '../scenario/words.ts';
import { promotionLines } from './promotion.ts';

export interface StageRequest {
  view: ViewChoice;
  /** The room for the picture, in the units that it is drawn in. */
  width: number;
  height: number;
  isHasty?: boolean;
}

export interface Stage extends KeyView {
  now: number;
  isPinned: boolean;
  /** The labs that have something to say of this scenario, and the one that is shown in place of the key. */
  labs: Lab[];
  lab?: Lab;
  /** Whether it shows what a line would do, and not what is. */
  isGhost?: boolean;
  /** The command whose work is marked. */
  command?: { name: string; line: string; complexity: string };
  /** The clients that are blocked on the key, in the order in which they will be served. */
  waiting: { client: string; line: string; deadline: number }[];
  /** The lines that would promote the key, if it is a small sorted set. */
  promotion?: string[];
}

/** The other labs are offered only where the scenario pins them. */
const LAB_APPLIES: Partial<Record<Lab, (runner: Runner) => boolean>> = {
  cost: () => true,
  slots: ({ server }) => server.cluster !== undefined,
  race: ({ actors }) => actors.length > 1 || actors[0].program !== undefined,
};

function commandOf({ argv }: Focus): Stage['command'] {
  const command = findCommand(argv);
  return (
    command && { name: command.name, line: summariseLine(argv), complexity: command.complexity }
  );
}

/** The learner's choice comes first, then a pin, then the last command's key. */
export function setStage(
  runner: Runner,
  focus: Focus | undefined,
  { view: choice, width, height, isHasty }: StageRequest,
  step?: number,
): Stage | undefined {
  const { actor, actors, pinned, server } = runner;
  const { db, runtime } = actor.client;
  const recent = focus?.db === db ? focus : undefined;
  const key = choice.key ?? pinned.key ?? recent?.key;
  // A cluster that has no key yet, or has refused every command, still has its slots to show.
  const isBare = key === undefined && !recent;
  if (isBare && !server.cluster) return undefined;

  const touches = ({ trace }: Focus) =>
    trace.eventsOf('key.read', 'key.write').some((event) => event.step.key === key);
  const isPinned = key !== undefined && key === pinned.key;
  const waiting = key === undefined ? [] : server.blocking.waitingOn(db, key);
  // Picking a key from the list is asking for that key, even if a lab is pinned on it.
  const isLabLeft = choice.key !== undefined && labNamed(pinned.view) !== undefined;
  const view = choice.view ?? (isPinned && !isLabLeft ? pinned.view : undefined);
  const isOfServer = key === undefined || view === 'eviction';
  const marked = recent && (isOfServer || touches(recent)) ? recent : undefined;
  const lab = labNamed(isBare ? (view ?? 'slots') : view);

  return {
    ...inspectKey(db, runtime, {
      key,
      view: lab ? undefined : view,
      width,
      height: waiting.length > 0 && !lab ? height - WAITING_HEIGHT : height,
      isHasty,
      anchor: choice.anchor,
      sought: choice.member,
      step,
      argv: marked?.argv,
      trace: marked?.trace,
      conversions: recent?.conversions,
    }),
    now: runtime.now,
    isPinned,
    labs: LABS.filter(
      (name) => name === lab || name === pinned.view || LAB_APPLIES[name]?.(runner),
    ),
    lab,
    command: marked && commandOf(marked),
    waiting: waiting.map((client) => ({
      client: actors.find((other) => other.client === client)!.name,
      line: summariseLine(client.wait!.argv),
      deadline: client.wait!.deadline,
    })),
    promotion: key === undefined ? undefined : promotionLines(actor.client, key),
  };
}
