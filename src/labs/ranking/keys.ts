/** What the ranking lab expects of a scenario: each day has a sorted set of totals, and one for each source. */
export const SOURCES = ['view', 'like', 'order'] as const;
export type Source = (typeof SOURCES)[number];

export const DAILY_KEY = /^ranking:all:(\d{8})$/;
export const keyOf = (source: Source | 'all', day: string): string => `ranking:${source}:${day}`;

export const PAGE_SIZE = 3;
