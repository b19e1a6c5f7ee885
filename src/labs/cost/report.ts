export async function reportCost(_timeline: unknown, _request: undefined) {
  return 0;
}
