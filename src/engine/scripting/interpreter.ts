/** Compiles and runs scripts. This module and all that it imports are loaded on first use. */
import { type Bytes, untilNul } from '../bytes.ts';
import { CommandError, fail } from '../errors.ts';
import { error, type Reply } from '../protocol/reply.ts';
import type { Random } from '../runtime/random.ts';
import type { Client } from '../server/client.ts';
import { Compiler } from './compiler.ts';
import { errorFrom, readReply } from './from-lua.ts';
import { BIT } from './libraries/bit.ts';
import { Cjson } from './libraries/cjson.ts';
import { CMSGPACK } from './libraries/cmsgpack.ts';
import { redisLibrary } from './libraries/redis.ts';
import { openStandardLibraries } from './libraries/standard.ts';
import { STRUCT } from './libraries/struct.ts';
import { type Exchange, type Globals, PRELUDE, ProgramRun } from './program-run.ts';
import { protectGlobals, REAL_GLOBALS } from './read-only.ts';
import type { Script } from './script-cache.ts';
import { ScriptRun } from './script-run.ts';
import { sha1 } from './sha1.ts';
import { COLLECT_GARBAGE, COUNT_HOOK, GLOBALS, REGISTRY } from './vm/c-api.ts';
import { COSTS, LimitReached, outOfInstructions } from './vm/limits.ts';
import { Machine } from './vm/machine.ts';
import { meterLoops } from './vm/metering.ts';
import { Stack } from './vm/stack.ts';

/** The error handler stays at the bottom of the stack. */
const HANDLER = 1;
/** About as long as one hop or probe takes. */
const INSTRUCTIONS_IN_STEP = 10;

export interface Invocation {
  keys: Bytes[];
  args: Bytes[];
  isReadOnly: boolean;
}

/** Why the machine had to be abandoned, or undefined if the fault is not the script's. */
function whyStopped(thrown: unknown): string | undefined {
  if (thrown instanceof LimitReached) return thrown.message;
  const { name } = thrown as Error;
  // A stack that overflows is a RangeError, or in Firefox an InternalError; C's own is a trap.
  const isExhausted = ['RangeError', 'InternalError', 'RuntimeError'].includes(name);
  return isExhausted ? 'it went too deep or grew too large for the interpreter' : undefined;
}

export class Interpreter {
  private readonly lua: Stack;
  private readonly cjson = new Cjson();
  private readonly compiler: Compiler;
  private latestNamed = { text: '', sha: sha1('') };
  private current: ScriptRun | undefined;
  /** The line at which the running script raised its error. */
  private faultAt = '';

  static compile(wasm: Uint8Array): Promise<WebAssembly.Module> {
    return WebAssembly.compile(meterLoops(wasm));
  }

  static async start(module: WebAssembly.Module): Promise<Interpreter> {
    return new Interpreter(await Machine.start(module));
  }

  private constructor(machine: Machine) {
    const { api } = machine;
    const lua = (this.lua = new Stack(machine, api.luaL_newstate()));
    const current = () => this.current!;
    const standard = openStandardLibraries(lua, current);
    const added = { redis: redisLibrary(current), bit: BIT, struct: STRUCT, cmsgpack: CMSGPACK };
    lua.copy(GLOBALS);
    for (const [name, members] of Object.entries(added)) {
      lua.pushTable(members);
      lua.setField(name);
    }
    this.cjson.open(lua);
    lua.setField('cjson');
    lua.pop();
    protectGlobals(lua, [...standard, ...Object.keys(added), 'cjson']);

    lua.pushFunction((call) => this.handleError(call));
    const hook = machine.addressOf('hook', () => {
      machine.spend(COSTS.slice);
      this.current?.client.runtime.onProgress?.();
      // A program runs in the application, so its instructions are no work of the server's.
      if (!(this.current instanceof ProgramRun))
        this.current?.client.runtime.tracer?.spend(COSTS.slice / INSTRUCTIONS_IN_STEP);
    });
    api.lua_sethook(lua.state, hook, COUNT_HOOK, COSTS.slice);
    api.lua_gc(lua.state, COLLECT_GARBAGE, 0);
    this.compiler = new Compiler(lua);
  }

  /** What EVALSHA calls a script. */
  nameOf(text: Bytes): string {
    if (text !== this.latestNamed.text) this.latestNamed = { text, sha: sha1(text) };
    return this.latestNamed.sha;
  }

  /** Fails if the script doesn't compile. */
  check(script: Script): void {
    this.withCompiled(script, () => null);
  }

  run(caller: Client, script: Script, { keys, args, isReadOnly }: Invocation): Reply {
    const { lua } = this;
    return this.withCompiled(script, () => {
      lua.getField(REGISTRY, REAL_GLOBALS);
      const push = (word: Bytes) => lua.push(word);
      lua.pushList(keys, push);
      lua.setField('KEYS');
      lua.pushList(args, push);
      lua.setField('ARGV');
      lua.pop();

      const { scripts } = caller.server;
      this.cjson.reset(scripts.jsonSettings);
      const run = (this.current = new ScriptRun(caller, isReadOnly, script.flags));
      const hasEnded = lua.tryCall(HANDLER);
      const { lasting } = this.cjson;
      if (lasting !== scripts.jsonSettings)
        caller.runtime.journal.set(scripts, 'jsonSettings', lasting);
      return hasEnded ? readReply(lua, run.client.protocol) : this.readError(script);
    });
  }

  /** With a `fault`, the result is its error. The line counts from the program's first. */
  runProgram(
    client: Client,
    { code, globals }: { code: Bytes; globals: Globals },
    exchange: Exchange,
    chance: Random,
  ): { result: Reply; fault?: { line: number } } {
    const { lua } = this;
    const failure = (text: Bytes, where = text) => ({
      result: error(text.replace(/^ERR (Error compiling.*?: )?|user_script:\d+: /g, '')),
      fault: { line: Number(/user_script:(\d+)/.exec(where)?.[1] ?? 0) },
    });
    try {
      return this.withCompiled({ code: PRELUDE + code }, () => {
        lua.getField(REGISTRY, REAL_GLOBALS);
        for (const [name, content] of Object.entries(globals)) {
          if (typeof content === 'string') lua.push(content);
          else lua.pushList(content, (row) => lua.pushTable(row));
          lua.setField(name);
        }
        lua.pop();

        this.current = new ProgramRun(client, exchange, chance);
        if (lua.tryCall(HANDLER)) return { result: readReply(lua, 2) };
        if (lua.type(-1) === 'table') lua.getField(-1, 'err');
        return failure(lua.bytes(-1) ?? 'unknown error', this.faultAt);
      });
    } catch (thrown) {
      if (thrown instanceof CommandError) return failure(thrown.message);
      throw thrown;
    }
  }

  /** Starts from the pristine machine, and calls `act` with the script's function on top. */
  private withCompiled<Result>({ code }: Pick<Script, 'code'>, act: () => Result): Result {
    const { lua } = this;
    this.cjson.reset();
    this.faultAt = '';
    try {
      if (this.compiler.compile(code)) return act();
      fail(`ERR Error compiling script (new function): ${untilNul(lua.bytes(-1)!)}`);
    } catch (thrown) {
      const reason = whyStopped(lua.api.turnsLeft.value < 0 ? outOfInstructions() : thrown);
      if (reason === undefined) throw thrown;
      fail(`ERR Keyglass stopped this script: ${reason}. What it wrote until then stays written.`);
    } finally {
      this.current = undefined;
    }
  }

  /** Runs before the stack unwinds, while the line can still be found. It makes any error a table. */
  private handleError(lua: Stack): number {
    const raiser = lua.frame(1);
    const frame = raiser?.isLua ? raiser : lua.frame(2);
    if (frame) this.faultAt = `${frame.source}:${frame.line}`;
    if (lua.type(1) === 'table') return 1;

    lua.getGlobal('tostring');
    lua.copy(1);
    lua.call(1, 1);
    lua.pushTable({ err: `ERR ${lua.bytes(-1)}` });
    return 1;
  }

  private readError({ sha }: Script): Reply {
    const { lua, faultAt } = this;
    // Lua skips the handler when the handler is what failed.
    if (lua.type(-1) !== 'table')
      return error(`ERR Error running script f_${sha}, ${lua.bytes(-1)}`);
    lua.getField(-1, 'err');
    const text = untilNul(lua.bytes(-1) ?? 'ERR unknown error');
    lua.pop();
    const whole = faultAt ? `${text} script: ${sha}, on ${faultAt}.` : text;
    // Redis leaves line breaks in. A carriage return would end the reply early, so that one goes.
    return errorFrom(lua, whole.replaceAll('\r', ' '));
  }
}
