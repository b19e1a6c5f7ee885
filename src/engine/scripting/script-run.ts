import type { Bytes } from '../bytes.ts';
import { type Command, fitsArity, wireName } from '../commands/command.ts';
import { findCommand, whyUnknown } from '../commands/table.ts';
import type { Reply } from '../protocol/reply.ts';
import type { Random } from '../runtime/random.ts';
import { Client } from '../server/client.ts';
import { routedKeys } from '../server/cluster.ts';
import { callWithoutBlocking, reject } from '../server/dispatch.ts';
import { isFull, needsMemory, OUT_OF_MEMORY } from '../server/memory-limit.ts';
import type { LuaMemory } from '../server/server.ts';
import { withArguments } from './arguments/lending.ts';
import { returnArguments, takeArguments } from './arguments/pool.ts';

const WRONG_ARITY = 'ERR Wrong number of args calling Redis command from script';
const CLOSED = 'ERR This Redis command is not allowed from script';
/** Of the commands that are not built, those that Redis would refuse here in any case. */
const UNBUILT_AND_CLOSED =
  /^(acl|bg|save|shutdown|failover|fcall|function|hotkeys|latency|module|p?sync|repl|slaveof|debug|client|cluster reset)/i;
/** They are no writes, but a replica may have to hear of them. */
const MAY_REPLICATE = /^(S?PUBLISH|PFCOUNT)$/;

/** One run of a script, seen from the server. Like Redis, it sends commands through a client of its own. */
export class ScriptRun {
  readonly client: Client;
  commandCount = 0;
  protected readonly chance: Random;
  protected readonly memory: Pick<LuaMemory, 'seed'>;
  /** In a cluster, a key in the slot that a script with a `#!` line must keep to. */
  private anchor: Bytes | undefined;
  /** A script that has begun to write can't be stopped halfway, so from then on it may too. */
  private mayOverfill: boolean;

  constructor(
    caller: Client,
    private readonly isReadOnly: boolean,
    private readonly flags?: string[],
  ) {
    this.client = new Client(caller.server, () => {});
    this.client.db = caller.db;
    this.chance = caller.runtime.random.lua;
    this.memory = caller.server.lua;
    this.mayOverfill = flags !== undefined;
    this.anchor = caller.server.turn?.anchor;
  }

  /** In seconds. The clock stands still while a script runs. */
  get uptime(): number {
    const { runtime, server } = this.client;
    return (runtime.now - server.startedAt) / 1000;
  }

  send(argv: Bytes[]): Reply {
    const { client } = this;
    const command = findCommand(argv);
    const objection = command && this.objectionTo(command, argv);
    if (!command || objection) {
      this.discard(argv);
      return reject(client, command, objection ?? explainUnknown(argv, !!client.server.cluster));
    }
    this.mayOverfill ||= command.flags.includes('write');
    // Every command that gives several replies is closed to scripts.
    const call = () => callWithoutBlocking(client, command, argv) as Reply;
    return withArguments(client, command, argv, call);
  }

  /** The words of a line that is not run pass through the pool of arguments all the same. */
  discard(argv: Bytes[]): void {
    const { server } = this.client;
    returnArguments(server, takeArguments(server, argv));
  }

  seed(seed: number): void {
    this.client.runtime.journal.set(this.memory, 'seed', (BigInt(seed >>> 0) << 16n) | 0x330en);
  }

  /** After `math.randomseed`, the very numbers that Redis gives. Before it, the scenario's own. */
  random(): number {
    const { seed } = this.memory;
    if (seed === undefined) return this.chance.fraction();
    const next = BigInt.asUintN(48, seed * 0x5deece66dn + 0xbn);
    this.client.runtime.journal.set(this.memory, 'seed', next);
    const largest = 2 ** 31 - 1;
    return (Number(next >> 17n) % largest) / largest;
  }

  private objectionTo(command: Command, argv: Bytes[]): string | undefined {
    const { name, flags } = command;
    if (!fitsArity(command, argv)) return WRONG_ARITY;
    const isOpened = name === 'DEBUG PROTOCOL' && this.client.server.lua.maySample;
    if (flags.includes('noscript') && !isOpened) return CLOSED;
    if (this.isReadOnly && (flags.includes('write') || MAY_REPLICATE.test(name)))
      return 'ERR Write commands are not allowed from read-only scripts.';
    if (!this.mayOverfill && isFull(this.client) && needsMemory(this.client, command, argv))
      return OUT_OF_MEMORY;
    return this.slotObjectionTo(command, argv);
  }

  /** Each command must keep to one slot. So must a whole script, if it has a `#!` line that doesn't opt out. */
  private slotObjectionTo(command: Command, argv: Bytes[]): string | undefined {
    const { cluster, turn } = this.client.server;
    if (!cluster) return undefined;
    const keys = routedKeys(command, argv);
    if (!cluster.admits(argv, keys))
      return `ERR Command '${wireName(command.name)}' in script attempted to access keys that don't hash to the same slot`;

    const isBound = this.flags?.includes('allow-cross-slot-keys') === false;
    const key = isBound ? keys.at(0) : undefined;
    if (key !== undefined) {
      this.anchor ??= key;
      if (!cluster.admits(argv, [...new Set([this.anchor, ...keys])]))
        return 'ERR Script attempted to access keys that do not hash to the same slot';
    }
    // Inside a transaction, the next script starts from here.
    turn!.anchor = key;
    return undefined;
  }
}

function explainUnknown(argv: Bytes[], isCluster: boolean): string {
  const reason = whyUnknown(argv, isCluster);
  if (!/^ERR (unknown|wrong number)/.test(reason) && UNBUILT_AND_CLOSED.test(argv.join(' ')))
    return CLOSED;
  if (reason.startsWith('ERR unknown')) return 'ERR Unknown Redis command called from script';
  return reason.startsWith('ERR wrong number') ? WRONG_ARITY : reason;
}
