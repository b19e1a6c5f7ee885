import { quote } from '../engine/protocol/quote.ts';
import { parseScenario } from './parse.ts';
import { Runner } from './runner.ts';
import { LineError } from './statement.ts';

export interface PlainCommands {
  text: string;
  /** What a list of commands on one connection can't say. */
  loses: { clients: boolean; time: boolean };
}

/** The commands that a scenario sends, with every range, name and program spelt out, for redis-cli to read. */
export async function plainCommands(scenario: string): Promise<PlainCommands> {
  const lines: string[] = [];
  const senders = new Set<string>();
  const runner = new Runner({
    reply() {},
    command({ actor, argv }) {
      senders.add(actor.name);
      lines.push(
        `${argv.map((word) => (/^[!#-&(-[\]-~]+$/.test(word) ? word : quote(word, true))).join(' ')}\n`,
      );
    },
  });

  let time = false;
  for (const statement of parseScenario(scenario)) {
    const { now } = runner.server.runtime;
    // As on the page, a line that can't be run is passed over.
    await runner.run(statement).catch((error: unknown) => {
      if (!(error instanceof LineError)) throw error;
    });
    time ||= lines.length > 0 && runner.server.runtime.now !== now;
  }
  return { text: lines.join(''), loses: { clients: senders.size > 1, time } };
}
