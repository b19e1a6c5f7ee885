import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX, wrongArity } from '../../errors.ts';
import { fields, OK, type Reply, status } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { integer, Options } from '../arguments.ts';
import { family, type Flag } from '../command.ts';
import { databaseAt, databaseIndex, refuseInCluster } from './databases.ts';

export const REDIS_VERSION = '8.8.0';
const PONG = status('PONG');
const HANDSHAKE_FLAGS: Flag[] = ['noscript', 'loading', 'stale', 'fast', 'no_auth', 'allow_busy'];

/** CLIENT LIST separates its fields with spaces, so what it shows must have none. */
export function label(text: Bytes, what = 'Client names'): Bytes {
  if (/[^!-~]/.test(text))
    fail(`ERR ${what} cannot contain spaces, newlines or special characters.`);
  return text;
}

/** There is one user, `default`, and like a fresh server's it takes any password. */
function authenticate(user: Bytes): void {
  if (user !== 'default') fail('WRONGPASS invalid username-password pair or user is disabled.');
}

function hello(client: Client, [version = String(client.protocol), ...rest]: Bytes[]): Reply {
  const protocol = integer(version, 'ERR Protocol version is not an integer or out of range');
  if (protocol !== 2 && protocol !== 3) fail('NOPROTO unsupported protocol version');
  let user = 'default';
  let { name } = client;
  for (const options = new Options(rest); options.remaining > 0;) {
    const option = options.next();
    if (/^auth$/i.test(option) && options.remaining >= 2) [user] = options.take(2);
    else if (/^setname$/i.test(option) && options.remaining >= 1) name = label(options.next());
    else fail(`ERR Syntax error in HELLO option '${option}'`);
  }
  authenticate(user);

  client.set('name', name);
  client.set('protocol', protocol);
  return fields({
    server: 'redis',
    version: REDIS_VERSION,
    proto: protocol,
    id: client.id,
    mode: client.server.cluster ? 'cluster' : 'standalone',
    role: 'master',
    modules: [],
  });
}

export const connectionCommands = family('connection', {
  PING: {
    syntax: '[message]',
    summary: 'Checks that the server answers.',
    complexity: 'O(1)',
    arity: -1,
    flags: ['fast'],
    run(client, args) {
      if (args.length > 1) fail(wrongArity('ping'));
      if (client.isSubscriber && client.protocol === 2) return ['pong', args[0] ?? ''];
      return args[0] ?? PONG;
    },
  },
  ECHO: {
    syntax: 'message',
    summary: 'Sends the message back.',
    complexity: 'O(1)',
    arity: 2,
    flags: ['loading', 'stale', 'fast'],
    run: (_, [message]) => message,
  },
  SELECT: {
    syntax: 'index',
    summary: 'Moves this connection to another of the 16 databases.',
    complexity: 'O(1)',
    arity: 2,
    flags: ['loading', 'stale', 'fast'],
    run(client, [text]) {
      const index = databaseIndex(text);
      if (index !== 0) refuseInCluster(client.server, 'SELECT');
      client.set('db', databaseAt(client.server, index));
      return OK;
    },
  },
  HELLO: {
    syntax: '[protover [AUTH username password] [SETNAME clientname]]',
    summary: 'Chooses RESP2 or RESP3, and describes the server.',
    complexity: 'O(1)',
    arity: -1,
    flags: HANDSHAKE_FLAGS,
    run: hello,
  },
  AUTH: {
    syntax: '[username] password',
    summary: 'Logs in. The only user is "default", who has no password.',
    complexity: 'O(1)',
    arity: -2,
    flags: HANDSHAKE_FLAGS,
    run(_, args) {
      if (args.length > 2) fail(SYNTAX);
      if (args.length === 1)
        fail(
          'ERR AUTH <password> called without any password configured for the default user. Are you sure your configuration is correct?',
        );
      authenticate(args[0]);
      return OK;
    },
  },
  RESET: {
    syntax: '',
    summary: 'Returns this connection to how it began.',
    complexity: 'O(1)',
    arity: 1,
    flags: HANDSHAKE_FLAGS,
    run(client) {
      client.reset();
      return status('RESET');
    },
  },
  QUIT: {
    syntax: '',
    summary: 'Closes this connection.',
    complexity: 'O(1)',
    arity: -1,
    flags: HANDSHAKE_FLAGS,
    run(client) {
      client.server.disconnect(client);
      return OK;
    },
  },
});
