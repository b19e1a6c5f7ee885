/** Students by exercises. Every mark is worked out here from the commands, and none is read from a hand-in. */
import type { Assignment, Exercise } from './format.ts';
import type { Failure } from './grading.ts';
import type { Received, Unreadable } from './inbox.ts';
import type { HandIn } from './sheet.ts';

/** `stopped` is an answer that held its worker up until that was ended. */
export type Flaw = Failure | { kind: 'stopped' };

export interface Mark {
  answer: string;
  /** The first of the marking seeds. */
  seed: number;
  failure?: Flaw;
}

export type Judge = (exercise: number, answer: string) => Promise<Omit<Mark, 'answer'>>;

export type Note =
  | [kind: Unreadable | 'noName']
  | [
      kind: 'otherAssignment' | 'duplicate' | 'sameName' | 'endless' | 'unknownExercises',
      detail: string,
    ];

export interface Entry {
  source: string;
  handIn?: HandIn;
  notes: Note[];
  /** One for each exercise. A hand-in that can't be marked has none, which is not a zero. */
  marks?: Mark[];
  total?: number;
}

export const pointsOf = ({ points = 1 }: Exercise): number => points;
export const earned = (exercise: Exercise, { failure }: Mark): number =>
  failure ? 0 : pointsOf(exercise);
/** 0.1 + 0.2 points are 0.3. */
export const sum = (points: number[]): number =>
  Number(points.reduce((total, each) => total + each, 0).toPrecision(12));

export const neverEnds = (failure?: Flaw): boolean =>
  failure?.kind === 'endless' || failure?.kind === 'stopped';

/** A Mac may write Hangul as separate letters. */
const personOf = ({ name }: HandIn): string =>
  name.normalize().trim().replace(/\s+/g, ' ').toLowerCase();
const contentOf = ({ answers }: HandIn): string =>
  JSON.stringify(Object.entries(answers).sort(([a], [b]) => (a < b ? -1 : 1)));

async function marked(
  { exercises }: Assignment,
  source: string,
  handIn: HandIn,
  judge: Judge,
): Promise<Entry> {
  const answers = new Map(Object.entries(handIn.answers));
  const marks: Mark[] = [];
  for (const [index, { id }] of exercises.entries()) {
    const answer = answers.get(id) ?? '';
    marks.push({ answer, ...(await judge(index, answer)) });
    answers.delete(id);
  }
  const notes: Note[] = personOf(handIn) === '' ? [['noName']] : [];
  const endless = exercises.filter((_, index) => neverEnds(marks[index].failure));
  if (endless.length > 0) notes.push(['endless', endless.map(({ id }) => id).join(', ')]);
  if (answers.size > 0) notes.push(['unknownExercises', [...answers.keys()].join(', ')]);
  const total = sum(exercises.map((exercise, index) => earned(exercise, marks[index])));
  return { source, handIn, notes, marks, total };
}

/**
 * One entry for each thing received, in that order. A copy is not marked again. Two different hand-ins
 * under one name are both marked and both noted, since nothing in them says truly which came later.
 */
export async function* markAll(
  assignment: Assignment,
  received: Received[],
  judge: Judge,
): AsyncGenerator<Entry> {
  const versions = new Map<string, Map<string, Received>>();
  for (const each of received) {
    if (each.handIn?.assignment !== assignment.id) continue;
    const own = versions.get(personOf(each.handIn)) ?? new Map<string, Received>();
    if (!own.has(contentOf(each.handIn))) own.set(contentOf(each.handIn), each);
    versions.set(personOf(each.handIn), own);
  }

  for (const each of received) {
    const { source, handIn, problem } = each;
    if (!handIn) {
      yield { source, notes: [[problem]] };
      continue;
    }
    if (handIn.assignment !== assignment.id) {
      yield { source, handIn, notes: [['otherAssignment', handIn.assignment]] };
      continue;
    }
    // Two with no name may well be two students'.
    if (personOf(handIn) === '') {
      yield await marked(assignment, source, handIn, judge);
      continue;
    }
    const own = versions.get(personOf(handIn))!;
    const first = own.get(contentOf(handIn))!;
    if (first !== each) {
      yield { source, handIn, notes: [['duplicate', first.source]] };
      continue;
    }
    const entry = await marked(assignment, source, handIn, judge);
    const other = [...own.values()].find((version) => version !== each);
    if (other) entry.notes.unshift(['sameName', other.source]);
    yield entry;
  }
}

export interface CommonFailure {
  exercise: number;
  /** Those who failed in this way. */
  entries: Entry[];
}

/** What two failures share if they are one mistake. Every student has the same seeds, so a wrong result is alike too. */
function signatureOf(failure: Flaw): unknown[] {
  switch (failure.kind) {
    case 'differs':
      return [
        failure.check,
        failure.subject,
        failure.key,
        failure.expected,
        failure.found,
        failure.blockedAt,
      ];
    case 'line':
      return [failure.problem[0]];
    case 'forbidden':
      return [failure.name];
    case 'budget':
      return [failure.figure];
    case 'race':
      return [failure.reason];
    default:
      return [];
  }
}

/** The commonest first. An exercise left blank is no failure to learn from. */
export function commonFailures(entries: Entry[]): CommonFailure[] {
  const groups = new Map<string, CommonFailure>();
  for (const entry of entries) {
    for (const [exercise, { failure }] of (entry.marks ?? []).entries()) {
      if (!failure || failure.kind === 'empty') continue;
      const signature = JSON.stringify([exercise, failure.kind, signatureOf(failure)]);
      if (!groups.has(signature)) groups.set(signature, { exercise, entries: [] });
      groups.get(signature)!.entries.push(entry);
    }
  }
  return [...groups.values()].sort(
    (a, b) => b.entries.length - a.entries.length || a.exercise - b.exercise,
  );
}
