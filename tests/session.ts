import { formatReply } from '../src/engine/protocol/cli-format.ts';
import { parseScenario } from '../src/scenario/parse.ts';
import { Runner } from '../src/scenario/runner.ts';

/** A scenario that can be played a piece at a time. `play` gives the printed replies of each piece. */
export function openSession() {
  let replies = [];
  const runner = new Runner({
    reply: (reply, { client }) => replies.push(formatReply(reply, { protocol: client.protocol })),
  });
  async function play(...lines) {
    replies = [];
    for (const statement of parseScenario(lines.join('\n'))) await runner.run(statement);
    return replies;
  }
  return { runner, server: runner.server, play };
}

export const play = (...lines) => openSession().play(...lines);
