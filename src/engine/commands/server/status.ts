import { fail } from '../../errors.ts';
import { OK, Replies } from '../../protocol/reply.ts';
import { family } from '../command.ts';
import { info } from './info.ts';

export const statusCommands = family('server', {
  INFO: {
    syntax: '[section [section ...]]',
    summary: 'Reports on the server: its clients, its counters and its databases.',
    complexity: 'O(1)',
    arity: -1,
    flags: ['loading', 'stale'],
    run: info,
  },
  TIME: {
    syntax: '',
    summary: "Reads the server's clock, as seconds since 1970 and microseconds.",
    complexity: 'O(1)',
    arity: 1,
    flags: ['loading', 'stale', 'fast'],
    run: ({ runtime: { now } }) => [String(Math.floor(now / 1000)), String((now % 1000) * 1000)],
  },
  ROLE: {
    syntax: '',
    summary: 'Says that this server is a master, with no replicas.',
    complexity: 'O(1)',
    arity: 1,
    flags: ['noscript', 'loading', 'stale', 'fast'],
    run: () => ['master', 0, []],
  },
  MONITOR: {
    syntax: '',
    summary: 'Shows this connection every command that the server runs from now on.',
    complexity: 'O(1)',
    arity: 1,
    flags: ['admin', 'noscript', 'loading', 'stale'],
    run(client) {
      const { monitors } = client.server;
      if (client.transaction) fail("ERR MONITOR isn't allowed for DENY BLOCKING client");
      if (client.isMonitor) return new Replies([]);
      monitors.add(client);
      return OK;
    },
  },
});
