/** The engine as a caller in the same process has it. This file is bundled before it is timed. */
import '../src/cli/whole-engine.ts';
import { prepare } from '../src/engine/commands/table.ts';
import { errorText, type Reply } from '../src/engine/protocol/reply.ts';
import { Server } from '../src/engine/server/server.ts';

export function startEngine() {
  let last: Reply = null;
  const server = new Server();
  const client = server.connect((reply) => (last = reply));
  return async (requests: string[][]) => {
    await prepare(client, requests[0]);
    for (const argv of requests) server.execute(client, argv);
    if (errorText(last)) throw new Error(`${requests[0].join(' ')}: ${errorText(last)}`);
  };
}
