import type { Settings, Threshold } from '../runtime/settings.ts';

/** How near a compact value is to one of the limits that would promote it. */
export interface Gauge {
  measures: 'entries' | 'length' | 'bytes';
  setting: Threshold;
  limit: number;
  actual: number;
}

export function gauge(
  settings: Settings,
  setting: Threshold,
  measures: Gauge['measures'],
  actual: number,
): Gauge {
  return { measures, setting, limit: settings[setting], actual };
}
