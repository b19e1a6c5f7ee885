import type { Bytes } from '../../bytes.ts';
import { fail, notBuilt, SubcommandError } from '../../errors.ts';
import { OK, type Reply } from '../../protocol/reply.ts';
import { interpreter, loadLua } from '../../scripting/loader.ts';
import { type Script, ScriptCache } from '../../scripting/script-cache.ts';
import { parseScript } from '../../scripting/shebang.ts';
import type { Client } from '../../server/client.ts';
import { isFull, scriptMayGrow } from '../../server/memory-limit.ts';
import type { Server } from '../../server/server.ts';
import { integer } from '../arguments.ts';
import { countedKeys, type Definition, family, type Flag } from '../command.ts';
import { isFlushMode } from './databases.ts';
import { subcommands } from './help.ts';

const EVAL_FLAGS: Flag[] = ['noscript', 'stale', 'skip_monitor', 'no_mandatory_keys'];
const NO_SCRIPT = 'NOSCRIPT No matching script. Please use EVAL.';
const OOM_IN_SCRIPT =
  "OOM allow-oom flag is not set on the script, can not run it when used memory > 'maxmemory'";
const SHA_LENGTH = 40;

/** A faulty `#!` line declares nothing, and is reported when the command runs. */
function declared(text: Bytes): Script | undefined {
  try {
    return parseScript('', text);
  } catch {
    return undefined;
  }
}

/** Finds a script by its text, and remembers it if it is new and compiles. */
function learn({ scripts, statistics }: Server, text: Bytes, isKept: boolean): Script {
  const sha = interpreter().nameOf(text);
  const known = scripts.use(sha);
  if (known) return known;
  const script = parseScript(sha, text);
  interpreter().check(script);
  if (scripts.add(script, isKept)) statistics.count('evictedScripts');
  return script;
}

function evaluate(
  client: Client,
  args: Bytes[],
  by: 'script' | 'sha1',
  isReadOnly: boolean,
): Reply {
  const { server } = client;
  const [named, countText, ...words] = args;
  if (by === 'sha1' && named.length !== SHA_LENGTH) fail(NO_SCRIPT);
  const count = integer(countText);
  if (count > words.length) fail("ERR Number of keys can't be greater than number of args");
  if (count < 0) fail("ERR Number of keys can't be negative");

  const script =
    by === 'script'
      ? learn(server, named, false)
      : (server.scripts.use(named.toLowerCase()) ?? fail(NO_SCRIPT));
  if (server.cluster && script.flags?.includes('no-cluster'))
    fail("ERR Can not run script on cluster, 'no-cluster' flag is set.");
  const mayWrite = !script.flags?.includes('no-writes');
  if (isReadOnly && script.flags && mayWrite)
    fail('ERR Can not execute a script with write flag using *_ro command.');
  if (isFull(client) && scriptMayGrow(script.flags)) fail(OOM_IN_SCRIPT);
  return interpreter().run(client, script, {
    keys: words.slice(0, count),
    args: words.slice(count),
    isReadOnly: isReadOnly || !mayWrite,
  });
}

function evaluation(by: 'script' | 'sha1', isReadOnly: boolean, summary: string): Definition {
  return {
    syntax: `${by} numkeys [key [key ...]] [arg [arg ...]]`,
    summary,
    complexity: 'That of the script',
    arity: -3,
    flags: isReadOnly ? ['readonly', ...EVAL_FLAGS] : EVAL_FLAGS,
    keys: countedKeys(2),
    scriptFlags: ({ server }, [, named]) =>
      (by === 'script' ? declared(named) : server.scripts.use(named.toLowerCase()))?.flags,
    prepare: loadLua,
    run: (client, args) => evaluate(client, args, by, isReadOnly),
  };
}

export const scriptCommands = [
  ...family('scripting', {
    EVAL: evaluation('script', false, 'Runs a Lua script, with no other client in between.'),
    EVAL_RO: evaluation('script', true, 'Runs a Lua script that may only read.'),
    EVALSHA: evaluation('sha1', false, 'Runs a script that the server knows, by its SHA-1.'),
    EVALSHA_RO: evaluation('sha1', true, 'Runs a known script by its SHA-1. It may only read.'),
  }),
  ...subcommands('scripting', 'SCRIPT', {
    LOAD: {
      syntax: 'script',
      summary: 'Remembers a script without running it, and gives its SHA-1.',
      complexity: 'O(N) for N bytes of script',
      arity: 3,
      flags: ['noscript', 'stale'],
      prepare: loadLua,
      run: ({ server }, [text]) => learn(server, text, true).sha,
    },
    EXISTS: {
      syntax: 'sha1 [sha1 ...]',
      summary: 'Tells which of these scripts the server knows.',
      complexity: 'O(N) for N scripts',
      arity: -3,
      flags: ['noscript'],
      run: ({ server }, shas) => shas.map((sha) => Number(server.scripts.has(sha.toLowerCase()))),
    },
    FLUSH: {
      syntax: '[ASYNC | SYNC]',
      summary: 'Forgets every script.',
      complexity: 'O(N) for N scripts',
      arity: -2,
      flags: ['noscript'],
      run({ server }, args) {
        if (args.length > 1 || !args.every(isFlushMode))
          fail('ERR SCRIPT FLUSH only support SYNC|ASYNC option');
        server.set('scripts', new ScriptCache(server.untraced));
        return OK;
      },
    },
    KILL: {
      syntax: '',
      summary: 'Would stop a long script, but here no command is heard while one runs.',
      complexity: 'O(1)',
      arity: 2,
      flags: ['noscript', 'allow_busy'],
      run: () => fail('NOTBUSY No scripts in execution right now.'),
    },
    DEBUG: {
      syntax: '<YES | SYNC | NO>',
      summary: "Turns Redis's script debugger off. It can't be turned on here.",
      complexity: 'O(1)',
      arity: 3,
      flags: ['noscript'],
      run({ transaction }, [mode]) {
        if (transaction) fail('ERR SCRIPT DEBUG must be called outside a pipeline');
        if (/^(yes|sync)$/i.test(mode)) fail(notBuilt('The script debugger'));
        return /^no$/i.test(mode) ? OK : fail('ERR Use SCRIPT DEBUG YES/SYNC/NO');
      },
    },
  }),
  // FUNCTION LOAD is not built, so there is never a function to delete.
  ...subcommands('scripting', 'FUNCTION', {
    FLUSH: {
      syntax: '[ASYNC | SYNC]',
      summary: 'Deletes every function library. Here there are none.',
      complexity: 'O(1)',
      arity: -2,
      flags: ['write', 'noscript'],
      run({ server }, args) {
        if (args.length > 1) throw new SubcommandError();
        if (!args.every(isFlushMode)) fail('ERR FUNCTION FLUSH only supports SYNC|ASYNC option');
        server.countChanges(1);
        return OK;
      },
    },
  }),
];
