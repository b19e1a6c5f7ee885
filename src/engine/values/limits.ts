import type { Bytes } from '../bytes.ts';
import type { Runtime } from '../runtime/runtime.ts';
import type { Threshold } from '../runtime/settings.ts';
import type { ConversionRule } from '../runtime/steps.ts';

/** The rule that a compact encoding would break, or undefined while `actual` is within the setting. */
export function overLimit(
  runtime: Runtime,
  setting: Threshold,
  reason: 'entries' | 'arguments' | 'length',
  actual: number,
  element?: Bytes,
): ConversionRule | undefined {
  const limit = runtime.settings[setting];
  return actual > limit ? { reason, setting, limit, actual, element } : undefined;
}

export function tooLong(
  runtime: Runtime,
  setting: Threshold,
  element: Bytes,
): ConversionRule | undefined {
  return overLimit(runtime, setting, 'length', element.length, element);
}
