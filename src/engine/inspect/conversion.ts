import type { Settings } from '../runtime/settings.ts';
import type { ConversionRule, ConversionStep } from '../runtime/steps.ts';
import { ByteBuffer } from '../structures/byte-buffer.ts';
import { Intset } from '../structures/intset.ts';
import { Listpack } from '../structures/listpack.ts';
import type { Value } from '../values/value.ts';
import { inspectIntset, type IntsetPicture } from './intset.ts';
import { inspectListpack, type ListpackPicture } from './listpack.ts';
import { ownerOf } from './stores.ts';
import { clip } from './window.ts';

/** A conversion, with the size of the new structure at the moment when it held the same elements. */
export interface Converted extends ConversionStep {
  bytesAfter: number;
  /** Which of its line's commands caused it, counted from 1. */
  iteration: number;
}

export interface Conversion {
  from: string;
  to: string;
  rule: ConversionRule;
  /** The compact structure that was given up. */
  before?: ListpackPicture | IntsetPicture;
  bytesBefore?: number;
  bytesAfter: number;
  /** Present when later commands of the same line have run since. `before` is then left out. */
  iteration?: number;
}

export function describeConversion(
  { type }: Value,
  { from, to, rule, before, bytesAfter, iteration }: Converted,
  isLatest: boolean,
  settings: Settings,
  width: number,
): Conversion {
  // No height leaves room for one row of bytes.
  const look = { width, height: 0 };
  const conversion: Conversion = {
    from,
    to,
    rule: 'element' in rule && rule.element ? { ...rule, element: clip(rule.element) } : rule,
    bytesBefore: before instanceof ByteBuffer ? before.size : undefined,
    bytesAfter,
  };
  if (!isLatest) return { ...conversion, iteration };
  if (before instanceof Intset) conversion.before = inspectIntset(before, settings, look);
  if (before instanceof Listpack && type !== 'string' && type !== 'stream')
    conversion.before = inspectListpack(before, ownerOf({ type, encoding: from }), settings, look);
  return conversion;
}
