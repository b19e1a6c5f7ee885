import type { Bytes } from '../bytes.ts';
import { OK, type Reply } from '../protocol/reply.ts';
import type { Random } from '../runtime/random.ts';
import type { Client } from '../server/client.ts';
import { ScriptRun } from './script-run.ts';

/** A program's own globals: bound names, and tables as lists of rows. */
export type Globals = Record<string, Bytes | Record<Bytes, Bytes>[]>;

/** `joinsTrip` is true for all but the first command of a pipeline. To pause the program, throw. */
export type Exchange = (argv: Bytes[], joinsTrip: boolean) => Reply;

/** On the program's first line, so that its line numbers stay true. */
export const PRELUDE = [
  'local function pipeline(commands)',
  "redis.call('@pipeline') local replies = {}",
  'for i, command in ipairs(commands) do replies[i] = redis.pcall(unpack(command)) end',
  "redis.call('@end') return replies end ",
].join(' ');

/** Lua as application code. It runs outside the server, and its commands go over a connection. */
export class ProgramRun extends ScriptRun {
  protected override readonly memory = { seed: undefined };
  private pipelined: number | undefined;

  constructor(
    client: Client,
    private readonly exchange: Exchange,
    protected override readonly chance: Random,
  ) {
    super(client, false);
  }

  override discard(): void {}

  override send(argv: Bytes[]): Reply {
    if (argv[0] === '@pipeline' || argv[0] === '@end') {
      this.pipelined = argv[0] === '@end' ? undefined : 0;
      return OK;
    }
    return this.exchange(argv, this.pipelined !== undefined && this.pipelined++ > 0);
  }
}
