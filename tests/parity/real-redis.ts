/** Takes down what real Redis does with each trial. */
import { setTimeout as sleep } from 'node:timers/promises';
import type { Bytes } from '../../src/engine/bytes.ts';
import { keywordOf } from '../../src/engine/commands/arguments.ts';
import '../../src/engine/commands/server/other-parameters.ts';
import { PARAMETERS } from '../../src/engine/commands/server/parameters.ts';
import { twoByTwo } from '../../src/engine/protocol/reply.ts';
import { Connection } from './connection.ts';
import { launchRedis } from './launch.ts';
import type { CommandStep, Deliveries, Step, Transcript } from './trial.ts';
import { inspect, INSPECTOR } from './trial.ts';

/** After one of these, replies no longer come one to a command, so steps are taken singly. */
const UNEVEN = /^([ps]?(un)?subscribe|quit|monitor|client (reply|kill|tracking))\b/i;
const BLOCKING = /^(b[lr]pop|bl?z?mpop|blmove|brpoplpush|bzpopm(in|ax))$/i;

const isUneven = ({ argv }: CommandStep): boolean => UNEVEN.test(`${argv[0]} ${argv[1]}`);

const mayBlock = ({ argv }: CommandStep): boolean =>
  BLOCKING.test(argv[0]) || argv.map(keywordOf).includes('block');

/** Redis drops the reply to a failed login if earlier replies are still unsent. */
const logsIn = ({ argv }: CommandStep): boolean => argv.map(keywordOf).includes('auth');

const HIDDEN_SETTINGS = [...PARAMETERS.keys()].filter((name) => PARAMETERS.get(name)!.isHidden);

/** No flush empties the pool of a script's arguments, but storing an integer from each position does. */
const EMPTY_ARGUMENT_POOL = `local pairs = {}
for i = 1, 32, 2 do pairs[i], pairs[i + 1] = KEYS[1], 1 end
redis.call('MSET', unpack(pairs)) redis.call('MSETEX', 16, unpack(pairs))`;

export class RealRedis {
  private clients = new Map<string, Connection>();
  private defaults = new Map<Bytes, Bytes>();
  private exchanges: Transcript['exchanges'] = [];
  private isUneven = false;
  private isAnyBlocked = false;

  private constructor(
    private readonly port: number,
    private readonly control: Connection,
  ) {}

  static async start(mode?: 'cluster'): Promise<RealRedis> {
    const port = await launchRedis(mode);
    const redis = new RealRedis(port, await Connection.open(port));
    if (mode) await redis.takeAllSlots();
    redis.defaults = new Map(await redis.settings());
    return redis;
  }

  async run(steps: Step[]): Promise<Transcript> {
    const start = Date.now();
    await this.take(steps);
    await this.take(await this.inspection());
    const waited = steps.reduce((sum, step) => sum + ('wait' in step ? step.wait : 0), 0);
    const transcript = { start, lag: Date.now() + 1 - start - waited, exchanges: this.exchanges };
    await this.reset();
    return transcript;
  }

  private async takeAllSlots(): Promise<void> {
    await this.control.ask([['CLUSTER', 'ADDSLOTSRANGE', '0', '16383']]);
    const state = async () => (await this.control.ask([['CLUSTER', 'INFO']]))[0].text;
    while (!(await state()).includes('cluster_state:ok')) await sleep(100);
  }

  private async take(steps: Step[]): Promise<void> {
    for (let index = 0; index < steps.length;) {
      const step = steps[index];
      if (!('argv' in step)) {
        if ('wait' in step) await sleep(step.wait);
        this.exchanges.push({ step, deliveries: await this.settle() });
        index += 1;
        continue;
      }

      const connection = await this.connectionOf(step.client);
      const batch = this.pipelineFrom(steps, index);
      if (batch.length > 0) {
        const replies = await connection.ask(batch.map(({ argv }) => argv));
        batch.forEach((sent, place) =>
          this.exchanges.push({ step: sent, deliveries: { [step.client]: replies[place].raw } }),
        );
      } else {
        this.isUneven ||= isUneven(step);
        connection.send([step.argv]);
        this.exchanges.push({ step, deliveries: await this.settle() });
      }
      index += batch.length || 1;
    }
  }

  /** One client's next steps that are sure to bring it one reply each, and others none. */
  private pipelineFrom(steps: Step[], index: number): CommandStep[] {
    const batch: CommandStep[] = [];
    for (; index < steps.length && !this.isUneven && !this.isAnyBlocked; index++) {
      const step = steps[index];
      if (!('argv' in step) || step.client !== (batch[0] ?? step).client) break;
      if (isUneven(step) || mayBlock(step) || logsIn(step)) break;
      batch.push(step);
    }
    return batch;
  }

  private async connectionOf(name: string): Promise<Connection> {
    if (!this.clients.has(name)) this.clients.set(name, await Connection.open(this.port));
    return this.clients.get(name)!;
  }

  /**
   * Waits until Redis has read all that we wrote and we have read all that it wrote, by its own
   * byte counts. It must say so twice, since a woken client goes on only after the first answer.
   */
  private async settle(): Promise<Deliveries> {
    for (let calm = 0; calm < 2;) {
      const [{ text }] = await this.control.ask([['CLIENT', 'LIST']]);
      const lines = text.split('\n');
      const isCalm = [...this.clients.values()].every(({ socket, sent, received }) => {
        if (socket.destroyed) return true;
        const line = lines.find((each) => each.includes(` addr=127.0.0.1:${socket.localPort} `));
        const counts = [` tot-net-in=${sent} `, ` tot-net-out=${received} `, ' obl=0 oll=0 '];
        return counts.every((count) => line?.includes(count));
      });
      // A flush blocks its client while another thread frees the memory.
      const isFlushing = / flags=\w*b.* cmd=flush/.test(text);
      calm = isCalm && !isFlushing ? calm + 1 : 0;
      this.isAnyBlocked = / flags=\w*b/.test(text);
    }
    const unread = [...this.clients].map(([name, connection]) => [name, connection.takeUnread()]);
    return Object.fromEntries(unread.filter(([, bytes]) => bytes !== ''));
  }

  private async inspection(): Promise<Step[]> {
    const [{ text }] = await this.control.ask([['INFO', 'keyspace']]);
    const commands: Bytes[][] = [];
    for (const index of new Set(['0', ...(text.match(/(?<=^db)\d+/gm) ?? [])])) {
      const select = ['SELECT', index];
      const [, { items }] = await this.control.ask([select, ['KEYS', '*']]);
      const keys = items.map((key) => key.text).sort();
      commands.push(select, ['KEYS', '*'], ...keys.flatMap(inspect));
    }
    return commands.map((argv) => ({ client: INSPECTOR, argv }));
  }

  private async settings(): Promise<[Bytes, Bytes][]> {
    const [{ items }] = await this.control.ask([['CONFIG', 'GET', '*', ...HIDDEN_SETTINGS]]);
    return twoByTwo(items.map((item) => item.text));
  }

  private async reset(): Promise<void> {
    const changed = (await this.settings()).filter(
      ([name, now]) => this.defaults.get(name) !== now,
    );
    await this.control.ask([
      ['CLIENT', 'KILL', 'SKIPME', 'yes'],
      ...changed.map(([name]) => ['CONFIG', 'SET', name, this.defaults.get(name)!]),
      // Redis remembers that it was full until a command begins under a limit that it is within.
      ['CONFIG', 'SET', 'maxmemory', '1000gb'],
      ['CONFIG', 'SET', 'maxmemory', '0'],
      ['DEBUG', 'SET-ACTIVE-EXPIRE', '1'],
      ['DEBUG', 'SET-DISABLE-DENY-SCRIPTS', '0'],
      ['DEBUG', 'QUICKLIST-PACKED-THRESHOLD', '0'],
      ['EVAL', EMPTY_ARGUMENT_POOL, '1', 'k'],
      ['FLUSHALL', 'SYNC'],
      ['SCRIPT', 'FLUSH'],
      ['CONFIG', 'RESETSTAT'],
    ]);
    for (const { socket } of this.clients.values()) socket.destroy();
    this.clients = new Map();
    this.exchanges = [];
    this.isUneven = this.isAnyBlocked = false;
  }
}
