/** One sentence for each kind of step, with the values that it really met. */
import type { Told, ToldOf } from '../../../engine/inspect/narration.ts';
import { count, distance, score } from '../../format.ts';
import { brief, node, quoted } from '../naming.ts';
import { comparison, type Sentences, tellWith } from '../telling.ts';
import { some } from './grammar.ts';
import { pictures } from './pictures.ts';

function whyHop({ goal, target, to, rank, wantedRank }: ToldOf<'skiplist.hop'>): string {
  if (target) return comparison(to, target, 'the scores tie, and');
  if (goal === 'rank') return `${node(to)} is node ${count(rank)}, not past ${count(wantedRank)}`;
  return `${node(to)} is ${goal === 'start' ? 'still before the range' : 'not past the range'}`;
}

function whyDrop({
  goal,
  target,
  refused,
  overshoot,
  wantedRank,
}: ToldOf<'skiplist.drop'>): string {
  if (!refused) return 'Next comes nil';
  if (target?.member === refused.member) return `Next comes ${brief(target.member)} itself`;
  if (target) return comparison(refused, target, 'the scores tie, and');
  if (goal === 'rank')
    return `${node(refused)} is node ${count(overshoot)}, past ${count(wantedRank)}`;
  return `${node(refused)} is ${goal === 'start' ? 'not before the range' : 'past the range'}`;
}

function mend({
  level,
  before,
  node: subject,
  adds,
  reaches,
  was,
  span,
  onward,
}: ToldOf<'skiplist.mend'>): string {
  const link = `Level ${level}: the link from ${before ? brief(before.member) : 'the head'}`;
  const name = brief(subject.member);
  if (!reaches)
    return `${link} passes over one node ${adds ? 'more' : 'fewer'}, so its span goes from ${count(was)} to ${count(span)}.`;
  return adds
    ? `${link} is cut at ${name}. Its span of ${count(was)}, plus the new node, becomes ${count(span)} and ${count(onward)}.`
    : `${link} now skips ${name}. The two spans join: ${count(was)} + ${count(onward)} − 1 = ${count(span)}.`;
}

function splice({ offset, removed, inserted, shifted, value }: ToldOf<'bytes.splice'>): string {
  const moved =
    shifted > 0
      ? ` The rest, ${some(shifted, 'byte')}, shifts ${inserted > removed ? 'right' : 'left'} by ${count(Math.abs(inserted - removed))}.`
      : '';
  if (value === undefined)
    return `Cut ${some(removed, 'byte')} out at offset ${count(offset)}.${moved}`;
  return `Write ${quoted(value)} at offset ${count(offset)}, in ${some(inserted, 'byte')}${removed > 0 ? ` where ${count(removed)} were` : ''}.${moved}`;
}

const offsets = (first: number, last: number) => `offsets ${count(first)} to ${count(last)}`;

const PLAN_OPENINGS = {
  intersect: 'Order the inputs:',
  union: 'Walk every input:',
  probe: 'Probing looks cheaper. The order is',
  subtract: 'Subtracting looks cheaper. The order is',
  range: 'Read a range of',
  geo: 'Search the places of',
};

const SENTENCES: Sentences = {
  'key.read': ({ key, type, encoding }) =>
    `Look ${quoted(key)} up in the keyspace: ${type ? `it holds a ${type}, encoded as ${encoding}` : 'there is no such key'}.`,
  'key.write': ({ key, encoding }) =>
    encoding
      ? `${quoted(key)} is written. Its encoding is ${encoding}.`
      : `${quoted(key)} is deleted.`,
  'key.expire': ({ key }) => `${quoted(key)} is past its deadline, so it is deleted now.`,
  'entry.read': ({ offset, size, value }) =>
    `Read the entry at offset ${count(offset)}: ${quoted(value)}, in ${some(size, 'byte')}.`,
  'intset.read': ({ index, value, comparison }) => {
    const look = `Look at index ${count(index)}, which holds ${value}`;
    if (!comparison) return `${look}.`;
    const { sought, sign } = comparison;
    if (sign === 0) return `${look}: found.`;
    return `${look}. ${sought} ${sign < 0 ? '<' : '>'} ${value}, so its place is to the ${sign < 0 ? 'left' : 'right'}.`;
  },
  'intset.widen': ({ from, to }) =>
    `The new value does not fit ${from} bytes, so every value is rewritten in ${to}.`,
  'bytes.splice': splice,
  'bytes.header': ({ size, count: entries }) =>
    `Update the header. There are now ${some(entries, 'entry', 'entries')} in ${count(size)} bytes.`,
  'bits.read': ({ first, last, ones }) =>
    first === last
      ? `Read offset ${count(first)}, in byte ${count(first >>> 3)}: it is ${ones}.`
      : `Read ${offsets(first, last)}: the ones among them number ${count(ones)}.`,
  'bits.write': ({ first, last, ones }) =>
    first === last
      ? `Set offset ${count(first)}, which is bit ${first % 8} of byte ${count(first >>> 3)}, to ${ones}.`
      : `Write ${offsets(first, last)}: the ones among them now number ${count(ones)}.`,
  'dict.probe': ({ table, bucket }) =>
    `Go to bucket ${count(bucket)} in the dict’s table of ${count(table)}.`,
  'dict.compare': ({ key, equal }) =>
    equal
      ? `${quoted(key)} is the name that was sought.`
      : `${quoted(key)} is another name in the same bucket, so go on along the chain.`,
  'dict.visit': ({ key }) => `Read ${quoted(key)}, the next entry in the order of the buckets.`,
  'dict.write': ({ key }) => `Write the dict’s entry for ${quoted(key)}.`,
  'dict.remove': ({ key }) => `Take ${quoted(key)} out of its chain in the dict.`,
  'dict.resize': ({ from, to }) =>
    from === 0
      ? `Allocate a dict of ${count(to)} buckets.`
      : `The dict is too ${to > from ? 'full' : 'empty'} for ${count(from)} buckets. Allocate ${count(to)}, and move the entries over bit by bit.`,
  'dict.rehash': ({ bucket }) =>
    `Help the rehash along: move bucket ${count(bucket)} to the new table.`,
  'dict.scan': ({ cursor, next }) =>
    `Cursor ${cursor} is done. Adding one at its highest bit gives ${next}${next === 0 ? ', which ends the scan' : ''}.`,
  'skiplist.search': ({ goal, target, wantedRank, levels }) => {
    const sought = {
      node: `the place of ${target && node(target)}`,
      rank: `node number ${count(wantedRank)}`,
      start: 'the start of the range',
      end: 'the end of the range',
    };
    return `Search for ${sought[goal]}, from the head’s top level, ${levels}.`;
  },
  'skiplist.hop': (told) =>
    `${whyHop(told)}, so move there on level ${told.level}, across ${some(told.span, 'node')}.`,
  'skiplist.drop': (told) =>
    `${whyDrop(told)}, so ${told.level > 1 ? `drop to level ${told.level - 1}` : 'the search ends here'}.`,
  'skiplist.flip': ({ grows, height }) =>
    grows
      ? `Flip a coin: the one-in-four chance comes up, and the tower grows to ${height}.`
      : `Flip a coin: the one-in-four chance fails, so the tower’s height is ${height}.`,
  'skiplist.mend': mend,
  'skiplist.link': (told) => `Set the backward links, and ${node(told.node)} is in the list.`,
  'skiplist.unlink': (told) => `Mend the backward link, and ${node(told.node)} is out of the list.`,
  'skiplist.rescore': (told) =>
    `${score(told.node.score)} still lies between the neighbours of ${brief(told.node.member)}, so only the score changes.`,
  'skiplist.visit': (told) => `Read ${node(told.node)}, on the lowest level.`,
  'skiplist.rank': (told) =>
    `Count the nodes after ${node(told.node)}, leaving each tower by its highest link.`,
  'skiplist.climb': ({ to, level, span, total, length }) =>
    to
      ? `Follow level ${level} to ${node(to)}, across ${count(span)}. That makes ${count(total)} so far.`
      : `Level ${level} leads to nil, across ${count(span)}. So ${count(total)} of the ${count(length)} nodes come after it.`,
  'quicklist.skip': () => 'Skip a whole node by its count, without looking inside.',
  'quicklist.add': () => 'There is no room in the node, so a new one joins the chain.',
  'quicklist.remove': () => 'A node leaves the chain.',
  'value.convert': ({ from, to, rule }) =>
    `The encoding changes from ${from} to ${to}. ${pictures.promotion.rule(rule)}`,
  'plan.start': ({ algorithm, inputs }) =>
    `${PLAN_OPENINGS[algorithm]} ${inputs.map(({ key, size }) => `${brief(key)} (${count(size)})`).join(', then ')}.`,
  'plan.seek': ({ way, passed, hops }) =>
    ({
      search: `Search for the start: ${some(hops, 'hop')} to get past ${some(passed, 'member')}.`,
      offset: `Search by rank for the offset: ${some(hops, 'hop')} to get past ${some(passed, 'member')}.`,
      edge: 'The range starts at one end, so there is nothing to search for.',
      count: `Count entries to the start, which has ${some(passed, 'member')} before it.`,
      scan: 'A listpack has no index, so compare its members one by one.',
    })[way],
  'plan.take': ({ member, key }) => `Take ${quoted(member)} from ${brief(key)}.`,
  'plan.hit': ({ member, key, algorithm }) =>
    `${brief(key)} has ${quoted(member)} too${algorithm === 'intersect' ? '' : ', so it is out'}.`,
  'plan.miss': ({ member, key, algorithm }) =>
    algorithm === 'subtract'
      ? `The copy lacks ${quoted(member)}, so there is nothing to remove.`
      : `${brief(key)} lacks ${quoted(member)}${algorithm === 'probe' ? '' : ', so it is out'}.`,
  'plan.merge': ({ member }) => `${quoted(member)} is in the result already.`,
  'plan.weigh': ({ member, key, share, total, aggregate }) =>
    `With its weight, ${brief(key)} gives ${quoted(member)} ${score(share)}. The ${aggregate} is now ${score(total)}.`,
  'plan.before': ({ member }) => `${quoted(member)} lies before the range.`,
  'plan.skip': ({ member }) => `The offset skips ${quoted(member)}.`,
  'plan.beyond': ({ member }) => `${quoted(member)} lies beyond the range, so the walk ends.`,
  'plan.output': ({ member }) => `${quoted(member)} goes into the result.`,
  'plan.end': ({ result: { size, destination } }) =>
    `The result has ${some(size, 'member')}${destination === undefined ? '' : `, and replaces ${brief(destination)}`}.`,
  'geo.member': ({ member }) =>
    `Read the score of ${quoted(member)}, and pull its bits apart into longitude and latitude.`,
  'geo.encode': ({ member, score: hash, halving }) =>
    halving
      ? pictures.geohash.halving(halving)
      : `The 26 pairs of bits make ${hash}, which ${quoted(member)} gets as its score.`,
  'geo.search': ({ step }) =>
    `Cells of ${step} halvings are small, yet large enough that nine of them cover the shape.`,
  'geo.cell': ({ turn, searched, min, max }) =>
    searched
      ? `Read the ${pictures.geohash.compass[turn]} cell: the scores from ${min} up to ${max}.`
      : `Drop the ${pictures.geohash.compass[turn]} cell: it can add nothing.`,
  'geo.accept': ({ member, metres }) =>
    `${quoted(member)} is ${distance(metres)} away, inside the shape: keep it.`,
  'geo.reject': ({ member, metres }) =>
    `${quoted(member)} is in the cell, but at ${distance(metres)} it is outside the shape.`,
};

export const steps = {
  tell: (told: Told) => tellWith(SENTENCES, told),
  stepper: {
    label: 'Step through',
    back: 'Step back',
    forward: 'Step forward',
    play: 'Play the steps',
    pause: 'Pause the steps',
    speed: 'Speed',
    step: 'Step',
    done: 'The result',
    position: (step: number, total: number) => `${count(step)} of ${count(total)}`,
    result: (line: string, total: number, isCut: boolean) =>
      isCut
        ? `Press play to watch the first ${count(total)} steps of ${line}`
        : `Press play to watch ${line} in ${some(total, 'step')}.`,
    presented: (line: string) =>
      `This is the result of ${line}. Press ← to go back through its steps.`,
    preview: 'This is what Enter would do. Nothing has changed yet.',
    untouched: 'The last command did not touch this key.',
  },
  work: {
    documented: 'Documented',
    counted: 'Counted',
    lookUp: 'one lookup',
    none: 'no work',
    kinds: {
      'geo.accept': (done: number) => `${count(done)} accepted`,
      'geo.reject': (done: number) => `${count(done)} rejected`,
      'key.read': (done: number) => some(done, 'key lookup'),
      'skiplist.hop': (done: number) => some(done, 'hop'),
      'skiplist.climb': (done: number) => some(done, 'hop'),
      'skiplist.drop': (done: number) => some(done, 'level'),
      'skiplist.mend': (done: number) => `${some(done, 'span')} mended`,
      'skiplist.visit': (done: number) => `${some(done, 'node')} read`,
      'dict.probe': (done: number) => some(done, 'bucket'),
      'dict.compare': (done: number) => `${some(done, 'name')} compared`,
      'dict.visit': (done: number) => `${some(done, 'entry', 'entries')} visited`,
      'dict.rehash': (done: number) => `${count(done)} rehashed`,
      'quicklist.skip': (done: number) => `${some(done, 'node')} skipped`,
      'bytes.read': (done: number) => `${some(done, 'entry', 'entries')} read`,
      'bytes.splice': (done: number) => some(done, 'write'),
      'bits.read': (done: number) => `${some(done, 'bit')} read`,
      'bits.write': (done: number) => `${some(done, 'bit')} written`,
      'hll.hash': (done: number) => `${count(done)} hashed`,
      'hll.raise': (done: number) => `${count(done)} raised`,
      'hll.merge': (done: number) => `${count(done)} merged`,
      'hll.tally': () => '16,384 registers read',
      'evict.victim': (done: number) => `${count(done)} evicted`,
      'stream.pass': (done: number) => `${count(done)} passed`,
      'stream.read': (done: number) => `${some(done, 'entry', 'entries')} read`,
      'stream.append': (done: number) => `${count(done)} appended`,
      'stream.bury': (done: number) => some(done, 'tombstone'),
      'stream.free': (done: number) => `${some(done, 'node')} freed`,
      'stream.deliver': (done: number) => `${count(done)} delivered`,
      'stream.settle': (done: number) => `${count(done)} settled`,
      'plan.take': (done: number) => `${count(done)} taken`,
      'plan.hit': (done: number) => some(done, 'hit'),
      'plan.miss': (done: number) => some(done, 'miss', 'misses'),
    },
  },
};
