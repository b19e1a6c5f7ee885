/** Runs statements on one server. All that it remembers is journalled, along with the server's state. */
import { type Bytes, toText } from '../engine/bytes.ts';
import { prepare } from '../engine/commands/table.ts';
import type { ViewName } from '../engine/inspect/views.ts';
import { errorText, type Reply } from '../engine/protocol/reply.ts';
import type { Journal } from '../engine/runtime/journal.ts';
import { loadLua } from '../engine/scripting/loader.ts';
import type { Globals } from '../engine/scripting/program-run.ts';
import { Capacity } from '../engine/server/capacity.ts';
import { Server } from '../engine/server/server.ts';
import { type Actor, bindingFor, type Job, type Names } from './actor.ts';
import { findDirective, MAX_COMMANDS, parseDirective, TOO_MANY_COMMANDS } from './directives.ts';
import { advance, isLive, newProgram } from './programs.ts';
import { pulse } from './pulse.ts';
import { type Action, LineError, type Send, type Statement } from './statement.ts';
import { parseTable, type Table } from './table.ts';
import { compile, type Scope } from './template.ts';
import type { Word } from './words.ts';

export interface Request {
  actor: Actor;
  argv: Bytes[];
  /** Whether it may be its line's last, and so worth a picture. */
  isTraced: boolean;
  /** Whether it travels with the command before it, in a pipeline. */
  joinsTrip: boolean;
}

export interface Observer {
  /** Every reply and message, in the order of delivery. */
  reply(reply: Reply, actor: Actor): void;
  /** Just before each command is sent. */
  command?(request: Request): void;
  /** Called often during a long line. It may hold the run up, or end it by throwing. */
  pace?(): Promise<void> | undefined;
}

const PACE_EVERY = 256;
/** A program's last command is not known beforehand, so this many are traced in case. */
const PROGRAM_COMMANDS_TRACED = 500;
/** The last moment of the year 9999. */
const END_OF_TIME = 253_402_300_799_999;

const whenLoaded = (loading: Promise<void> | undefined, line: number) =>
  loading?.catch(({ message }: Error) => {
    throw new LineError(line, ['notLoaded', message]);
  });

export class Runner {
  actors: Actor[] = [];
  actor: Actor;
  names: Names = new Map();
  tables: ReadonlyMap<string, Table> = new Map();
  commandCount = 0;
  pinned: { key?: Bytes; view?: ViewName } = {};

  private readonly journal: Journal;
  /** These two are filled while the server runs, and dealt with as soon as it returns. */
  private woken: Actor[] = [];
  private failure: LineError | undefined;

  constructor(
    private readonly observer: Observer,
    readonly server = new Server(),
  ) {
    this.journal = server.runtime.journal;
    server.capacity ??= new Capacity(server);
    server.runtime.onProgress = pulse;
    this.actor = this.actorNamed('A');
  }

  /** Throws a LineError if the line can't be run. */
  run({ action, line }: Statement): Promise<void> {
    // A line that was given up halfway may have left these behind.
    this.woken = [];
    this.failure = undefined;
    return this.perform(action, line);
  }

  private async perform(action: Action, line: number): Promise<void> {
    const { runtime } = this.server;
    switch (action.kind) {
      case 'send':
        return this.submit(action, line);
      case 'seed':
        return runtime.reseed(action.seed);
      case 'time':
        if (this.commandCount === 0) return this.journal.set(runtime, 'now', action.time);
        if (action.time < runtime.now) throw new LineError(line, ['clockBackwards']);
        return this.waitUntil(action.time, line);
      case 'wait':
        return this.waitUntil(runtime.now + action.milliseconds, line);
      case 'set':
        return this.remember('names', new Map(this.names).set(action.name, action.value));
      case 'client':
        return this.remember('actor', this.actorNamed(action.name));
      case 'pipeline':
      case 'end':
        return this.setPipeline(action.kind === 'pipeline', line);
      case 'data':
        return this.remember(
          'tables',
          new Map(this.tables).set(action.name, parseTable(action.csv, line)),
        );
      case 'program':
        return this.define(this.actorNamed(action.client), action.code, line);
      case 'step':
        return this.allow(this.actorNamed(action.client), action.commands, line);
      case 'crash':
        return this.crash(this.actorNamed(action.client));
      case 'cluster':
        if (!this.server.formCluster(action.nodes)) throw new LineError(line, ['otherDatabases']);
        return;
      case 'show':
        return this.remember('pinned', { key: action.key, view: action.view });
      case 'deferred':
        return this.perform(parseDirective(this.expandOperands(action.words)), line);
      case 'invalid':
        throw new LineError(line, action.problem);
      case 'comment':
        return;
    }
  }

  private remember<Key extends keyof Runner>(key: Key, content: Runner[Key]): void {
    this.journal.set<Runner, Key>(this, key, content);
  }

  private actorNamed(name: string): Actor {
    const existing = this.actors.find((actor) => actor.name === name);
    if (existing) return existing;
    const client = this.server.connect((reply) => this.receive(actor, reply));
    const actor: Actor = {
      name,
      client,
      names: new Map(),
      backlog: [],
      wasBlocked: false,
      awaiting: undefined,
      pipelined: undefined,
      program: undefined,
    };
    this.remember('actors', [...this.actors, actor]);
    return actor;
  }

  private scopeOf(actor: Actor, isRepeat = false): Scope {
    return {
      lookUp: (name) => actor.names.get(name) ?? this.names.get(name),
      random: isRepeat ? this.server.runtime.random.rand : undefined,
    };
  }

  private expandOperands([head, ...words]: Word[]): Word[] {
    const operandCount = findDirective(head.value)?.commandAt ?? words.length;
    const expand = (word: Word): Word => ({
      ...word,
      value: compile(word, this.scopeOf(this.actor))(0),
      expandable: 0,
    });
    return [head, ...words.map((word, index) => (index < operandCount ? expand(word) : word))];
  }

  private setPipeline(open: boolean, line: number): void {
    if ((this.actor.pipelined !== undefined) === open) {
      throw new LineError(line, [open ? 'pipelineOpen' : 'noPipeline']);
    }
    this.journal.set(this.actor, 'pipelined', open ? 0 : undefined);
  }

  private async waitUntil(time: number, line: number): Promise<void> {
    if (time > END_OF_TIME) throw new LineError(line, ['endOfTime']);
    do {
      this.server.advance(time);
      await this.afterDeliveries();
    } while (this.server.runtime.now < time);
  }

  private count(commands: number, line: number): void {
    if (this.commandCount + commands > MAX_COMMANDS) throw new LineError(line, TOO_MANY_COMMANDS);
    this.remember('commandCount', this.commandCount + commands);
  }

  private async define(actor: Actor, code: Bytes, line: number): Promise<void> {
    if (isLive(actor.program) || actor.client.wait)
      throw new LineError(line, ['programBusy', actor.name]);
    await whenLoaded(loadLua(), line);
    const globals = Object.fromEntries<Globals[string]>([
      ...this.tables,
      ...this.names,
      ...actor.names,
    ]);
    const seed = this.server.runtime.random.programs.below(2 ** 32);
    this.journal.set(actor, 'program', newProgram(code, line, globals, seed));
    this.runProgram(actor);
  }

  private async allow(actor: Actor, commands: number, line: number): Promise<void> {
    const { program } = actor;
    if (!program) throw new LineError(line, ['noProgram', actor.name]);
    this.journal.set(program, 'allowance', program.allowance + commands);
    try {
      this.runProgram(actor);
    } finally {
      await this.afterDeliveries();
    }
  }

  private runProgram(actor: Actor): void {
    let sent = 0;
    advance(actor, (argv, joinsTrip) => {
      this.count(1, actor.program!.line);
      this.transmit({ actor, argv, joinsTrip, isTraced: ++sent <= PROGRAM_COMMANDS_TRACED });
    });
  }

  /** The server forgets the client's transaction, watches and wait. What it wrote stays written. */
  private crash(actor: Actor): void {
    const { client, program } = actor;
    if (isLive(program)) this.journal.set(program, 'progress', { state: 'crashed' });
    if (client.wait) this.server.blocking.unblock(client);
    this.server.disconnect(client);
    this.journal.set(actor, 'backlog', []);
    this.journal.set(actor, 'wasBlocked', false);
    this.journal.set(actor, 'awaiting', undefined);
    this.journal.set(actor, 'pipelined', undefined);
  }

  private transmit(request: Request): void {
    const { actor, argv } = request;
    pulse(1);
    this.observer.command?.(request);
    this.server.execute(actor.client, argv);
    if (actor.client.wait) this.journal.set(actor, 'wasBlocked', true);
  }

  private async submit(send: Send, line: number): Promise<void> {
    const { actor } = this;
    if (send.binds && actor.pipelined !== undefined) {
      throw new LineError(line, ['letInPipeline']);
    }
    if (send.binds && actor.client.transaction) {
      throw new LineError(line, ['letInTransaction']);
    }
    this.count(send.last - send.first + 1, line);

    const job = { send, line, next: send.first };
    if (actor.client.wait) this.journal.set(actor, 'backlog', [...actor.backlog, job]);
    else await this.work(actor, job);
  }

  /** Sends a job's commands until they run out or the client blocks. */
  private async work(actor: Actor, job: Job): Promise<void> {
    const { send } = job;
    const { client } = actor;
    const scope = this.scopeOf(actor, send.isRepeat);
    const templates = send.words.map((word) => compile(word, scope));
    if (send.binds) this.journal.set(actor, 'awaiting', job);

    for (let index = job.next; index <= send.last; index++) {
      const argv = templates.map((template) => template(index));
      const loading = prepare(client, argv);
      if (loading) await whenLoaded(loading, job.line);

      const { pipelined } = actor;
      if (pipelined !== undefined) this.journal.set(actor, 'pipelined', pipelined + 1);
      this.transmit({ actor, argv, isTraced: index === send.last, joinsTrip: Boolean(pipelined) });
      const isBlocked = client.wait !== undefined;
      if (isBlocked && index < send.last) {
        this.journal.set(actor, 'backlog', [{ ...job, next: index + 1 }, ...actor.backlog]);
      }
      if (this.woken.length > 0 || this.failure) await this.afterDeliveries();
      if (isBlocked) return;
      if (index % PACE_EVERY === 0) await this.observer.pace?.();
    }
  }

  private receive(actor: Actor, reply: Reply): void {
    this.observer.reply(reply, actor);
    const { program } = actor;
    if (program?.progress.state === 'waiting' && !program.arrived)
      this.journal.set(program, 'arrived', { reply });
    if (actor.awaiting) this.bind(actor, actor.awaiting, reply);
    if (actor.wasBlocked && !actor.client.wait) {
      this.journal.set(actor, 'wasBlocked', false);
      this.woken.push(actor);
    }
  }

  private bind(actor: Actor, { send, line }: Job, reply: Reply): void {
    this.journal.set(actor, 'awaiting', undefined);
    const text = bindingFor(reply);
    if (text !== undefined) {
      this.journal.set(actor, 'names', new Map(actor.names).set(send.binds!, text));
    } else {
      const error = errorText(reply);
      this.failure = new LineError(line, error ? ['letOfError', toText(error)] : ['letOfArray']);
    }
  }

  /** Lets the clients that just woke send the lines that were waiting. */
  private async afterDeliveries(): Promise<void> {
    const { failure } = this;
    this.failure = undefined;
    for (let actor; (actor = this.woken.shift());) {
      this.runProgram(actor);
      while (actor.backlog.length > 0 && !actor.client.wait) {
        const [job, ...rest] = actor.backlog;
        this.journal.set(actor, 'backlog', rest);
        await this.work(actor, job);
      }
    }
    if (failure) throw failure;
  }
}
