/** What the page can ask of the labs. Each is loaded on first use. */
import { loadLua } from '../engine/scripting/loader.ts';
import type { Timeline } from '../scenario/timeline.ts';

const CALLS = {
  race: async () => (await import('./race/report.ts')).reportRace,
  raceSearch: async () => (await import('./race/report.ts')).searchRace,

  slots: async () => (await import('./slots/report.ts')).reportSlots,
  ranking: async () => (await import('./ranking/report.ts')).reportRanking,
  policies: async () => (await import('./policies/report.ts')).reportPolicies,

  cost: async () => (await import('./cost/report.ts')).reportCost,
  costGrowth: async () => (await import('./cost/report.ts')).reportGrowth,

  index: async () => (await import('./index/report.ts')).reportSetting,
  indexComparison: async () => (await import('./index/report.ts')).reportComparison,
  indexSweep: async () => (await import('./index/report.ts')).reportSweep,
  indexAudit: async () => (await import('./index/report.ts')).reportAudit,
};

export type LabCall = keyof typeof CALLS;
type Call<Name extends LabCall> = Awaited<ReturnType<(typeof CALLS)[Name]>>;
export type LabRequest<Name extends LabCall> = Parameters<Call<Name>>[1];
export type LabReport<Name extends LabCall> = Awaited<ReturnType<Call<Name>>>;

/** Lua comes first, and all commands with it, so that nothing is fetched while a lab has lines to take back. */
export async function loadLab<Name extends LabCall>(name: Name) {
  const [call] = await Promise.all([CALLS[name](), loadLua()]);
  return call as (timeline: Timeline, request: LabRequest<Name>) => Promise<LabReport<Name>>;
}
