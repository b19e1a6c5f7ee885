/** The ways to look at a key. `structure` is the encoding that it really has. */
export const VIEWS = [
  'structure',
  'bitmap',
  'geohash',
  'hyperloglog',
  'plan',
  'table',
  'keyspace',
  'eviction',
] as const;
export type View = (typeof VIEWS)[number];

/** Views of the scenario as a whole. `@show` still names a key, which is the lab's main one. */
export const LABS = ['race', 'cost', 'slots', 'index', 'ranking', 'policies'] as const;
export type Lab = (typeof LABS)[number];

/** What `@show` accepts. A key can't be shown in an encoding that it lacks, so each means `structure`. */
export const VIEW_NAMES = [
  ...VIEWS,
  ...LABS,
  'skiplist',
  'listpack',
  'intset',
  'hashtable',
  'quicklist',
  'stream',
  'string',
] as const;
export type ViewName = (typeof VIEW_NAMES)[number];

export const isViewName = (name: string): name is ViewName =>
  VIEW_NAMES.some((view) => view === name);
export const viewNamed = (name: ViewName): View =>
  VIEWS.find((view) => view === name) ?? 'structure';
export const labNamed = (name: ViewName | undefined): Lab | undefined =>
  LABS.find((lab) => lab === name);
