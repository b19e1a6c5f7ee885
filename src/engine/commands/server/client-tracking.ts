/** The subcommands of CLIENT for client-side caching. */
import { type Bytes, compareBytes, untilNul } from '../../bytes.ts';
import { fail, SYNTAX } from '../../errors.ts';
import { fields, OK, type Reply, set } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { type Interest, Tracking } from '../../server/tracking.ts';
import { integer, keywordOf, Options } from '../arguments.ts';

const SWITCHES = ['bcast', 'optin', 'optout', 'noloop'];

const cannotSwitch = (what: string): string =>
  `ERR You can't switch ${what} before disabling tracking for this client, and then re-enabling it with a different mode.`;

function parseOptions({ server }: Client, options: Options) {
  const switches = new Set<string>();
  const prefixes: Bytes[] = [];
  let redirect = 0;
  while (options.remaining > 0) {
    const word = options.keyword();
    if (SWITCHES.includes(word)) switches.add(word);
    else if (word === 'prefix') prefixes.push(options.next());
    else if (word !== 'redirect' || options.remaining === 0) fail(SYNTAX);
    else {
      if (redirect) fail('ERR A client can only redirect to a single other client');
      redirect = integer(options.next());
      if (!server.clients.some(({ id }) => id === redirect))
        fail('ERR The client ID you want redirect to does not exist');
    }
  }
  return { switches, prefixes, redirect };
}

function chooseMode(switches: Set<string>, earlier: Interest | undefined): Interest['mode'] {
  const [isBroadcast, optsIn, optsOut] = SWITCHES.map((word) => switches.has(word));
  if (earlier && (earlier.mode === 'bcast') !== isBroadcast)
    fail(cannotSwitch('BCAST mode on/off'));
  if (isBroadcast && (optsIn || optsOut))
    fail('ERR OPTIN and OPTOUT are not compatible with BCAST');
  if (optsIn && optsOut) fail("ERR You can't specify both OPTIN mode and OPTOUT mode");
  if ((optsIn && earlier?.mode === 'optout') || (optsOut && earlier?.mode === 'optin'))
    fail(cannotSwitch('OPTIN/OPTOUT mode'));
  return (['bcast', 'optin', 'optout'] as const).find((mode) => switches.has(mode)) ?? 'default';
}

/** Otherwise a client would hear of one key twice. */
function refuseOverlaps(prefixes: Bytes[], existing: Bytes[]): void {
  prefixes.forEach((prefix, index) => {
    const rivals = { 'an existing': existing, 'another provided': prefixes.slice(index + 1) };
    for (const [which, others] of Object.entries(rivals)) {
      const other = others.find((each) => each.startsWith(prefix) || prefix.startsWith(each));
      if (other === undefined) continue;
      fail(
        `ERR Prefix '${untilNul(prefix)}' overlaps with ${which} prefix '${untilNul(other)}'. Prefixes for a single client must not overlap.`,
      );
    }
  });
}

export function track(client: Client, args: Bytes[]): Reply {
  const { server, interest: earlier } = client;
  const { switches, prefixes, redirect } = parseOptions(client, new Options(args, 1));
  const state = keywordOf(args[0]);
  if (state === 'off') {
    server.tracking?.stop(client);
    return OK;
  }
  if (state !== 'on') fail(SYNTAX);
  if (prefixes.length > 0 && !switches.has('bcast'))
    fail('ERR PREFIX option requires BCAST mode to be enabled');
  const mode = chooseMode(switches, earlier);
  const existing = earlier?.prefixes ?? [];
  refuseOverlaps(prefixes, existing);
  if (mode === 'bcast' && prefixes.length === 0) prefixes.push('');

  if (!server.tracking) server.set('tracking', new Tracking(server));
  client.set('interest', {
    mode,
    redirect,
    prefixes: [...new Set([...existing, ...prefixes])].sort(compareBytes),
    noLoop: switches.has('noloop'),
    isRedirectBroken: false,
    isExcepted: earlier?.isExcepted ?? false,
  });
  return OK;
}

export function makeException({ interest, runtime }: Client, [typed]: Bytes[]): Reply {
  if (!interest)
    fail(
      'ERR CLIENT CACHING can be called only when the client is in tracking mode with OPTIN or OPTOUT mode enabled',
    );
  const answer = keywordOf(typed);
  if (answer !== 'yes' && answer !== 'no') fail(SYNTAX);
  const mode = answer === 'yes' ? 'optin' : 'optout';
  if (interest.mode !== mode)
    fail(
      `ERR CLIENT CACHING ${answer.toUpperCase()} is only valid when tracking is enabled in ${mode.toUpperCase()} mode.`,
    );
  runtime.journal.set(interest, 'isExcepted', true);
  return OK;
}

export const redirectOf = ({ interest }: Client): number => interest?.redirect ?? -1;

function flagsOf({ mode, isExcepted, noLoop, isRedirectBroken }: Interest): string[] {
  const flags = {
    on: true,
    [mode]: mode !== 'default',
    'caching-yes': isExcepted && mode === 'optin',
    'caching-no': isExcepted && mode === 'optout',
    noloop: noLoop,
    broken_redirect: isRedirectBroken,
  };
  return Object.keys(flags).filter((flag) => flags[flag]);
}

export const describeTracking = (client: Client): Reply =>
  fields({
    flags: set(client.interest ? flagsOf(client.interest) : ['off']),
    redirect: redirectOf(client),
    prefixes: client.interest?.prefixes ?? [],
  });
