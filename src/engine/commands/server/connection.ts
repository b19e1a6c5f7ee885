import { fail, wrongArity } from '../../errors.ts';
import { map, OK, status } from '../../protocol/reply.ts';
import { integer } from '../arguments.ts';
import { family } from '../command.ts';

export const connectionCommands = family('connection', {
  PING: {
    syntax: '[message]',
    summary: 'Checks that the server answers.',
    complexity: 'O(1)',
    arity: -1,
    flags: ['fast'],
    run: (_, args) => (args.length > 1 ? fail(wrongArity('ping')) : (args[0] ?? status('PONG'))),
  },
  SELECT: {
    syntax: 'index',
    summary: 'Moves this connection to another of the 16 databases.',
    complexity: 'O(1)',
    arity: 2,
    flags: ['loading', 'stale', 'fast'],
    run(client, [index]) {
      const db = client.server.databases[integer(index)] ?? fail('ERR DB index is out of range');
      client.runtime.journal.set(client, 'db', db);
      return OK;
    },
  },
  HELLO: {
    syntax: '[protover]',
    summary: 'Chooses RESP2 or RESP3, and describes the server.',
    complexity: 'O(1)',
    arity: -1,
    flags: ['noscript', 'loading', 'stale', 'fast', 'no_auth', 'allow_busy'],
    run(client, [version = String(client.protocol)]) {
      const protocol = integer(version, 'ERR Protocol version is not an integer or out of range');
      if (protocol !== 2 && protocol !== 3) fail('NOPROTO unsupported protocol version');
      client.runtime.journal.set(client, 'protocol', protocol);
      const facts = { server: 'redis', version: '8.8.0', proto: protocol, id: client.id };
      return map(
        Object.entries({ ...facts, mode: 'standalone', role: 'master', modules: [] }).flat(),
      );
    },
  },
});
