import type { Bytes } from '../../src/engine/bytes.ts';
import { prepare } from '../../src/engine/commands/table.ts';
import { encodeReply } from '../../src/engine/protocol/resp-encode.ts';
import type { Client } from '../../src/engine/server/client.ts';
import type { Server } from '../../src/engine/server/server.ts';
import type { Step } from './trial.ts';

/** Takes a trial's steps on the engine. As on a socket, a blocked client's commands wait for it. */
export class Stage {
  private readonly clients = new Map<string, Client>();
  private readonly backlogs = new Map<Client, Bytes[][]>();
  /** Clients with commands waiting, in the order in which they may go on. */
  private readonly ready = new Set<Client>();

  constructor(
    private readonly server: Server,
    private readonly deliver: (name: string, raw: Bytes) => void,
  ) {}

  nameOf(client: Client): string {
    return [...this.clients].find(([, other]) => other === client)?.[0] ?? '';
  }

  /** Loads whatever the step needs. Await it before `take`. */
  prepare(step: Step): Promise<void> | undefined {
    return 'argv' in step ? prepare(this.named(step.client), step.argv) : undefined;
  }

  take(step: Step): void {
    const { server } = this;
    if ('cluster' in step) {
      server.formCluster(step.cluster);
    } else if ('wait' in step) {
      const until = server.runtime.now + step.wait;
      do {
        server.advance(until);
        this.drain();
      } while (server.runtime.now < until);
    } else {
      const client = this.named(step.client);
      this.backlogs.get(client)!.push(step.argv);
      this.ready.add(client);
      this.drain();
    }
  }

  private drain(): void {
    for (const client of this.ready) {
      const backlog = this.backlogs.get(client)!;
      while (backlog.length > 0 && !client.wait && this.server.clients.includes(client))
        this.server.execute(client, backlog.shift()!);
      this.ready.delete(client);
    }
  }

  private named(name: string): Client {
    const known = this.clients.get(name);
    if (known) return known;
    const client = this.server.connect((reply) => {
      this.deliver(name, encodeReply(reply, client.protocol));
      this.ready.add(client);
    });
    this.clients.set(name, client);
    this.backlogs.set(client, []);
    return client;
  }
}
