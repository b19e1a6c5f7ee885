/** What `@show` may ask for. The name of any encoding means the structure that the key really has. */
export const VIEW_NAMES = [
  'structure',
  'bitmap',
  'geohash',
  'plan',
  'skiplist',
  'listpack',
  'intset',
  'hashtable',
  'quicklist',
  'string',
] as const;

export type ViewName = (typeof VIEW_NAMES)[number];

export const isViewName = (name: string): name is ViewName =>
  VIEW_NAMES.some((view) => view === name);
