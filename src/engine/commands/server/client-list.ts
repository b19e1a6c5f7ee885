/** Describing connections and choosing among them, for CLIENT LIST, INFO and KILL. */
import type { Bytes } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import { OK, type Reply, verbatim } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { integer, Options } from '../arguments.ts';
import { wireName } from '../command.ts';
import { redirectOf } from './client-tracking.ts';

type Filter = (client: Client) => boolean;

const secondsSince = (time: number, { runtime }: Client): number =>
  Math.floor((runtime.now - time) / 1000);

function flagsOf(client: Client): string {
  const flags = {
    O: client.isMonitor,
    P: client.isSubscriber,
    x: client.transaction,
    b: client.wait,
    t: client.interest,
    R: client.interest?.isRedirectBroken,
    B: client.interest?.mode === 'bcast',
    d: client.isWatchBroken,
    e: client.noEvict,
    T: client.noTouch,
  };
  const letters = Object.entries(flags).map(([letter, isSet]) => (isSet ? letter : ''));
  return letters.join('') || 'N';
}

/** The engine reads no socket and keeps no buffers, but client libraries parse these fields. */
const NO_BUFFERS = Object.fromEntries(
  'qbuf qbuf-free argv-mem multi-mem rbs rbp obl oll omem omem-shared omem-unshared tot-mem'
    .split(' ')
    .map((name) => [name, 0]),
);

/** Redis's fields, less the counts of traffic that end its line. */
function describe(client: Client): string {
  const facts = {
    id: client.id,
    addr: client.address,
    laddr: client.localAddress,
    fd: -1,
    name: client.name,
    age: secondsSince(client.connectedAt, client),
    idle: secondsSince(client.lastActiveAt, client),
    flags: flagsOf(client),
    db: client.db.index,
    sub: client.subscriptions.channel.size,
    psub: client.subscriptions.pattern.size,
    ssub: client.subscriptions.shard.size,
    multi: client.transaction?.queue.length ?? -1,
    watch: client.watches.length,
    ...NO_BUFFERS,
    events: 'r',
    cmd: wireName(client.lastCommand) || 'NULL',
    user: 'default',
    redir: redirectOf(client),
    resp: client.protocol,
    'lib-name': client.libraryName,
    'lib-ver': client.libraryVersion,
    'io-thread': 0,
  };
  const pairs = Object.entries(facts).map(([name, value]) => `${name}=${value}`);
  return `${pairs.join(' ')}\n`;
}

export const describeClients = (clients: Client[]): Reply =>
  verbatim(clients.map(describe).join(''));

function ofType(typed: Bytes): Filter {
  if (!/^(normal|pubsub|master|replica|slave)$/i.test(typed))
    fail(`ERR Unknown client type '${typed}'`);
  return (client) => typed.toLowerCase() === (client.isSubscriber ? 'pubsub' : 'normal');
}

export function listClients({ server: { clients } }: Client, args: Bytes[]): Reply {
  if (args.length === 0) return describeClients(clients);
  const [option, ...values] = args;
  if (/^type$/i.test(option) && values.length === 1)
    return describeClients(clients.filter(ofType(values[0])));
  if (!/^id$/i.test(option) || values.length === 0) fail(SYNTAX);
  const ids = values.map((text) => integer(text, 'ERR Invalid client ID'));
  return describeClients(ids.flatMap((id) => clients.filter((client) => client.id === id)));
}

function killFilter(option: string, value: Bytes, caller: Client): Filter {
  switch (option) {
    case 'id': {
      const message = 'ERR client-id should be greater than 0';
      const id = integer(value, message);
      return id > 0 ? (client) => client.id === id : fail(message);
    }
    case 'maxage': {
      const age = integer(value, 'ERR maxage is not an integer or out of range');
      if (age <= 0) fail('ERR maxage should be greater than 0');
      return (client) => secondsSince(client.connectedAt, client) >= age;
    }
    case 'type':
      return ofType(value);
    case 'addr':
      return (client) => client.address === value;
    case 'laddr':
      return (client) => client.localAddress === value;
    case 'user':
      return value === 'default' ? () => true : fail(`ERR No such user '${value}'`);
    case 'skipme':
      if (!/^(yes|no)$/i.test(value)) fail(SYNTAX);
      return (client) => client !== caller || /^no$/i.test(value);
    default:
      fail(SYNTAX);
  }
}

export function killClients(caller: Client, args: Bytes[]): Reply {
  const { server } = caller;
  const isOldForm = args.length === 1;
  const options = new Options(
    isOldForm ? ['addr', args[0], 'skipme', 'no'] : ['skipme', 'yes', ...args],
  );
  const filters = new Map<string, Filter>();
  while (options.remaining > 0) {
    const option = options.keyword();
    filters.set(option, killFilter(option, options.next(), caller));
  }

  const victims = [...filters.values()].reduce(
    (left, filter) => left.filter(filter),
    server.clients,
  );
  for (const victim of victims) server.disconnect(victim);
  if (!isOldForm) return victims.length;
  return victims.length > 0 ? OK : fail('ERR No such client');
}
