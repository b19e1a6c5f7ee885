/**
 * A scenario as commands for `redis-cli < commands.txt`, which leave the same keys and values. That is
 * one connection with no clock to move, so the file has what took effect, in the order in which it did.
 */
import type { Bytes } from '../engine/bytes.ts';
import type { Command } from '../engine/commands/command.ts';
import { quote } from '../engine/protocol/quote.ts';
import { isError, Replies, type Reply } from '../engine/protocol/reply.ts';
import type { Client } from '../engine/server/client.ts';
import type { Database, EventClass } from '../engine/server/database.ts';
import { Server } from '../engine/server/server.ts';
import { parseScenario } from './parse.ts';
import { portable } from './portable.ts';
import { Runner } from './runner.ts';
import { LineError } from './statement.ts';

interface Line {
  db: number;
  argv: Bytes[];
}

/** A key's deadline, or one of its fields'. */
interface Deadline {
  db: number;
  key: Bytes;
  field?: Bytes;
  at: number;
}

/** A script that asks one of these may do something else on another server. */
const UNREPEATABLE = /TIME|TTL|RAND|SCAN|^(KEYS|INFO|MEMORY|OBJECT)\b/;

const asTransaction = (lines: Line[]): Line[] =>
  lines.length === 0
    ? []
    : [{ db: lines[0].db, argv: ['MULTI'] }, ...lines, { db: lines.at(-1)!.db, argv: ['EXEC'] }];

/** Those before `end`. */
function* deadlinesIn(
  { index: db, keys, deadlines, expiringHashes }: Database,
  end: number,
): Generator<Deadline> {
  if (deadlines.earliest < end) {
    for (const { key, value } of deadlines.dict.entries())
      if (value < end) yield { db, key, at: Number(value) };
  }
  if (expiringHashes.earliest === Infinity) return;
  for (const { key, value } of keys.entries()) {
    if (value.type !== 'hash' || value.earliestDeadline >= end) continue;
    const fields: Bytes[] = [];
    value.each((field) => void fields.push(field));
    for (const field of fields) {
      const at = value.deadlineOf(field) ?? Infinity;
      if (at < end) yield { db, key, field, at };
    }
  }
}

/** A server that writes down what happens to it. */
class Scribe extends Server {
  readonly lines: Line[] = [];
  /** The commands inside an EXEC or a script end before it does, and wait here for it. */
  private transaction: Line[] = [];
  private script = { writes: [] as Line[], isRepeatable: true };
  private hasDice = false;
  /** Whatever expired before this is written. Zero until the clock first moves. */
  private expiredUpTo = 0;

  override onRun = (client: Client, command: Command, argv: Bytes[], reply: Reply | Replies) => {
    const hasFailed = reply instanceof Replies ? false : isError(reply);
    const ran = {
      command,
      argv,
      reply: reply instanceof Replies ? null : reply,
      now: this.runtime.now,
    };
    const written = hasFailed ? undefined : portable(ran);
    let lines = written ? [{ db: client.db.index, argv: written }] : [];

    if (client.isScript) {
      const isSame = written === argv || command.name === 'SELECT';
      this.script.isRepeatable &&= isSame && !UNREPEATABLE.test(command.name);
      if (command.flags.includes('write')) this.script.writes.push(...lines);
      return;
    }
    if (command.group === 'scripting') {
      this.hasDice ||= argv.some((word) => word.includes('math.random'));
      const { writes, isRepeatable } = this.script;
      this.script = { writes: [], isRepeatable: true };
      if (hasFailed || !isRepeatable || (this.hasDice && writes.length > 0)) {
        // A later EVALSHA counts on the script being known.
        const load =
          command.name === 'EVAL' && !hasFailed
            ? [{ db: client.db.index, argv: ['SCRIPT', 'LOAD', argv[1]] }]
            : [];
        lines = [...load, ...(client.transaction ? writes : asTransaction(writes))];
      }
    }
    if (command.name === 'EXEC') lines = asTransaction(this.transaction.splice(0));
    for (const line of lines) (client.transaction ? this.transaction : this.lines).push(line);
  };

  override notify(db: Database, key: Bytes, eventClass: EventClass, event: string): void {
    if (eventClass === 'evicted') this.lines.push({ db: db.index, argv: ['DEL', key] });
    super.notify(db, key, eventClass, event);
  }

  override advance(time: number): void {
    const due = this.deadlinesBefore(time);
    super.advance(time);
    const { now } = this.runtime;
    for (const { db, key, field, at } of due) {
      if (at >= this.expiredUpTo && at < now)
        this.lines.push({ db, argv: field === undefined ? ['DEL', key] : ['HDEL', key, field] });
    }
    if (this.lines.length > 0) this.expiredUpTo = now;
  }

  /** The waits used up time that the other server's keys still have. */
  writeTimesLeft(): void {
    if (this.expiredUpTo === 0) return;
    for (const { db, key, field, at } of this.deadlinesBefore(Infinity)) {
      if (at < this.runtime.now) continue;
      const left = String(Math.max(at - this.runtime.now, 1));
      const argv =
        field === undefined
          ? ['PEXPIRE', key, left]
          : ['HPEXPIRE', key, left, 'FIELDS', '1', field];
      this.lines.push({ db, argv });
    }
  }

  private deadlinesBefore(end: number): Deadline[] {
    return this.databases.flatMap((db) => [...deadlinesIn(db, end)]);
  }
}

const writeWord = (word: Bytes): string =>
  /^[!#-&(-[\]-~]+$/.test(word) ? word : quote(word, true);

export async function plainCommands(scenario: string): Promise<string> {
  const scribe = new Scribe();
  const runner = new Runner({ reply() {} }, scribe);
  for (const statement of parseScenario(scenario)) {
    // As on the page, a line that can't be run is passed over.
    await runner.run(statement).catch((error: unknown) => {
      if (!(error instanceof LineError)) throw error;
    });
  }
  scribe.writeTimesLeft();

  return scribe.lines
    .map(({ db, argv }, index, lines) => {
      const select = db === (lines[index - 1]?.db ?? 0) ? '' : `SELECT ${db}\n`;
      return `${select}${argv.map(writeWord).join(' ')}\n`;
    })
    .join('');
}
