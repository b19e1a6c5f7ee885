/** `npm run parity`: sends the same commands to the engine and to real Redis, and compares. */
import { randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import '../../src/cli/whole-engine.ts';
import { caseFiles, caseTrials, parseTrials } from './cases.ts';
import { RealRedis } from './real-redis.ts';
import { writeRecording } from './recording.ts';
import { replay } from './replay.ts';
import { describe, type Outcome, shortScenario } from './report.ts';
import { loadGenerators, randomTrial } from './sequences.ts';
import { formsCluster, type Step, type Transcript, type Trial } from './trial.ts';

const USAGE = `Usage: npm run parity -- [options] [FILE…]
Compares the engine with real Redis 8.8 on tests/cases/ and on random commands, or else on FILEs.

  --only PATTERN   only the case files and generators whose names match
  --count N        how many random commands (default 200000); 0 runs the cases alone
  --seed N         the first random sequence's seed (default: a fresh one)
  --differences N  stop after this many differences (default 5)
  --record         write the real replies to the cases in tests/recorded/, and run nothing random`;

const { values: options, positionals: paths } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: 'string', default: '' },
    count: { type: 'string', default: '200000' },
    seed: { type: 'string', default: String(randomInt(2 ** 31)) },
    differences: { type: 'string', default: '5' },
    record: { type: 'boolean' },
    help: { type: 'boolean' },
  },
});
const [count, firstSeed, patience] = [options.count, options.seed, options.differences].map(Number);
if (options.help || ![count, firstSeed, patience].every(Number.isInteger)) {
  console.log(USAGE);
  process.exit(options.help ? 0 : 1);
}

const MOST_RERUNS = 2;

const isWanted = (name: string) => new RegExp(options.only).test(name);
const redis = await RealRedis.start();
let cluster: RealRedis | undefined;
const totals = { cases: 0, random: 0, replies: 0, differences: 0 };

async function compare(steps: Step[]): Promise<Outcome> {
  const server = steps.some(formsCluster) ? (cluster ??= await RealRedis.start('cluster')) : redis;
  const transcript = await server.run(steps);
  return { transcript, difference: await replay(transcript) };
}

async function check({ name, steps }: Trial): Promise<Transcript> {
  let outcome = await compare(steps);
  // A stall can carry Redis past a deadline early, and its towers can be freakishly low or high. A fault of
  // the engine's shows again in each run.
  for (let reruns = 0; reruns < MOST_RERUNS; reruns++) {
    const { transcript, difference } = outcome;
    if (!difference?.isRaced && !difference?.restsOnTowers) break;
    const cause = difference.restsOnTowers ? "in a skip list's memory" : 'near a deadline';
    console.log(
      `# Running ${name} again, as it differed ${cause}:\n${describe(transcript, difference)}\n`,
    );
    outcome = await compare(steps);
  }
  totals.replies += outcome.transcript.exchanges.length;
  if (outcome.difference) {
    totals.differences += 1;
    console.log(`## ${name}\n${await shortScenario(outcome, compare)}\n`);
  }
  if (totals.differences >= patience && !options.record) finish();
  return outcome.transcript;
}

async function checkCases(trials: Trial[]): Promise<Map<string, Transcript>> {
  const transcripts = new Map<string, Transcript>();
  for (const trial of trials) {
    totals.cases += 1;
    transcripts.set(trial.name, await check(trial));
  }
  return transcripts;
}

async function checkRandom(): Promise<void> {
  const generators = [...(await loadGenerators())].filter(([name]) => isWanted(name));
  for (let seed = firstSeed; generators.length > 0 && totals.random < count; seed++) {
    const [name, generator] = generators[seed % generators.length];
    const [trial, length] = randomTrial(name, generator, seed);
    totals.random += length;
    await check(trial);
  }
}

function finish(): never {
  const { cases, random, replies, differences } = totals;
  console.log(
    `${cases} cases and ${random} random commands from seed ${firstSeed}: ` +
      `${replies} replies compared, ${differences} differences, ${Math.round(process.uptime())} s`,
  );
  process.exit(differences > 0 || replies === 0 ? 1 : 0);
}

for (const path of paths) await checkCases(parseTrials(path, readFileSync(path, 'utf8')));
if (paths.length > 0) finish();

for (const file of caseFiles().filter(isWanted)) {
  const transcripts = await checkCases(caseTrials(file));
  if (options.record) writeRecording(file, transcripts);
}
if (!options.record) await checkRandom();
finish();
