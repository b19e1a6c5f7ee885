import type { Place } from '../../../engine/inspect/geohash.ts';
import type { Halving } from '../../../engine/inspect/halving.ts';
import type { Entry, Outcome } from '../../../engine/inspect/skiplist-reading.ts';
import type { Tower } from '../../../engine/inspect/skiplist.ts';
import type { ConversionRule } from '../../../engine/runtime/steps.ts';
import { count, distance, score, size } from '../../format.ts';
import { brief, node, quoted } from '../naming.ts';
import { some } from './grammar.ts';

function rule(broken: ConversionRule): string {
  switch (broken.reason) {
    case 'entries':
      return `${broken.element === undefined ? 'This' : quoted(broken.element)} makes ${count(broken.actual)}, and ${broken.setting} is ${count(broken.limit)}.`;
    case 'arguments':
      return `The command brings ${some(broken.actual, 'element')}, and ${broken.setting} is ${count(broken.limit)}.`;
    case 'length':
      return `${quoted(broken.element ?? '')} is ${some(broken.actual, 'byte')} long, and ${broken.setting} is ${count(broken.limit)}.`;
    case 'bytes':
      return `It grows to ${count(broken.actual)} bytes, and ${broken.setting} allows ${count(broken.limit)}.`;
    case 'not-integer':
      return `${quoted(broken.element)} is not an integer, and an intset holds nothing else.`;
    case 'shrunk':
      return 'It has shrunk to half of what one listpack may hold.';
    case 'sort':
      return 'SORT reads a sorted set only as a skip list, however small, and leaves it as one.';
    case 'rank':
      return 'No opcode holds a rank over 32.';
    case 'merge':
      return 'One of the inputs is dense.';
    case 'asked':
      return 'PFDEBUG asked for it.';
    case 'field-ttl':
      return 'A field may now expire, so each gets a third entry for its deadline.';
  }
}

interface Neighbour {
  name: string;
  metres: number;
  bits: number;
}

const COMPASS = [
  'centre',
  'north',
  'south',
  'east',
  'west',
  'north-east',
  'north-west',
  'south-east',
  'south-west',
];
const a = (name: string): string => `${/^[aeiou]/i.test(name) ? 'an' : 'a'} ${name.toLowerCase()}`;

export const pictures = {
  stage: {
    canvas: 'Drawing area',
    empty: 'Type a command, and see here what it does inside Redis.',
    missing: (key: string) => `There is no key ${key}.`,
    gone: {
      deleted: (key: string) => `${key} is gone. This is what it held.`,
      expired: (key: string) => `${key} has expired. This is what it held.`,
    },
    awaited: (key: string) =>
      `There is no key ${key}: the first push or add will make it, and wake a client.`,
    broken: 'This picture could not be drawn. Your scenario is unharmed.',
    running: 'Running…',
    pin: 'Pin the picture on this key',
    unpin: 'Let the picture follow again',
    memoryHelp: 'What MEMORY USAGE gives for this key',
    modelled: (bytes: string) => `≈${bytes} (modelled)`,
    labs: {
      race: 'Race',
      cost: 'Cost',
      slots: 'Slots',
      index: 'Indexes',
      ranking: 'Ranking',
      policies: 'Policies',
    },
    labTitles: {
      race: 'Who got there first',
      cost: 'What it costs',
      slots: 'Where the keys live',
      index: 'One query, four ways',
      ranking: 'A weighted ranking',
      policies: 'Which keys to keep',
    },
    planSubtitle: 'The plan as it ran, with its own counts',
    viewsLabel: 'View',
    views: {
      structure: 'Value',
      bitmap: 'Bitmap',
      geohash: 'Geohash',
      hyperloglog: 'HyperLogLog',
      eviction: 'Eviction',
      plan: 'Plan',
      table: 'Table',
      keyspace: 'Keyspace',
    },
    encodings: {
      int: 'String',
      embstr: 'String',
      raw: 'String',
      listpack: 'Listpack',
      listpackex: 'Listpack',
      intset: 'Intset',
      hashtable: 'Hash table',
      skiplist: 'Skip list',
      quicklist: 'Quicklist',
      sparse: 'Sparse form',
      dense: 'Dense one',
      stream: 'Stream',
    } as Record<string, string>,
    size: {
      string: (bytes: number) => some(bytes, 'byte'),
      hash: (fields: number) => some(fields, 'field'),
      list: (elements: number) => some(elements, 'element'),
      set: (members: number) => some(members, 'member'),
      zset: (members: number) => some(members, 'member'),
      stream: (entries: number) => some(entries, 'entry', 'entries'),
    },
  },
  navigator: {
    find: 'Find',
    findOffset: 'Find offset',
    notFound: 'Not there',
    pan: 'Move along the structure',
    zoomIn: 'Zoom in',
    zoomOut: 'Zoom out',
    save: (format: string) => `Save as ${format}`,
  },
  legend: {
    label: 'Legend',
    read: 'read',
    written: 'written',
    removed: 'removed',
    preview: 'preview',
  },
  promotion: {
    rule,
    would: (from: string, to: string) =>
      from === to
        ? 'This would rewrite the listpack.'
        : `This would turn the ${from.toLowerCase()} into ${a(to)}.`,
    memory: (before: number, after: number, isModelled: boolean) =>
      `The conversion alone takes the value’s memory from ${size(before)} to ${isModelled ? 'about ' : ''}${size(after)}.`,
    before: (name: string) => `${name} before the promotion`,
    rebuilt: 'became the structure below',
    goTo: 'Go there',
    offer: 'A sorted set this small is a listpack. Three lines turn it into a skip list.',
    button: 'Promote to a skip list',
  },
  waiting: {
    name: 'Blocked clients',
    caption: (clients: number) =>
      `${some(clients, 'client')} blocked on this key. The one that has waited longest is served first.`,
    client: (name: string) => `Client ${name}`,
    forEver: 'waits for ever',
    until: (left: string) => `gives up in ${left}`,
  },
  roles: {
    field: 'field',
    value: 'value',
    expiry: 'expires',
    member: 'member',
    score: 'score',
    element: 'element',
    id: 'ID',
    entry: 'fields and values',
  },
  gauges: { entries: 'Elements', length: 'Longest, in bytes', bytes: 'Bytes' },
  bytes: {
    folded: (items: number) => `${count(items)} more`,
    removed: (bytes: number) => `${some(bytes, 'byte')} removed here`,
    shifted: (bytes: number, by: number) =>
      `What follows the write (⇢), ${some(bytes, 'byte')}, moved ${by > 0 ? 'right' : 'left'} by ${count(Math.abs(by))}.`,
  },
  listpack: {
    name: 'Listpack',
    caption: (entries: number, bytes: number) =>
      `${some(entries, 'entry', 'entries')} in one run of ${count(bytes)} bytes, with no pointers.`,
    scanned: (entries: number) =>
      `With no index to jump by, the command went from entry to entry, in ${count(entries)} reads.`,
    total: 'total bytes',
    totalMeaning: (bytes: number) =>
      `The whole listpack is ${count(bytes)} bytes long. The lowest byte comes first.`,
    count: 'count',
    countMeaning: (entries: number) =>
      `It holds ${some(entries, 'entry', 'entries')}. A field and its value, or a member and its score, count as two.`,
    end: 'end',
    endMeaning: 'No entry can start with ff, so a reader knows that the listpack ends here.',
    tag: 'tag',
    data: 'data',
    backlen: 'backlen',
    string: (prefix: string, bytes: number) =>
      `${prefix} means a string, and the rest is its length: ${some(bytes, 'byte')}.`,
    smallInteger: (prefix: string, bits: number, value: string) =>
      `${prefix} means a ${bits}-bit integer, and the other bits are its value: ${value}.`,
    wideInteger: (tag: string, bits: number) => `${tag} means that a ${bits}-bit integer follows.`,
    noData: 'None: the tag says it all.',
    text: (value: string) => `The text “${value.slice(0, 40)}${value.length > 40 ? '…' : ''}”.`,
    lowBits: (value: string) => `The lowest eight bits of ${value}.`,
    integer: (value: string) => `${value} in binary, lowest byte first.`,
    back: (bytes: number) =>
      `Tag and data take ${some(bytes, 'byte')}. A reader going backward steps over that many.`,
  },
  intset: {
    name: 'Intset',
    caption: (values: number, width: number) =>
      `${some(values, 'integer')} in ascending order, ${width} bytes each.`,
    widened: (from: number, to: number) =>
      `The new one did not fit ${from} bytes, so all were widened to ${to}.`,
    searched: 'The numbered dots are the binary search’s looks.',
    width: 'width',
    widthMeaning: (bytes: number) =>
      `Every value takes ${bytes} bytes, as many as the widest has needed. It never narrows again.`,
    countMeaning: (values: number) => `It holds ${some(values, 'value')}.`,
    value: 'value',
    place: 'offset',
    placeMeaning:
      'With one width for all, any value can be reached at once. That is what a binary search needs.',
  },
  skiplist: {
    name: 'Skip list',
    caption:
      'The number on an arrow is its span: how many nodes it advances. A dashed arrow was looked along and not taken.',
    head: 'head',
    rank: 'rank',
    nodes: 'nodes',
    unlinked: 'removed',
    folded: (nodes: number) => some(nodes, 'node'),
    leg: (hops: number) => `${hops} hops`,
    tower: (tower: Tower) =>
      `Rank ${tower.rank - 1}: ${brief(tower.member)}, score ${score(tower.score)}, height ${tower.height}, spans ${tower.links.map(({ span }) => span).join(' ')}`,
    atRest: (nodes: number, levels: number) => `${some(nodes, 'node')} on ${some(levels, 'level')}`,
    incoming: (entry: Entry & { height: number }) =>
      `Looking for the place of ${node(entry)}, a tower of ${entry.height}`,
    removed: (entry: Entry) => `${node(entry)} is taken out, and the spans over it are mended`,
    walked: (nodes: number) => `${some(nodes, 'node')} read along the lowest level`,
    outcomes: {
      added: (outcome: Outcome) =>
        `${node(outcome)} goes in at rank ${count(outcome.rank - 1)}, with a tower of ${outcome.height}`,
      moved: (outcome: Outcome) =>
        `${node(outcome)} is relinked at rank ${count(outcome.rank - 1)}, and keeps its tower`,
      rescored: (outcome: Outcome) =>
        `${node(outcome)} still fits between its neighbours, so it changes in place`,
      ranked: (outcome: Outcome) => `${node(outcome)} has rank ${count(outcome.rank - 1)}`,
      found: (outcome: Outcome) => `${node(outcome)} is found through the dict`,
    },
    byDict: 'No search was needed: the dict leads straight to the node.',
    soFar: (sum: string) => `Spans so far: ${sum}`,
    climbed: (sum: string, length: number, after: number) =>
      `Spans from there to the end: ${sum}. So its rank is ${count(length)} − ${count(after)} − 1 = ${count(length - after - 1)}.`,
    searched: {
      node: (sum: string, total: number) =>
        `Spans on the path: ${sum}. That many nodes come before it, so its rank is ${count(total)}.`,
      rank: (sum: string, total: number) =>
        `Spans on the path: ${sum}. That is node number ${count(total)}, which has rank ${count(total - 1)}.`,
      start: (sum: string, total: number) =>
        `Spans on the path: ${sum}. So the range starts at rank ${count(total)}.`,
      end: (sum: string, total: number) =>
        `Spans on the path: ${sum}. So the range ends at rank ${count(total - 1)}.`,
    },
    dict: (buckets: number) => `Its dict, of ${count(buckets)} buckets`,
    bucket: (index: number, members: string[]) =>
      `Dict bucket ${index}: ${members.join(', ') || 'empty'}`,
    flips: 'Coin flips for a new tower',
    flipRule: 'A tower grows by a level for as long as a one-in-four chance comes up.',
    flipped: (height: number) =>
      `Each flip grows it (▲) one time in four. It stopped (■) at height ${height}.`,
    heights: 'Heights, against the ¼ law (—)',
    heightBar: (height: number, actual: number, expected: number) =>
      `Height ${height}: ${count(actual)} towers, ${expected.toFixed(1)} expected`,
  },
  hashtable: {
    name: 'Hash table',
    caption:
      'A name’s hash picks its bucket, and names that collide form a chain. The hash function is modelled: Redis seeds its own in secret.',
    rehashCaption: (left: number) =>
      `A rehash is under way, with ${some(left, 'entry', 'entries')} still to move. Each command moves one bucket, and new entries go to the new table.`,
    scanCaption:
      'The cursor counts with its bits reversed, so a resize between calls makes it miss nothing, though a shrink can repeat entries. MATCH filters after the buckets are read, so a page can be empty.',
    shrunkCaption: (cursor: number, bucket: number) =>
      `Cursor ${cursor} comes from a larger table. Only its low bits count now, which name bucket ${bucket}. That bucket has taken in others that the scan has passed, so their entries come again.`,
    removed: (names: string[]) => `Removed: ${names.join(', ')}.`,
    table: (buckets: number, entries: number) =>
      `${some(buckets, 'bucket')}, ${some(entries, 'entry', 'entries')}`,
    oldTable: (buckets: number, entries: number) =>
      `Old: ${count(buckets)} buckets, ${count(entries)} left`,
    newTable: (buckets: number, entries: number) =>
      `New: ${count(buckets)} buckets, ${some(entries, 'entry', 'entries')}`,
    bucket: (index: number, names: string[]) => `Bucket ${index}: ${names.join(', ') || 'empty'}`,
    folded: (buckets: number) => some(buckets, 'bucket'),
    moved: 'moved',
    load: 'Entries for each bucket',
    loadMeaning: (buckets: number) =>
      `Entry number ${count(buckets + 1)} starts a move to a table twice the size.${buckets > 4 ? ` At ${count(buckets / 8)} it shrinks.` : ''}`,
    cursors: (hidden: number) =>
      `The cursors of this call${hidden > 0 ? `, after the first ${count(hidden)}` : ''}`,
    met: (entries: number) => (entries === 0 ? 'empty' : `${count(entries)} met`),
    returned: 'returned',
  },
  quicklist: {
    name: 'Quicklist',
    caption: (nodes: number) =>
      `${some(nodes, 'listpack')} in a two-way chain. A push or a pop touches only the node at its end, however long the list.`,
    holds: (elements: number) => some(elements, 'element'),
    plain: 'One large element',
    nodes: 'nodes',
    folded: (nodes: number) => some(nodes, 'node'),
    place: (index: number, total: number) =>
      [`node ${count(index)}`, index === 0 && 'head', index === total - 1 && 'tail']
        .filter(Boolean)
        .join(' · '),
  },
  string: {
    name: 'String',
    header: 'header',
    key: 'key',
    value: 'value',
    inPointer: 'in place of a pointer',
    one: 'One allocation',
    first: 'First allocation',
    second: 'Second allocation',
    bytes: (bytes: number) => some(bytes, 'byte'),
    digits: (bytes: number) => `GET spells it out in ${some(bytes, 'byte')}`,
    captions: {
      int: (_key: number, _value: number, _limit: number): string =>
        'int: text that reads as a 64-bit integer is kept as that integer, so INCR has nothing to parse.',
      embstr: (key: number, value: number, limit: number) =>
        `embstr: key and value take ${key} + ${value} bytes. Up to ${limit}, they share one allocation with the header.`,
      raw: (key: number, value: number, limit: number) =>
        key + value > limit
          ? `raw: key and value take ${count(key)} + ${count(value)} bytes, which is over ${limit}, so the value has an allocation of its own.`
          : 'raw: a string that is edited in place gets an allocation of its own, however short it is.',
    },
  },
  bitmap: {
    name: 'Bitmap',
    caption:
      'A bitmap is a string read as bits, from the highest bit of the first byte. Click a bit to flip it with SETBIT.',
    atRest: 'Each offset can stand for one user ID',
    locate: (offset: number) =>
      `User ${count(offset)} is bit ${offset % 8} of byte ${count(Math.floor(offset / 8))}: ${count(offset)} = ${count(Math.floor(offset / 8))} × 8 + ${offset % 8}`,
    ranges: {
      'bits.read': (first: number, last: number) =>
        `Read offsets ${count(first)} to ${count(last)}`,
      'bits.write': (first: number, last: number) =>
        `Wrote offsets ${count(first)} to ${count(last)}`,
    },
    combined: (operation: string, more: number) =>
      `${operation}, column by column${more > 0 ? ` (${count(more)} more not shown)` : ''}`,
    byte: (index: number) => `byte ${count(index)}`,
    bit: (offset: number, digit: string) => `Offset ${offset}: ${digit}`,
    folded: (bytes: number) => some(bytes, 'byte'),
    strip: (first: number, last: number, isCounted: boolean) =>
      `offsets ${count(first)}–${count(last)}${isCounted ? '' : ', too many to count'}`,
    segment: (first: number, ones?: number) =>
      `From offset ${count(first)}${ones === undefined ? '' : `: ${count(ones)} set`}`,
    sizes: (ones: number) =>
      `${ones === 1 ? 'The same ID' : `The same ${count(ones)} IDs`}, kept two ways`,
    asBitmap: 'As this bitmap',
    asSet: (encoding: string) => `As a set (${encoding}, modelled)`,
  },
  geohash: {
    name: 'Geohash',
    caption: 'The zigzag is the Z-order curve: it visits the cells in the order of their scores.',
    longitude: 'longitude',
    latitude: 'latitude',
    interleaved: 'interleaved',
    score: 'score',
    scoreOf: (member: string) => `of ${member}`,
    bits: (longitude: string, across: string, latitude: string, up: string) =>
      `Longitude ${longitude} gives ${across}, and latitude ${latitude} gives ${up}`,
    map: 'Map. The arrow keys move it.',
    halvings: 'Halvings',
    clickStarts: 'What a click on the map starts',
    nearer: 'Map nearer',
    farther: 'Map farther',
    recentre: 'Recentre the map',
    dropped: 'dropped',
    compass: COMPASS,
    cell: (turn: number, searched: boolean) =>
      `Cell ${turn + 1}, ${COMPASS[turn]}: ${searched ? 'searched' : 'dropped'}`,
    place: ({ member, score: hash, verdict }: Place) =>
      `${brief(member)}, score ${score(hash)}${verdict ? `, ${distance(verdict.metres)} away, ${verdict.accepted ? 'accepted' : 'rejected'}` : ''}`,
    byScore: 'the map unrolled along its Z-order curve',
    scoreLine: (ranges: { min: number; max: number }[]) =>
      `The places by score${ranges.map(({ min, max }) => `; read from ${min} to ${max}`).join('')}`,
    someOf: (shown: number, total: number) =>
      `${count(shown)} of ${count(total)} places are drawn.`,
    halving: (cut: Halving) =>
      `Halving ${cut.step}: it lies ${cut.isEast ? 'east' : 'west'} of ${cut.meridian}°, so ${Number(cut.isEast)}, and ${cut.isNorth ? 'north' : 'south'} of ${cut.parallel}°, so ${Number(cut.isNorth)}. That leaves a cell of ${distance(cut.width)} by ${distance(cut.height)}.`,
    neighbour: (name: string, other: Neighbour) =>
      `${name} and ${other.name}, ${distance(other.metres)} apart, share their first ${some(other.bits, 'bit')}.`,
    acrossBorder: (other: Neighbour) =>
      `${other.name} is only ${distance(other.metres)} away, but across a larger cell’s border: it shares ${other.bits}, and sorts far off.`,
    nearerByScore: (other: Neighbour) =>
      `A cell’s border runs between them, so ${other.name} sorts nearer (${other.bits} bits) though it is ${distance(other.metres)} away.`,
    searched: (step: number, cells: number, accepted: number, rejected: number) =>
      `Of nine cells of ${step} halvings, ${cells} were read, each as one range of scores. Then each place in them was measured: ${count(accepted)} inside, ${count(rejected)} outside (✕).`,
  },
};
