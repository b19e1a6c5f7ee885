/** The same commands on the engine, real Redis, the RESP bridge and ioredis-mock, taking turns. */
import { launchRedis } from '../tests/parity/launch.ts';
import { geometricMean, judged, percentile, row, table, times, whole } from './report.ts';
import { engine, launchBridge, mock, onPort, type Rival } from './rivals.ts';
import { ANY, FAMILIES, PAGE, SIZES } from './workloads.ts';

/** The first round or two warm the compilers up. */
const ROUNDS = 5;
/** The mock copies a collection at each command, and would take hours over a million elements. */
const MOCK_UP_TO = 10_000;

type Name = 'engine' | 'redis' | 'bridge' | 'mock';
type Result = Record<Name, number | undefined> & { command: string; size: number };

async function medianRates(rivals: [string, Rival][], command: string, size: number) {
  const rates = rivals.map((): number[] => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, [, rival]] of rivals.entries()) {
      const rate = await rival.rate(command, size);
      if (rate !== undefined) rates[index].push(rate);
    }
  }
  return Object.fromEntries(rivals.map(([name], index) => [name, percentile(rates[index], 0.5)]));
}

const label = ({ command, size }: Result) => `${command.split(' ')[0]} on ${whole(size)}`;

function summarise(results: Result[]): void {
  const ratios = (over: Name, under: Name, among = results) =>
    among
      .filter((result) => result[under])
      .map((result) => ({ result, ratio: result[over]! / result[under]! }));
  type Ratios = ReturnType<typeof ratios>;

  function mean(what: string, all: Ratios, target: number): void {
    const ratio = geometricMean(all.map((each) => each.ratio));
    row(what, times(target), judged(what, times(ratio), ratio >= target));
  }
  function lowest(what: string, all: Ratios, target: number): void {
    const under = all.filter(({ ratio }) => ratio < target).length;
    const [{ result, ratio }] = all.toSorted((a, b) => a.ratio - b.ratio);
    const figure = `${times(ratio)} (${label(result)})${under ? `; ${under} of ${all.length} under` : ''}`;
    row(what, times(target), judged(what, figure, under === 0));
  }

  const onCollections = results.filter(
    ({ command, size }) => size === MOCK_UP_TO && !/ (k:|bits)/.test(command),
  );
  table('Commands, in sum', 'What', 'Target', 'Measured');
  mean('Engine over Redis, geometric mean', ratios('engine', 'redis'), 2);
  lowest('Engine over Redis, lowest', ratios('engine', 'redis'), 0.7);
  lowest('Engine over the mock, lowest', ratios('engine', 'mock'), 2);
  lowest('The same on collections of 10,000', ratios('engine', 'mock', onCollections), 100);
  mean('Bridge over Redis, geometric mean', ratios('bridge', 'redis'), 0.6);
}

export async function commands(): Promise<void> {
  const all: [Name, Rival][] = [
    ['engine', await engine()],
    ['redis', onPort(await launchRedis())],
    ['bridge', onPort(await launchBridge())],
    ['mock', mock()],
  ];
  const results: Result[] = [];
  table('Thousands of commands a second', 'Command', 'Size', 'Engine', 'Redis', 'Bridge', 'Mock');
  for (const size of SIZES) {
    const rivals = all.filter(([name]) => name !== 'mock' || size <= MOCK_UP_TO);
    for (const family of FAMILIES) {
      for (const [, rival] of rivals) await rival.load(family, size);
      for (const command of family.commands) {
        const rates = await medianRates(rivals, command, size);
        results.push({ ...rates, command, size } as Result);
        const cells = all.map(([name]) => rates[name] && (rates[name] / 1000).toPrecision(3));
        row(
          command.replaceAll(ANY, 'N').replace(PAGE, '…'),
          whole(size),
          ...cells.map((cell) =>
            cell ? Number(cell).toLocaleString('en', { maximumSignificantDigits: 3 }) : '–',
          ),
        );
      }
    }
  }
  summarise(results);
}
