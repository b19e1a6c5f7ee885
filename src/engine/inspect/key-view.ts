/**
 * One key as plain data for the page. Looking changes nothing: it never rehashes, expires or draws
 * a random number. The caller takes the tracer off first, so that looking is not traced either.
 */
import type { Bytes } from '../bytes.ts';
import type { Settings } from '../runtime/settings.ts';
import type { ConversionRule, ConversionStep } from '../runtime/steps.ts';
import type { Database } from '../server/database.ts';
import { Dict } from '../structures/dict.ts';
import { Intset } from '../structures/intset.ts';
import { Listpack } from '../structures/listpack.ts';
import { Quicklist } from '../structures/quicklist.ts';
import { SortedIndex } from '../values/sorted-index.ts';
import { SortedListpack } from '../values/sorted-listpack.ts';
import { BitmapValue } from '../values/string.ts';
import type { Value } from '../values/value.ts';
import { type BitmapPicture, inspectBitmap } from './bitmap.ts';
import { type DictPicture, inspectDict } from './dict.ts';
import { type GeohashPicture, inspectGeohash } from './geohash.ts';
import { inspectIntset, type IntsetPicture } from './intset.ts';
import { type KeySummary, summarise } from './keys.ts';
import { inspectListpack, type ListpackPicture } from './listpack.ts';
import { inspectPlan, type PlanPicture } from './plan.ts';
import { inspectQuicklist, type QuicklistPicture } from './quicklist.ts';
import { inspectSkipList, type SkipListPicture } from './skiplist.ts';
import { inspectString, type StringPicture } from './string.ts';
import { type View, viewNamed, type ViewName } from './views.ts';
import { clip, type Look } from './window.ts';

export type Picture =
  | SkipListPicture
  | ListpackPicture
  | IntsetPicture
  | DictPicture
  | QuicklistPicture
  | StringPicture
  | BitmapPicture
  | GeohashPicture
  | PlanPicture;

export interface Conversion {
  from: string;
  to: string;
  rule: ConversionRule;
  /** The compact structure that was given up. */
  before?: ListpackPicture | IntsetPicture;
}

export interface KeyView {
  key: Bytes;
  /** Absent when there is no such key. */
  summary?: KeySummary;
  views: View[];
  view: View;
  picture?: Picture;
  conversion?: Conversion;
}

export interface KeyRequest extends Look {
  key: Bytes;
  view?: ViewName;
  /** The conversions that the last line caused, by value. */
  conversions?: Map<object, ConversionStep>;
}

/** Lines of bytes: for a picture alone, and for the "before" above a promotion's result. */
const FULL_ROWS = 4;
const BEFORE_ROWS = 0.9;

function inspectCompact(
  value: Value,
  store: object,
  encoding: string,
  settings: Settings,
  look: Look,
  rows: number,
) {
  if (store instanceof Intset) return inspectIntset(store, settings, look, rows);
  if (!(store instanceof Listpack) || value.type === 'string') return undefined;
  return inspectListpack(
    store,
    encoding === 'listpackex' ? 'hash-with-expiry' : value.type,
    settings,
    look,
    rows,
  );
}

function inspectStructure(
  value: Value,
  settings: Settings,
  request: KeyRequest,
): Picture | undefined {
  if (value.type === 'string') {
    const kinds = request.trace
      ?.eventsOf('key.read', 'key.write')
      .flatMap(({ step }) => (step.key === request.key ? [step.kind] : []));
    const readMark = kinds?.length ? 'read' : undefined;
    return inspectString(request.key, value, kinds?.includes('key.write') ? 'written' : readMark);
  }
  const { store } = value;
  if (store instanceof SortedIndex) return inspectSkipList(store, request);
  if (store instanceof Dict) return inspectDict<unknown>(store, request);
  if (store instanceof Quicklist) return inspectQuicklist(store, request);
  return inspectCompact(
    value,
    store instanceof SortedListpack ? store.listpack : store,
    value.encoding,
    settings,
    request,
    FULL_ROWS,
  );
}

/** The views that suit a value, led by the one that fits how it was written or just used. */
function viewsFor(value: Value | undefined, { trace }: Look): View[] {
  const wasUsedAs = (prefix: string) =>
    value && trace?.stepsBy(value).some((step) => step.kind.startsWith(prefix));
  if (value?.type === 'string') {
    return value instanceof BitmapValue || wasUsedAs('bits.')
      ? ['bitmap', 'structure']
      : ['structure', 'bitmap'];
  }
  if (value?.type === 'zset')
    return value.holdsPlaces || wasUsedAs('geo.')
      ? ['geohash', 'structure']
      : ['structure', 'geohash'];
  return ['structure'];
}

function describeConversion(
  value: Value,
  settings: Settings,
  request: KeyRequest,
): Conversion | undefined {
  const step = request.conversions?.get(value);
  if (!step) return undefined;
  const { from, to, rule } = step;
  const before = inspectCompact(
    value,
    step.before,
    from,
    settings,
    { width: request.width },
    BEFORE_ROWS,
  );
  return {
    from,
    to,
    rule: 'element' in rule && rule.element ? { ...rule, element: clip(rule.element) } : rule,
    before,
  };
}

export function inspectKey(db: Database, settings: Settings, request: KeyRequest): KeyView {
  const { key } = request;
  const value = db.keys.peek(key)?.value;
  const plan = inspectPlan(request.trace);
  const views: View[] = [...(plan ? (['plan'] as const) : []), ...viewsFor(value, request)];
  const view = views.find((name) => name === (request.view && viewNamed(request.view))) ?? views[0];
  const common = { key, summary: value && summarise(db, key, value), views, view };

  if (view === 'plan') return { ...common, picture: plan };
  if (!value) return common;
  if (view === 'bitmap' && value.type === 'string')
    return { ...common, picture: inspectBitmap(value, request) };
  if (view === 'geohash' && value.type === 'zset')
    return { ...common, picture: inspectGeohash(value, request) };
  return {
    ...common,
    picture: inspectStructure(value, settings, request),
    conversion: describeConversion(value, settings, request),
  };
}
