/**
 * One key as plain data for the page. Looking changes nothing: it never rehashes, expires or draws
 * a random number. The caller takes the tracer off first, so that looking is not traced either.
 */
import { type Bytes, fromArray } from '../bytes.ts';
import { findCommand } from '../commands/table.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Tracer } from '../runtime/tracer.ts';
import type { Database } from '../server/database.ts';
import { BitmapValue, HyperLogLogValue } from '../values/string.ts';
import { ranIntoLimit } from '../server/memory-limit.ts';
import type { Value } from '../values/value.ts';
import { type Conversion, type Converted, describeConversion } from './conversion.ts';
import { heightAbove } from './dimensions.ts';
import { type KeySummary, summarise } from './keys.ts';
import { bucketOf, locate } from './locate.ts';
import { tell, type Told } from './narration.ts';
import { draw, type Picture, slotsOf, type Subject } from './picture.ts';
import { withPlan } from './plan-start.ts';
import { ownerOf, partsOf, storeOf } from './stores.ts';
import { Story } from './story.ts';
import { type View, viewNamed, type ViewName } from './views.ts';
import { type Extent, extentOf, type Look } from './window.ts';
import { type Work, workOf } from './work.ts';

export interface KeyView {
  /** Absent when the subject is the keyspace as a whole. */
  key?: Bytes;
  /** Absent when there is no such key. */
  summary?: KeySummary;
  views: View[];
  view: View;
  picture?: Picture;
  extent?: Extent;
  conversion?: Conversion;
  /** Present when the key is gone, and `picture` is of what it last held. */
  gone?: 'deleted' | 'expired';
  /** Whether the element that the learner looked for is there. */
  isFound?: boolean;
  story?: {
    stepCount: number;
    /** Whether the command took more steps than were listed. */
    isCut: boolean;
    work: Work;
    /** The step that the picture stands at, unless it shows the result. */
    at?: { index: number; told: Told };
  };
}

export interface KeyRequest extends Pick<
  Look,
  'width' | 'height' | 'anchor' | 'sought' | 'argv' | 'isHasty'
> {
  key?: Bytes;
  view?: ViewName;
  trace?: Tracer;
  /** An index of the story's steps. */
  step?: number;
  /** The conversions that the last line caused, by value. */
  conversions?: Map<object, Converted>;
}

/** The views that suit a value, led by the one that fits how it was written or just used. */
function viewsFor(value: Value | undefined, { argv }: Pick<Look, 'argv'>): View[] {
  if (!value) return ['structure', 'keyspace'];
  const group = argv && findCommand(argv)?.group;
  const beside = (view: View, leads: boolean | undefined): View[] =>
    leads ? [view, 'structure'] : ['structure', view];

  let views: View[] = ['structure'];
  if (value.type === 'string')
    views = beside('bitmap', value instanceof BitmapValue || group === 'bitmap');
  if (value.type === 'string' && group !== 'bitmap' && fromArray(value.bytes(0, 4)) === 'HYLL')
    views = beside('hyperloglog', value instanceof HyperLogLogValue || group === 'hyperloglog');
  if (value.type === 'zset') views = beside('geohash', value.holdsPlaces || group === 'geo');
  return [...views, 'table', 'keyspace'];
}

/** Where there is a memory limit, it can be looked at. It leads if the command ran into it. */
function withEviction(views: View[], { server }: Database, trace: Tracer | undefined): View[] {
  if (!server.evictor) return views;
  return trace && ranIntoLimit(trace) ? ['eviction', ...views] : [...views, 'eviction'];
}

function search({ db, key, view }: Subject, value: Value | undefined, sought?: Bytes) {
  if (view !== 'keyspace')
    return value && sought !== undefined ? locate(value, view, sought) : undefined;
  const wanted = sought ?? key;
  return wanted === undefined ? undefined : bucketOf(db.keys, wanted);
}

function drawStep(subject: Subject, story: Story, index: number, look: Look) {
  const event = story.events[index];
  const value = subject.db.keys.peek(subject.key ?? '')?.value;
  // A promotion builds its structure aside, and only then hands it to the key.
  const final = value && 'store' in value ? value : undefined;
  const isBeingBuilt = final && partsOf(storeOf(final)).includes(event.source);
  const held = isBeingBuilt ? { store: storeOf(final), owner: ownerOf(final) } : undefined;

  const trace = story.traceAt(event);
  const whole = story.wholePosition(event);
  const whenWhole: Look['whenWhole'] = (read) => story.at(whole, read);
  return story.at(event.position, () => ({
    picture: draw({ ...subject, held }, { ...look, trace, step: event.step, whenWhole }),
    summary: summarise(subject.db, subject.key),
    at: { index, told: tell(event, trace) },
  }));
}

/** What a missing key held when the command began, or else when it ended. */
function drawRemains(subject: Subject, story: Story, { events }: Tracer, look: Look, now: number) {
  for (const { position } of [events[0], events.at(-1)!]) {
    const remains = story.at(position, () => {
      const summary = summarise(subject.db, subject.key);
      if (!summary) return undefined;
      const [view] = viewsFor(subject.db.keys.peek(summary.key)!.value, look);
      const gone: KeyView['gone'] = (summary.deadline ?? Infinity) < now ? 'expired' : 'deleted';
      return {
        gone,
        picture: draw({ ...subject, view }, { width: look.width, height: look.height - 40 }),
      };
    });
    if (remains) return remains;
  }
  return undefined;
}

export function inspectKey(db: Database, runtime: Runtime, request: KeyRequest): KeyView {
  const { key, trace, sought, width } = request;
  const { journal, settings } = runtime;
  const value = key === undefined ? undefined : db.keys.peek(key)?.value;
  const ofKey =
    key === undefined ? ['keyspace' as const] : withPlan(viewsFor(value, request), key, trace);
  const views = withEviction(ofKey, db, trace);
  const view = views.find((name) => name === (request.view && viewNamed(request.view))) ?? views[0];
  const subject: Subject = { db, settings, key, view };

  const story = trace && new Story(journal, trace, db, key, view);
  const stepCount = story?.canStep && view !== 'table' ? story.events.length : 0;
  const step = request.step !== undefined && request.step < stepCount ? request.step : undefined;
  const isOfEncoding = view === 'structure' || view === 'hyperloglog';
  const converted = isOfEncoding && step === undefined && request.conversions?.get(value!);
  const converting = trace?.eventsOf('value.convert').findLast(({ source }) => source === value);
  const conversion =
    converted && value
      ? describeConversion(value, converted, converting !== undefined, settings, width)
      : undefined;

  const found = search(subject, value, sought);
  const look: Look = {
    ...request,
    step: undefined,
    height: request.height - heightAbove(conversion),
    // Copying writes every element. Marking them all would hide what the command went on to do.
    trace: conversion && converting && view === 'structure' ? trace!.since(converting) : trace,
    sought: view === 'keyspace' ? (sought ?? key) : sought,
    anchor: request.anchor ?? (sought === undefined && trace ? undefined : found),
    found,
  };
  const { picture, summary, at } =
    step === undefined
      ? { picture: draw(subject, look), summary: summarise(db, key), at: undefined }
      : drawStep(subject, story!, step, look);
  const isMissing = !picture && step === undefined && story?.canStep;

  return {
    key,
    summary,
    views,
    view,
    picture,
    extent: picture && extentOf(slotsOf(picture)),
    conversion,
    ...(isMissing && drawRemains(subject, story, trace!, look, runtime.now)),
    isFound:
      sought === undefined || view === 'plan' || view === 'hyperloglog'
        ? undefined
        : found !== undefined,
    story: story && {
      stepCount,
      isCut: trace.truncated,
      work: workOf(trace, db, view === 'keyspace'),
      at,
    },
  };
}
