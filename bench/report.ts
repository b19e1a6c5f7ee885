/** Prints figures as Markdown, and keeps count of the targets that were missed. */
export const missed: string[] = [];

export const whole = (value: number) => Math.round(value).toLocaleString('en-US');
export const times = (ratio: number) => `${ratio >= 10 ? whole(ratio) : ratio.toFixed(2)}×`;
export const ms = (value: number) => `${value >= 100 ? whole(value) : value.toFixed(1)} ms`;
export const megabytes = (bytes: number) => `${whole(bytes / 1e6)} MB`;

export const geometricMean = (values: number[]) =>
  Math.exp(values.reduce((sum, value) => sum + Math.log(value), 0) / values.length);

export const percentile = (values: number[], share: number) =>
  values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1];

export const row = (...cells: (string | number)[]) => console.log(`| ${cells.join(' | ')} |`);

export function table(title: string, ...columns: string[]): void {
  console.log(`\n### ${title}\n`);
  row(...columns);
  row(...columns.map(() => '---'));
}

/** The figure, marked if it misses its target. */
export function judged(what: string, figure: string, isMet: boolean): string {
  if (!isMet) missed.push(`${what}: ${figure}`);
  return isMet ? figure : `**${figure}** (missed)`;
}

export async function timed(job: () => unknown): Promise<number> {
  const start = performance.now();
  await job();
  return performance.now() - start;
}
