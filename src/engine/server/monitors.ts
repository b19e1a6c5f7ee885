import type { Bytes } from '../bytes.ts';
import { quoteStart } from '../protocol/quote.ts';
import { status } from '../protocol/reply.ts';
import type { Journal } from '../runtime/journal.ts';
import type { Client } from './client.ts';

/** Hides the user name and password of AUTH, whether it is the command or an option of HELLO. */
function redact(argv: Bytes[]): Bytes[] {
  if (!/^(auth|hello)$/i.test(argv[0])) return argv;
  const at = argv.findIndex((word) => word.toLowerCase() === 'auth');
  return argv.map((word, index) =>
    at >= 0 && index > at && index <= at + 2 ? '(redacted)' : word,
  );
}

/** The clients that sent MONITOR, and so hear of each command that runs. */
export class Monitors {
  clients: Client[] = [];

  constructor(private readonly journal: Journal) {}

  add(client: Client): void {
    this.journal.set<Monitors, 'clients'>(this, 'clients', [...this.clients, client]);
  }

  remove(client: Client): void {
    const others = this.clients.filter((other) => other !== client);
    this.journal.set<Monitors, 'clients'>(this, 'clients', others);
  }

  report({ server, runtime, db, isConnected, address }: Client, argv: Bytes[]): void {
    if (this.clients.length === 0) return;
    const time = `${(runtime.now / 1000).toFixed(3)}000`;
    const words = redact(argv).map((word) => quoteStart(word));
    // Only a script's client runs commands without a connection.
    const line = `${time} [${db.index} ${isConnected ? address : 'lua'}] ${words.join(' ')}`;
    for (const monitor of this.clients) server.tell(monitor, status(line));
  }
}
