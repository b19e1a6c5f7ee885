/**
 * A command that leans on the clock, on chance or on waiting would not do the same on a replica. So once
 * it has run, Redis rewrites its line into one that would, and the new line is what the pool gets back.
 */
import type { Bytes } from '../../bytes.ts';
import { keywordOf, Options } from '../../commands/arguments.ts';
import { parseStringOptions } from '../../commands/data/string-options.ts';
import { SET_WORDS } from '../../commands/data/string-writes.ts';
import { DELETED, UPDATED } from '../../commands/keyspace/deadline-change.ts';
import { parseAccessOptions } from '../../commands/keyspace/field-arguments.ts';
import { parseAdd } from '../../commands/streams/adding.ts';
import { isTimeUnit } from '../../commands/time.ts';
import { firstRoom } from '../../memory/allocator.ts';
import { parseInt64 } from '../../numbers/integer.ts';
import type { Reply } from '../../protocol/reply.ts';
import type { Client } from '../../server/client.ts';
import { type Argument, type Line, newArgument } from './pool.ts';

export interface Run {
  client: Client;
  argv: Bytes[];
  reply: Reply;
  /** Whether it was an XADD of an entry that the stream had had already. */
  isDuplicate: boolean;
}

type Rewrite = (line: Line, run: Run) => Line;

/** A word or a number that Redis puts in, which is never an object that the pool can have. */
const NEW = undefined;
/** Redis writes a stream ID into a raw object with room for the longest. */
const STREAM_ID: Argument = { text: '', room: 44 };

const keyAlone: Rewrite = (line) => line.slice(0, 2);
const replacing = (line: Line, ...positions: number[]): Line =>
  line.map((argument, position) => (positions.includes(position) ? NEW : argument));
const find = (argv: Bytes[], keyword: string): number => argv.map(keywordOf).indexOf(keyword, 2);

/** A deadline in the past deletes the key, and replicas hear DEL. */
const unlessDeleted =
  (rewrite: Rewrite): Rewrite =>
  (line, run) =>
    (run.client.db.inHand(run.argv[1]) ? rewrite : keyAlone)(line, run);

function set(line: Line, { argv }: Run): Line {
  const { expiry, get } = parseStringOptions(new Options(argv, 3), SET_WORDS);
  if (expiry) return expiry.unit === 'pxat' ? line : line.slice(0, 3);
  return line.filter((_, at) => !get || at < 3 || keywordOf(argv[at]) !== 'get');
}

function setMany(line: Line, { argv }: Run): Line {
  const options = 2 + 2 * Number(argv[1]);
  const unit = argv.findIndex((word, at) => at >= options && /^[ep]x$/.test(keywordOf(word)));
  return unit < 0 ? line : replacing(line, unit, unit + 1);
}

/** The position of the first field, and that after the last field or value. */
function fieldSpan(argv: Bytes[], wordsEach = 1): [number, number] {
  const start = find(argv, 'fields') + 2;
  return [start, start + wordsEach * Number(argv[start - 1])];
}

/** Replicas hear only of the fields that got the deadline. */
function expireFields(line: Line, { argv, reply }: Run): Line {
  const outcomes = reply as number[];
  if (outcomes.includes(DELETED) || !outcomes.includes(UPDATED)) return line;
  const timed = keywordOf(argv[0]) === 'hpexpireat' ? line : replacing(line, 2);
  if (outcomes.every((outcome) => outcome === UPDATED)) return timed;
  const [start] = fieldSpan(argv);
  const refused = outcomes.flatMap((outcome, index) => (outcome === UPDATED ? [] : start + index));
  return replacing(timed, start - 1).filter((_, at) => !refused.includes(at));
}

function readAndExpireFields(line: Line, { argv, client: { runtime } }: Run): Line {
  const { expiry } = parseAccessOptions('hgetex', argv.slice(1), runtime.now);
  const fields = line.slice(...fieldSpan(argv));
  if (expiry === 'persist') return [NEW, line[1], NEW, NEW, ...fields];
  return Number(expiry) > runtime.now ? [NEW, line[1], NEW, NEW, NEW, ...fields] : line;
}

function writeAndExpireFields(line: Line, { argv, client: { runtime } }: Run): Line {
  const { expiry } = parseAccessOptions('hsetex', argv.slice(1), runtime.now);
  const [start, end] = fieldSpan(argv, 2);
  const unit = argv.findIndex(
    (word, at) => at > 1 && (at < start || at >= end) && isTimeUnit(keywordOf(word)),
  );
  const isRewritten = Number(expiry) > runtime.now && keywordOf(argv[unit]) !== 'pxat';
  return isRewritten ? replacing(line, unit, unit + 1) : line;
}

/** An approximate trim is passed on as the exact one that it came to. */
function trimStream(line: Line, argv: Bytes[]): Line {
  const words = argv.map(keywordOf);
  const goal = words.findIndex(
    (word, at) => at > 1 && /^(maxlen|minid)$/.test(word) && words[at + 1] === '~',
  );
  return goal < 0
    ? line
    : line.toSpliced(goal + 1, 2, NEW, words[goal] === 'minid' ? STREAM_ID : NEW);
}

function addToStream(line: Line, { argv, client, isDuplicate }: Run): Line {
  if (isDuplicate) return line;
  const { wanted, pairs } = parseAdd(client, argv.slice(1));
  const id = argv.length - pairs.length - 1;
  return trimStream(wanted.auto === 'nothing' ? line : line.with(id, STREAM_ID), argv.slice(0, id));
}

/** GEOADD turns into ZADD before it runs, and so whether or not it then writes. */
export function asSortedSetAddition(line: Line, { argv }: Run): Line {
  const start = argv.findIndex((word, at) => at > 1 && !/^(nx|xx|ch)$/.test(keywordOf(word)));
  const members = line.slice(start).filter((_, index) => index % 3 === 2);
  return [...line.slice(0, start), ...members.flatMap((member) => [newArgument('score'), member])];
}

const BY_NAMES: Record<string, Rewrite> = {
  'SETEX PSETEX GETEX DELEX INCREX INCRBYFLOAT': keyAlone,
  'BLPOP BRPOP BZPOPMIN BZPOPMAX LMPOP BLMPOP ZMPOP BZMPOP': keyAlone,
  'BLMOVE BRPOPLPUSH': (line) => line.slice(0, -1),
  SET: unlessDeleted(set),
  MSETEX: setMany,
  'EXPIRE PEXPIRE EXPIREAT': unlessDeleted((line) => replacing(line, 2)),
  PEXPIREAT: unlessDeleted((line) => line),
  RESTORE: unlessDeleted((line, { argv }) =>
    argv[2] === '0' || find(argv, 'absttl') > 0 ? line : replacing(line, 2),
  ),
  SPOP: (line, run) => {
    if (typeof run.reply !== 'string') return unlessDeleted(() => line)(line, run);
    return [...line, parseInt64(run.reply) === undefined ? newArgument(run.reply) : NEW];
  },
  HINCRBYFLOAT: ([, key, field], { reply }) => {
    const text = reply as Bytes;
    return [NEW, key, NEW, NEW, NEW, field, { text, room: firstRoom(text.length) }];
  },
  'HEXPIRE HPEXPIRE HEXPIREAT HPEXPIREAT': expireFields,
  HGETDEL: (line) => line.toSpliced(2, 2),
  HGETEX: readAndExpireFields,
  HSETEX: writeAndExpireFields,
  GEOADD: asSortedSetAddition,
  XADD: addToStream,
  XTRIM: (line, { argv }) => trimStream(line, argv),
};

/** By a command's name, for when it has written something. */
export const REWRITES = new Map(
  Object.entries(BY_NAMES).flatMap(([names, rewrite]) =>
    names.split(' ').map((name) => [name, rewrite] as const),
  ),
);
