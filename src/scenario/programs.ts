/**
 * Application code, which can pause after any command. The journal can't save a running Lua, so a
 * paused program is only the replies that it has had. To go on, it is run again from its first line
 * and given those replies, until it asks for something new.
 */
import { type Bytes, toText } from '../engine/bytes.ts';
import { errorText, type Reply } from '../engine/protocol/reply.ts';
import { Journal } from '../engine/runtime/journal.ts';
import { Random } from '../engine/runtime/random.ts';
import { programInterpreter } from '../engine/scripting/loader.ts';
import type { Globals } from '../engine/scripting/program-run.ts';
import type { Actor } from './actor.ts';
import { LineError } from './statement.ts';

export type Progress =
  | { state: 'ready' | 'waiting'; next: Bytes[] }
  | { state: 'done'; result: Reply }
  | { state: 'crashed' };

export interface Program {
  readonly code: Bytes;
  /** That of its `@program`. */
  readonly line: number;
  readonly globals: Globals;
  /** Its random numbers are its own, so that no schedule changes them. */
  readonly seed: number;
  replies: Reply[];
  progress: Progress;
  /** How many commands it may still send: one for each `@step`, and all after `@finish`. */
  allowance: number;
  /** The reply to the command that it sent last, until it takes it. */
  arrived: { reply: Reply } | undefined;
}

/** Sends one command as the program's client. A reply that comes at once is in `arrived` afterwards. */
export type Transmit = (argv: Bytes[], joinsTrip: boolean) => void;

class Paused extends Error {}
const PAUSED = new Paused();

export function newProgram(code: Bytes, line: number, globals: Globals, seed: number): Program {
  const progress: Progress = { state: 'ready', next: [] };
  return { code, line, globals, seed, replies: [], progress, allowance: 0, arrived: undefined };
}

export const isLive = (program: Program | undefined): program is Program =>
  program?.progress.state === 'ready' || program?.progress.state === 'waiting';

/** Runs the actor's program until its allowance is spent, it blocks, or it ends. */
export function advance({ client, program, name }: Actor, transmit: Transmit): void {
  if (!isLive(program) || client.wait) return;
  const { journal } = client.runtime;
  const replies = [...program.replies];
  const collect = () => {
    if (program.arrived) replies.push(program.arrived.reply);
    journal.set(program, 'arrived', undefined);
  };
  collect();

  let asked = 0;
  function exchange(next: Bytes[], joinsTrip: boolean): Reply {
    if (asked === replies.length) {
      const maySend = program!.allowance > 0;
      journal.set(program!, 'progress', { state: maySend ? 'waiting' : 'ready', next });
      if (!maySend) throw PAUSED;
      journal.set(program!, 'allowance', program!.allowance - 1);
      transmit(next, joinsTrip);
      if (!program!.arrived) throw PAUSED;
      collect();
    }
    return replies[asked++];
  }

  const chance = new Random(new Journal(), 'program');
  chance.reseed(program.seed);
  try {
    const { result, fault } = programInterpreter().runProgram(client, program, exchange, chance);
    journal.set(program, 'replies', []);
    journal.set(program, 'progress', fault ? { state: 'crashed' } : { state: 'done', result });
    if (fault)
      throw new LineError(program.line + fault.line, [
        'programFailed',
        name,
        toText(errorText(result)!),
      ]);
  } catch (thrown) {
    if (thrown !== PAUSED) throw thrown;
    journal.set(program, 'replies', replies);
  }
}
