import { fail, SubcommandError, SYNTAX } from '../../errors.ts';
import { error, OK } from '../../protocol/reply.ts';
import { integer } from '../arguments.ts';
import type { Definition, Flag } from '../command.ts';
import { describeClients, killClients, listClients } from './client-list.ts';
import { describeTracking, makeException, redirectOf, track } from './client-tracking.ts';
import { label } from './connection.ts';
import { subcommands } from './help.ts';

const FLAGS: Flag[] = ['noscript', 'loading', 'stale'];
const ADMIN_FLAGS: Flag[] = ['admin', ...FLAGS];

function toggle(field: 'noTouch' | 'noEvict', flags: Flag[], summary: string): Definition {
  return {
    syntax: '<ON | OFF>',
    summary,
    complexity: 'O(1)',
    arity: 3,
    flags,
    run(client, [mode]) {
      if (!/^(on|off)$/i.test(mode)) fail(SYNTAX);
      client.set(field, /^on$/i.test(mode));
      return OK;
    },
  };
}

export const clientCommands = subcommands('connection', 'CLIENT', {
  ID: {
    syntax: '',
    summary: 'Gives the number of this connection.',
    complexity: 'O(1)',
    arity: 2,
    flags: FLAGS,
    run: ({ id }) => id,
  },
  GETNAME: {
    syntax: '',
    summary: 'Gives the name of this connection.',
    complexity: 'O(1)',
    arity: 2,
    flags: FLAGS,
    run: ({ name }) => name || null,
  },
  SETNAME: {
    syntax: 'connection-name',
    summary: 'Names this connection.',
    complexity: 'O(1)',
    arity: 3,
    flags: FLAGS,
    run(client, [name]) {
      client.set('name', label(name));
      return OK;
    },
  },
  SETINFO: {
    syntax: '<LIB-NAME libname | LIB-VER libver>',
    summary: 'Records which client library is on this connection.',
    complexity: 'O(1)',
    arity: 4,
    flags: FLAGS,
    run(client, [option, value]) {
      if (!/^lib-(name|ver)$/i.test(option)) fail(`ERR Unrecognized option '${option}'`);
      client.set(/name/i.test(option) ? 'libraryName' : 'libraryVersion', label(value, option));
      return OK;
    },
  },
  INFO: {
    syntax: '',
    summary: 'Describes this connection.',
    complexity: 'O(1)',
    arity: 2,
    flags: FLAGS,
    run: (client) => describeClients([client]),
  },
  LIST: {
    syntax: '[TYPE <NORMAL | MASTER | REPLICA | PUBSUB> | ID client-id [client-id ...]]',
    summary: 'Describes every connection.',
    complexity: 'O(N) for N connections',
    arity: -2,
    flags: ADMIN_FLAGS,
    run: listClients,
  },
  KILL: {
    syntax:
      '[ID client-id] [TYPE type] [USER username] [ADDR ip:port] [LADDR ip:port] [SKIPME <YES | NO>] [MAXAGE seconds]',
    summary: 'Closes the connections that match every filter.',
    complexity: 'O(N) for N connections',
    arity: -3,
    flags: ADMIN_FLAGS,
    run: killClients,
  },
  UNBLOCK: {
    syntax: 'client-id [TIMEOUT | ERROR]',
    summary: 'Ends the wait of a blocked client.',
    complexity: 'O(N) for N blocked clients',
    arity: -3,
    flags: ADMIN_FLAGS,
    run({ server }, [idText, reason = 'timeout', ...extra]) {
      if (extra.length > 0) throw new SubcommandError();
      if (!/^(timeout|error)$/i.test(reason))
        fail('ERR CLIENT UNBLOCK reason should be TIMEOUT or ERROR');
      const id = integer(idText);
      const blocked = server.blocking.clients.find((client) => client.id === id);
      if (!blocked) return 0;
      if (/^timeout$/i.test(reason)) server.giveUp(blocked);
      else {
        server.giveUp(blocked, error('UNBLOCKED client unblocked via CLIENT UNBLOCK'));
        // Redis takes any error that is sent while a command runs for that command's own.
        server.statistics.countMishap(server.running!, 'failed');
      }
      return 1;
    },
  },
  REPLY: {
    syntax: '<ON | OFF | SKIP>',
    summary: 'Turns replies on or off, or drops only the next.',
    complexity: 'O(1)',
    arity: 3,
    flags: FLAGS,
    run(client, [typed]) {
      const mode = typed.toLowerCase();
      if (mode === 'on' || mode === 'off') client.set('replyMode', mode);
      else if (mode !== 'skip') fail(SYNTAX);
      else if (client.replyMode !== 'off') client.set('replyMode', 'skip-next');
      return OK;
    },
  },
  // CLIENT PAUSE is not built.
  UNPAUSE: {
    syntax: '',
    summary: 'Lets paused clients go on. Here none is ever paused.',
    complexity: 'O(1)',
    arity: 2,
    flags: ADMIN_FLAGS,
    run: () => OK,
  },
  TRACKING: {
    syntax:
      '<ON | OFF> [REDIRECT client-id] [PREFIX prefix [PREFIX prefix ...]] [BCAST] [OPTIN] [OPTOUT] [NOLOOP]',
    summary:
      'Asks to be told when a key that this connection has read changes, so that it can cache.',
    complexity: 'O(N²) for N arguments',
    arity: -3,
    flags: FLAGS,
    run: track,
  },
  CACHING: {
    syntax: '<YES | NO>',
    summary: "Under OPTIN or OPTOUT, decides whether the next command's keys are tracked.",
    complexity: 'O(1)',
    arity: 3,
    flags: FLAGS,
    run: makeException,
  },
  GETREDIR: {
    syntax: '',
    summary:
      "Tells which client hears of this one's tracked keys: 0 for itself, −1 with tracking off.",
    complexity: 'O(1)',
    arity: 2,
    flags: FLAGS,
    run: redirectOf,
  },
  TRACKINGINFO: {
    syntax: '',
    summary: "Describes this connection's tracking of keys.",
    complexity: 'O(1)',
    arity: 2,
    flags: FLAGS,
    run: describeTracking,
  },
  'NO-TOUCH': toggle(
    'noTouch',
    FLAGS,
    "Keeps this connection's reads from resetting a key's idle time.",
  ),
  'NO-EVICT': toggle('noEvict', ADMIN_FLAGS, 'Spares this connection when clients are evicted.'),
});
